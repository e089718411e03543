import { firstSide } from '../../base/game.ts';
import { isOutOfAction, moraleOf, NEVER_CHECKS } from '../../combat/morale.ts';
import { attacksThisRound } from '../../combat/numbers.ts';
import { routinesOf } from '../../combat/sheet-numbers.ts';
import { ownSide, standing } from '../../combat/standing.ts';
import { storedRules } from '../../rules/rule-set.ts';
import type { Effect } from '../../turn/effect-schema.ts';
import { castersOf } from '../magic.ts';
import { allNamed } from '../names.ts';
import { canDeclare, isAmbush, isUnderWay, isWorking, targetOf } from '../round.ts';
import { canTurn, foesOf, howShaken, inGroups, nerveOf, PASSES_NEEDED, undeadFacing, whyCannotTurn } from '../sides.ts';
import type { Campaign, Combatant, Table } from '../state.ts';
import { spellTitle } from '../words.ts';
import type { Owed } from './owed.ts';
import { owedAt } from './owed.ts';

export interface SpellToApply {
  readonly what: 'apply';
  readonly name: string;
  readonly spell: string;
  readonly effect: Effect;
  /** For `apply` and `skip`, since one caster may have several. */
  readonly id: number;
}

/** Something that could be done next. Only a `turn` must be: the rest may be passed over. */
export type AgendaItem =
  | { readonly what: 'declare'; readonly name: string }
  | { readonly what: 'initiative' }
  | { readonly what: 'turn'; readonly name: string; readonly owed: Owed }
  | SpellToApply
  | {
      readonly what: 'attack';
      /** Of one attacker, or of their group. */
      readonly name: string;
      readonly attackers: readonly string[];
      /** One for each attacker, or none if they have yet to choose, or theirs have fallen. */
      readonly targets: readonly string[];
    }
  | { readonly what: 'next' | 'end-fight' | 'fight' };

type Own = Extract<AgendaItem, { name: string }>;

/** The spells that have gone off, and have been neither applied nor dismissed. */
export const spellsToApply = ({ table }: Pick<Campaign, 'table'>): SpellToApply[] =>
  table.combatants
    .flatMap(({ name, goneOff }) =>
      goneOff.flatMap(({ state, ...spell }) => (state === 'offered' ? { what: 'apply' as const, name, ...spell } : [])),
    )
    .sort((a, b) => a.id - b.id);

/** The foes who still stand, for one combatant or a group. */
export function targetsFor({ table }: Pick<Campaign, 'table'>, name: string): string[] {
  const all = allNamed(table.combatants, name);
  const first = all.find((each) => standing(each, table).fightsFor === ownSide(each)) ?? all[0];
  return first ? foesOf(first, table).map((foe) => foe.name) : [];
}

const isSkipped = ({ skipped }: Table, what: string, { id }: Combatant) => skipped.includes(`${what} ${id}`);

function attacksLeft(table: Table, hasTwoSides: boolean, undecided: readonly Combatant[]): Own[] {
  const offers = new Map<string, { what: 'attack'; name: string; attackers: string[]; targets: string[] }>();
  for (const each of table.combatants) {
    const [now, target, [routine = []]] = [standing(each, table), targetOf(each, table), routinesOf(each)];
    const isDone = each.attacked || each.acted || each.casting || isSkipped(table, 'attack', each);
    if (isDone || now.cannotAttack || attacksThisRound(now, routine).length === 0) continue;
    const hasFoes = now.fightsFor === now.side ? hasTwoSides : foesOf(each, table).length > 0;
    // A caster with no weapon recorded is offered one once it is clear that they cast nothing.
    if (!target && (!hasFoes || (each.attacks.length === 0 && undecided.includes(each)))) continue;
    const name = now.fightsFor === ownSide(each) ? (each.group ?? each.name) : each.name;
    const key = `${now.fightsFor} ${target !== undefined} ${name}`;
    const offer = offers.get(key) ?? { what: 'attack', name, attackers: [], targets: [] };
    offer.attackers.push(each.name);
    if (target) offer.targets.push(target.name);
    offers.set(key, offer);
  }
  return [...offers.values()];
}

/** With no fight on, a long casting's turn makes a check that is owed, or else waits out its time. */
const castingsUnderWay = ({ combatants }: Table): Own[] =>
  combatants.flatMap(({ name, casting }) =>
    casting
      ? {
          what: 'turn',
          name,
          owed: { name, spell: spellTitle(casting), what: casting.awaitingPrayer ? 'prayer' : 'turn' },
        }
      : [],
  );

