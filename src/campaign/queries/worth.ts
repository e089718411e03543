import type { Edition } from '../../base/game.ts';
import { roundsIn } from '../../base/time.ts';
import type { OneOrMore } from '../../base/values.ts';
import { isOutOfAction } from '../../combat/morale.ts';
import { type Aiming, askedUse, fitTargets } from '../../combat/reach.ts';
import { isUndead, sizeOf } from '../../combat/sheet-numbers.ts';
import { bars, remindersOn, standing } from '../../combat/standing.ts';
import { cellFor, turnUndead } from '../../combat/turning.ts';
import { withMeaning } from '../../conditions/named.ts';
import type { Modifier, Parts } from '../../conditions/schema.ts';
import { isFixed } from '../../dice/damage.ts';
import type { Fraction } from '../../dice/fraction.ts';
import { subtractFractions } from '../../dice/fraction.ts';
import type { Toll } from '../../odds/worth.ts';
import { tollOf, tollOfSpell } from '../../odds/worth.ts';
import { storedRules } from '../../rules/rule-set.ts';
import type { Effect, Use } from '../../turn/effect-schema.ts';
import { casterNamed, combatantNamed, targetsNamed } from '../names.ts';
import { targetOf } from '../round.ts';
import { canTurn, foesOf, inGroups, undeadFacing, whyCannotTurn } from '../sides.ts';
import type { Campaign, Caster, Combatant, Table } from '../state.ts';
import { goneOffOf } from './choices.ts';
import type { Threat } from './threat.ts';

/** What a spell would do, supposing a plain success. */
export type Worth =
  | (Toll & {
      readonly targets: readonly string[];
      /** What befalls them: a condition's name, `down` for damage, or `stopped` if it varies. */
      readonly by: string;
      readonly notCounted: readonly string[];
    })
  /** The caster's danger if it were running on them, and as it is. */
  | { readonly downWithin: Fraction; readonly without: Fraction };

/** Those who attack the caster, or else the largest group of foes. */
export function usualTargets(table: Table, caster: Combatant): Combatant[] {
  const foes = foesOf(caster, table);
  const attackers = foes.filter(
    (each) => targetOf(each, table)?.id === caster.id && !standing(each, table).cannotAttack,
  );
  if (attackers.length > 0) return attackers;
  const inAction = foes.filter((each) => !isOutOfAction(standing(each, table)));
  return [...inGroups(inAction.length > 0 ? inAction : foes).values()].reduce<Combatant[]>(
    (most, each) => (each.length > most.length ? each : most),
    [],
  );
}

/** What in a spell, or in some of its uses, can stop a foe attacking. */
export function howItStops(
  effect: Effect,
  edition: Edition,
  among: readonly Use[] = [effect, ...(effect.otherUses ?? [])],
): string | undefined {
  const stops = (parts: Parts | undefined): boolean => {
    const all = parts && withMeaning(parts, edition);
    return (
      !!all &&
      (bars(all, 'attacking') || !!all.changesSide || !!all.eachRound?.results?.some(({ gives }) => stops(gives)))
    );
  };
  const waysOf = ({ revives, damage, gives, ifSaved }: Use) =>
    revives ? [] : damage ? 'down' : [gives, ifSaved].flatMap((parts) => (parts && stops(parts) ? parts.name : []));
  const [way, other] = new Set(effect.self ? [] : among.flatMap(waysOf));
  return other ? 'stopped' : way;
}

function guards({ gives, save = 'none', takes }: Effect): boolean {
  const helps = ({ of, by = 0, is, only }: Modifier) =>
    (of === 'toBeHit' ? by < 0 : (of === 'ac' || of === 'saves') && (by > 0 || is !== undefined)) &&
    (!only || only === 'melee' || only === 'missile');
  return (
    save === 'none' &&
    !takes?.has &&
    Boolean(gives?.images || gives?.wards?.includes('missiles') || gives?.changes?.some(helps))
  );
}

/** The first of several whom the spell passes over, but would take as its sole target. */
function takenOnlyAlone(table: Table, aiming: Aiming, targets: readonly Combatant[]): Combatant | undefined {
  if (!aiming.effect.otherUses?.some(({ takes }) => takes?.sole)) return undefined;
  const passed = new Set(fitTargets(table, aiming, targets).unfit.map(({ id }) => id));
  return targets.find((each) => passed.has(each.id) && fitTargets(table, aiming, [each]).fit.length > 0);
}

