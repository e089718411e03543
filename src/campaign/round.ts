import type { Side } from '../base/game.ts';
import { SIDES } from '../base/game.ts';
import { sum } from '../base/range.ts';
import type { Sheet } from '../combat/sheet-schema.ts';
import type { Moment } from '../combat/standing.ts';
import { isFallen, isIncapacitated, ownSide, standing, wouldAttack } from '../combat/standing.ts';
import type { ClassRules } from '../rules/class-rules.ts';
import { checksOwed } from '../turn/interruption.ts';
import type { Situation, Stage } from '../turn/situation.ts';
import { situationAt } from '../turn/situation.ts';
import { RESTED } from './resources.ts';
import type { Caster, Combatant, Table } from './state.ts';

// Where a combatant is in this round.

export const NEW_ROUND = { hits: [], checked: 0, failedSave: false, acted: false, attacked: false } as const;

export function freshCombatant(id: number, sheet: Sheet, group: string | null): Combatant {
  const owned = { book: [], scrolls: [], memorized: [], ...RESTED, locks: [], counters: {} };
  return {
    id,
    ...sheet,
    group,
    target: null,
    ...owned,
    conditions: [],
    goneOff: [],
    encounter: null,
    casting: null,
    ...NEW_ROUND,
  };
}

export const damageThisRound = ({ hits }: Combatant): number => sum(hits);

/** A 1 or a 2 is surprised. */
export const surprisedBy = (rolls: Table['fight']['surprise']): Side[] =>
  SIDES.filter((side) => rolls && rolls[side] <= 2);

export const isUnderWay = ({ combatants }: Pick<Table, 'combatants'>): boolean =>
  combatants.some(({ acted, attacked }) => acted || attacked);

/** In a long casting whose turn has yet to come. */
export const isWorking = ({ casting }: Combatant, { clock }: Pick<Moment, 'clock'>): boolean =>
  (casting?.readyAt ?? 0) > clock;

function stageOf(caster: Caster, moment: Moment): Stage {
  if (caster.casting?.delayed) return caster.acted ? 'delayed' : 'due';
  return isWorking(caster, moment) ? 'working' : 'declared';
}

export const situationOf = (caster: Caster, moment: Moment): Situation =>
  situationAt(stageOf(caster, moment), {
    hp: caster.hp ?? undefined,
    dead: standing(caster, moment).out === 'dead',
    damage: damageThisRound(caster),
    hits: caster.hits.slice(caster.checked),
    incapacitated: isIncapacitated(standing(caster, moment)),
    failedSave: caster.failedSave,
  });

export function checkIsOwed(caster: Caster, rules: ClassRules, moment: Moment): boolean {
  const situation = situationOf(caster, moment);
  return situation.incapacitated || checksOwed(rules, situation).length > 0;
}

export const canDeclare = (caster: Caster, moment: Moment): boolean =>
  !caster.casting && !caster.acted && !standing(caster, moment).cannotCast;

export const fallenFoes = (table: Pick<Table, 'combatants'> & Moment): Combatant[] =>
  table.combatants.filter((each) => each.enemy && isFallen(standing(each, table)));

/** The dead stay on the table, and so does one who is charmed to follow the party. */
export function goingBackToRooms(table: Pick<Table, 'combatants'> & Moment): Combatant[] {
  const fallen = fallenFoes(table);
  return table.combatants.filter(
    (each) => each.encounter !== null && !fallen.includes(each) && standing(each, table).side === ownSide(each),
  );
}

/** Whom it would attack now, if it has a target. */
export function targetOf(attacker: Combatant, table: Pick<Table, 'combatants'> & Moment): Combatant | undefined {
  const target = attacker.target === null ? undefined : table.combatants.find(({ id }) => id === attacker.target);
  return target && wouldAttack(standing(attacker, table), standing(target, table)) ? target : undefined;
}

/** The round in which one side alone is surprised. It has no initiative. */
export const isAmbush = ({ round, fight }: Pick<Table, 'round' | 'fight'>): boolean =>
  round === 1 && surprisedBy(fight.surprise).length === 1;