const sidesIn = (table: Table) =>
  new Set(table.combatants.map((each) => standing(each, table)).flatMap(({ side, gone }) => (gone ? [] : side)));

/** What is left of the round, in the order in which it is offered. The last entry moves time on. */
export function agenda({ table }: Pick<Campaign, 'table'>): AgendaItem[] {
  const spells = spellsToApply({ table });
  if (table.mode === 'exploring') return [...spells, ...castingsUnderWay(table), { what: 'fight' }];
  const { combatants, initiative } = table;
  const turns = owedAt({ table }).flatMap((owed): Own | [] =>
    owed.what === 'check' ? [] : { what: 'turn', name: owed.name, owed },
  );
  const sides = sidesIn(table);
  const isOver =
    sides.size === 1 &&
    combatants.some((each) => !sides.has(ownSide(each))) &&
    combatants.every((each) => !each.casting || isWorking(each, table));
  const last: AgendaItem[] = isOver ? [{ what: 'end-fight' }, { what: 'next' }] : [{ what: 'next' }];
  const isOpening = !initiative && !isUnderWay(table);
  const undecided =
    isOpening && !isOver
      ? castersOf(table).filter((each) => canDeclare(each, table) && !isSkipped(table, 'declare', each))
      : [];
  const attacks = attacksLeft(table, sides.size === 2, undecided);
  if (!initiative) {
    const rolls: AgendaItem[] =
      isOpening && sides.size === 2 && !isAmbush(table) && !table.skipped.includes('initiative')
        ? [{ what: 'initiative' }]
        : [];
    return [
      ...undecided.map(({ name }): AgendaItem => ({ what: 'declare', name })),
      ...rolls,
      ...spells,
      ...turns,
      ...attacks,
      ...last,
    ];
  }
  const first = firstSide(initiative);
  if (!first) return [...turns, ...spells, ...attacks, ...last];
  const early = new Set(combatants.filter((each) => standing(each, table).side === first).map(({ name }) => name));
  const isEarly = (offer: Own) => early.has(offer.what === 'attack' ? (offer.attackers[0] ?? '') : offer.name);
  const acts = [...turns, ...attacks];
  return [...spells, ...acts.filter(isEarly), ...acts.filter((offer) => !isEarly(offer)), ...last];
}

/** Offered at its moment, beside the agenda, so that passing it by takes nothing. `what` is the type of its command. */
export type Aside =
  | { readonly what: 'surprise' }
  | { readonly what: 'morale'; readonly name: string; readonly score: number; readonly why: 'first-death' | 'half-out' }
  | { readonly what: 'turn-undead'; readonly name: string; readonly targets: readonly string[] };

export function asides({ table }: Pick<Campaign, 'table'>): Aside[] {
  const { combatants, fight } = table;
  const rules = storedRules(table.rules);
  const turning = combatants.flatMap((each): Aside | [] => {
    const isFree =
      canTurn(each, rules) && !each.acted && !each.attacked && !each.casting && !whyCannotTurn(standing(each, table));
    const targets = isFree ? undeadFacing(each, table).map(({ name }) => name) : [];
    return targets.length > 0 ? { what: 'turn-undead', name: each.name, targets } : [];
  });
  if (table.mode === 'exploring') return turning;
  const isFresh =
    table.round === 1 &&
    !fight.surprise &&
    !table.initiative &&
    !isUnderWay(table) &&
    !table.skipped.includes('surprise');
  const shaken = howShaken(table);
  const wavering = combatants.filter(
    (each) =>
      shaken > 0 && each.enemy && (each.morale ?? NEVER_CHECKS) < NEVER_CHECKS && !isOutOfAction(standing(each, table)),
  );
  const morale = [...inGroups(wavering)].flatMap(([name, [first]]): Aside | [] => {
    const { held = 0, shaken: faced = 0 } = nerveOf(table, name) ?? {};
    return held < PASSES_NEEDED && faced < shaken
      ? {
          what: 'morale',
          name,
          score: moraleOf(standing(first, table), first.morale ?? NEVER_CHECKS).score,
          why: shaken > 1 ? 'half-out' : 'first-death',
        }
      : [];
  });
  return [...(isFresh && sidesIn(table).size === 2 ? [{ what: 'surprise' } as const] : []), ...morale, ...turning];
}
