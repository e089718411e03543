import { findName } from '../base/names.ts';
import { sum } from '../base/range.ts';
import type { Condition } from '../conditions/schema.ts';
import { isFixed } from '../dice/damage.ts';
import { distribution } from '../dice/distribution.ts';
import type { Procedure } from '../turn/asking/requests.ts';
import { throwOf } from '../turn/asking/throws.ts';
import type { Effect, Use } from '../turn/effect-schema.ts';
import type { Unfit } from './event-schema.ts';
import type { Field } from './field.ts';
import { idAndName } from './field.ts';
import type { Size } from './sheet-numbers.ts';
import { isCharacter, isUndead, sizeOf, sizeOfHitDice } from './sheet-numbers.ts';
import type { Creature, Moment, Standing } from './standing.ts';
import { isFallen, standing, wardOf } from './standing.ts';

// Whom a spell takes, and in which of its uses.

export interface Meeting {
  readonly target: Creature;
  readonly use: Use;
}

export interface Aiming {
  readonly spell: string;
  readonly effect: Effect;
  /** Of this casting, which takes nobody twice. */
  readonly id?: number | undefined;
  /** The name of one of its other uses, or `usual`. */
  readonly use?: string | undefined;
  /** The referee's word that all who are named are fit for it. */
  readonly force?: boolean | undefined;
}

type Misfit = { readonly why: Unfit; readonly by?: string };

export const USUAL_USE = 'usual';

export const isOneOf = (
  { name, source }: Condition,
  names: readonly string[] = [],
  except: readonly string[] = [],
): boolean =>
  [name, source].some((each) => findName(each, names)) && ![name, source].some((each) => findName(each, except));

export const allowsSave = ({ save }: Use): boolean => save === 'half' || save === 'negates';

/** Unknown Hit Dice count as 1. */
export const sizeOrOne = (creature: Creature): Size => sizeOf(creature) ?? { count: 1, rank: 1 };

function lacks(who: Standing, { takes = {}, revives }: Use): Misfit | undefined {
  const { has, except, within = Infinity } = takes;
  const had = who.conditions.filter((each) => isOneOf(each, has, except));
  const fitting = had.filter(({ began }) => who.clock - began <= within);
  if (had.length > 0 && fitting.length === 0) return { why: 'too-late' };
  // Nothing records when wounds killed, so that is left to the referee.
  if (isFallen(who) && has?.includes('dead')) return undefined;
  if (who.out && !(fitting.some(({ out }) => out === who.out) && (who.out !== 'dead' || (revives && !who.down))))
    return { why: 'gone', by: who.out };
  return has && fitting.length === 0 ? { why: 'lacks', by: has[0] } : undefined;
}

/** The referee's choice says that a monster casts spells, but no other use is picked for it on that guess. */
function misfitOf(who: Standing, use: Use, isSole: boolean, isAsked: boolean): Misfit | undefined {
  const { takes: fit = {}, healing, healsAllBut } = use;
  const { sheet } = who;
  const ward = wardOf(who, 'spells') ?? ((healing || healsAllBut) && wardOf(who, 'healing'));
  const [{ rank }, limit] = [sizeOrOne(sheet), (written: string) => sizeOfHitDice(written).rank];
  const isSized = !(fit.characters && isCharacter(sheet));
  const reasons: [Unfit, unknown][] = [
    [fit.undead ? 'living' : 'undead', fit.undead !== undefined && fit.undead !== isUndead(sheet)],
    ['not-arcane', fit.arcane && (sheet.class === 'cleric' || (!sheet.casts && (sheet.class !== null || !isAsked)))],
    ['too-big', isSized && ((fit.upTo && rank > limit(fit.upTo)) || (fit.under && rank >= limit(fit.under) - 0.5))],
    ['too-small', isSized && fit.from && rank < limit(fit.from)],
    ['too-tough', (sheet.hp ?? 0) > (fit.hpUpTo ?? Infinity)],
    ['not-sole', fit.sole && !isSole],
  ];
  const why = reasons.find(([, holds]) => holds)?.[0];
  return lacks(who, use) ?? (ward ? { why: 'warded', by: ward.name } : why && { why });
}

export function usesOnOffer({ effect, use: chosen }: Aiming): Use[] {
  const { otherUses = [] } = effect;
  if (chosen === undefined) return [...otherUses.filter(({ takes }) => takes), effect];
  const use = otherUses.find(({ name }) => name === chosen);
  return [use ? { takes: effect.takes, ...use } : effect];
}