/** Nobody would aim a spell at two ogres if it can take only one alone. */
export function bestAim(table: Table, aiming: Aiming, targets: readonly Combatant[]): readonly Combatant[] {
  const one = takenOnlyAlone(table, aiming, targets);
  return one && fitTargets(table, aiming, targets).fit.length === 0 ? [one] : targets;
}

export function worthOf(
  table: Table,
  caster: Caster,
  aiming: Aiming,
  shares: readonly Combatant[],
  threat?: Threat,
): Worth | undefined {
  const { effect } = aiming;
  const span =
    typeof effect.duration === 'object' && isFixed(effect.duration.dice)
      ? roundsIn(Number(effect.duration.dice), effect.duration.unit)
      : undefined;
  const landing = { ...aiming, caster, id: table.nextId, ends: span ? table.clock + span : null };
  if (guards(effect))
    return threat && threat.attackers.length > 0
      ? { downWithin: threat.dangerAfter(landing), without: threat.danger }
      : undefined;
  const targets = [...new Set(shares)];
  const { edition } = table.rules.options;
  if (targets.length === 0 || !howItStops(effect, edition)) return undefined;
  const met = fitTargets(table, landing, targets).fit.map(({ use }) => use);
  const uses = howItStops(effect, edition, met) ? met : [askedUse(aiming)];
  const by = howItStops(effect, edition, uses);
  if (!by) return undefined;
  const notCounted = targets.flatMap((each) => {
    const name = each.group ?? each.name;
    const unknown = [
      by === 'down' && each.hp === null && 'hit points',
      (effect.pool || effect.takes?.upTo) && !sizeOf(each) && 'Hit Dice',
    ];
    return [
      ...remindersOn(standing(each, table), 'attacked'),
      ...unknown.flatMap((what) => (what ? `${what}, which nobody has given` : [])),
    ].map((text) => `${name}'s ${text}`);
  });
  if (takenOnlyAlone(table, aiming, targets)) notCounted.push('that it can take a larger one alone');
  return {
    ...tollOfSpell(table, landing, shares),
    targets: targets.map(({ name }) => name),
    by,
    notCounted: [...new Set([...notCounted, ...uses.flatMap(({ reminder }) => reminder ?? [])])],
  };
}

/** What a spell that waits to be applied would do to these targets. Its `id` is in the agenda. */
export function worthOfApplying(
  { table }: Pick<Campaign, 'table'>,
  input: {
    readonly name: string;
    readonly id: number;
    /** With none, it is their attackers, or else the largest group of foes. */
    readonly target?: OneOrMore<string> | undefined;
    readonly use?: string | undefined;
  },
): Worth | undefined {
  const caster = casterNamed(table.combatants, input.name);
  const goneOff = goneOffOf(caster, input.id);
  const aiming = { ...goneOff, use: input.use };
  const targets =
    input.target === undefined
      ? bestAim(table, aiming, usualTargets(table, caster))
      : targetsNamed(table, input.target);
  return worthOf(table, caster, aiming, targets);
}

/** The odds of turning these undead, or else all who face the cleric. Undefined if they cannot turn any now. */
export function turningOdds(
  { table }: Pick<Campaign, 'table'>,
  input: { readonly name: string; readonly target?: OneOrMore<string> | undefined },
) {
  const cleric = combatantNamed(table.combatants, input.name);
  const named =
    input.target === undefined ? undeadFacing(cleric, table) : [...new Set(targetsNamed(table, input.target))];
  const undead = named.filter(isUndead);
  if (!canTurn(cleric, storedRules(table.rules)) || whyCannotTurn(standing(cleric, table)) || undead.length === 0)
    return undefined;
  const toll = tollOf(table, undead, (field) => turnUndead(field, cleric, undead));
  const destroys = (each: Combatant) => cellFor(cleric.level ?? 0, each, table.rules.options.edition)?.destroys;
  return {
    ...toll,
    targets: undead.map(({ name }) => name),
    by: undead.every(destroys) ? 'destroyed' : 'turned',
    notCounted: [],
    works: subtractFractions('1', toll.out[0] ?? '0'),
  };
}