/** The use that was chosen, or else the usual one. */
export const askedUse = (aiming: Aiming): Use => usesOnOffer(aiming).at(-1) as Use;

/** The first use that a target fits, or else why it does not fit the last, which is the usual one. */
function meet(who: Standing, aiming: Aiming, uses: readonly Use[], isSole: boolean): Use | Misfit {
  const usual = uses.at(-1) as Use;
  const use = uses.find((each) => !misfitOf(who, each, isSole, each === usual));
  if (!use) return misfitOf(who, usual, isSole, true) as Misfit;
  const hasIt = who.conditions.some(
    ({ name, spell }) => name === use.gives?.name && (aiming.effect.pool || (spell && spell.id === aiming.id)),
  );
  return hasIt ? { why: 'already', by: use.gives?.name ?? '' } : use;
}

/** Of these, fewest Hit Dice first and in order among equals, those whom a pool pays for. */
export function paidFor<Each>(all: readonly Each[], costOf: (each: Each) => number, pool: number): Each[] {
  let left = pool;
  return all
    .toSorted((a, b) => costOf(a) - costOf(b))
    .filter((each) => {
      left -= costOf(each);
      return left >= 0;
    });
}

/** How many, or how many Hit Dice. Dice that could make no difference are not rolled. */
export function* reachOf(
  field: Pick<Field, 'log'>,
  from: string,
  of: 'creatures' | 'hit-dice',
  dice: string,
  wanted: number,
): Procedure<number> {
  const [least = 0] = distribution(dice).totals;
  if (isFixed(dice) || wanted <= least) return least;
  const total = yield* throwOf(dice, {
    purpose: 'effect',
    subject: `${of === 'creatures' ? 'creatures' : 'Hit Dice'} for ${from}`,
  });
  field.log({ type: 'reach', from, of, total: Math.max(0, total) });
  return total;
}

/** Those who are fit for it, and why each of the rest is not. It rolls nothing. */
export function fitTargets(
  moment: Moment,
  aiming: Aiming,
  targets: readonly Creature[],
  current = (who: Creature) => who,
) {
  // Targets who meet one use share its object, and so its dice.
  const uses = usesOnOffer(aiming);
  const met = targets.map((target) => ({
    target,
    use: meet(standing(current(target), moment), aiming, uses, targets.length === 1),
  }));
  const fit = met.flatMap(({ target, use }): Meeting | [] => ('why' in use ? [] : { target, use }));
  if (fit.length === 0 && aiming.force)
    return { fit: targets.map((target) => ({ target, use: uses.at(-1) as Use })), unfit: [] };
  return {
    fit,
    unfit: met.flatMap(({ target, use }) =>
      'why' in use ? { type: 'passed-over' as const, ...idAndName(target), from: aiming.spell, ...use } : [],
    ),
  };
}

/** In the order named. Each who is passed over is told of. */
export function* whomItTakes(
  field: Field,
  aiming: Aiming,
  targets: readonly Creature[],
  log: Field['log'],
): Procedure<Meeting[]> {
  const { spell, effect } = aiming;
  const { fit, unfit } = fitTargets(field, aiming, targets, (who) => field.current(who));
  for (const event of unfit) log(event);
  for (const { target, use } of fit) {
    const { upTo, under, from } = use.takes ?? {};
    if (!sizeOf(target) && (effect.pool || upTo || under || from))
      log({ type: 'counted-as-one', ...idAndName(target) });
  }
  let taken = fit;
  function keep(kept: readonly Meeting[], why: Unfit): void {
    for (const { target } of taken.filter((each) => !kept.includes(each)))
      log({ type: 'passed-over', ...idAndName(target), from: spell, why });
    taken = taken.filter((each) => kept.includes(each));
  }
  if (fit.some(({ use }) => use.takes?.sole)) return fit;
  if (effect.most && !aiming.force)
    keep(
      taken.slice(0, Math.max(0, yield* reachOf({ log }, spell, 'creatures', effect.most, taken.length))),
      'too-many',
    );
  if (effect.pool) {
    const costOf = ({ target }: Meeting) => sizeOrOne(target).count;
    keep(
      paidFor(taken, costOf, yield* reachOf({ log }, spell, 'hit-dice', effect.pool, sum(taken.map(costOf)))),
      'pool-spent',
    );
  }
  return taken;
}
