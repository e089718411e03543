import * as v from 'valibot';
import { MODES } from '../../base/game.ts';
import { count, label, named, type Stored, text, yes } from '../../base/stored.ts';
import { ANSWER, type Answer } from '../../turn/result.ts';
import { EVENT } from './events.ts';
import { CHANGE, TABLE } from './table.ts';

// A table, and the steps that led to it.

type StoredEvent = Stored<typeof EVENT>;
interface StoredChange extends Stored<typeof CHANGE> {}
interface StoredTable extends Stored<typeof TABLE> {}

/** Whom a step was about, by id, so that taken again it means the same. Each list is left out when it is empty. */
const PARTS_PLAYED = {
  /** Each name that was typed, with all whom it stood for. */
  named: v.optional(v.array(v.tuple([text, v.array(count)]))),
  /** Each attacker with their target, or a caster with the casting that was meant. The referee is 0. */
  aims: v.optional(v.array(v.tuple([count, count]))),
  /** The ids that it gave out, each with what it was for. */
  made: v.optional(v.array(v.tuple([text, count]))),
};

const TAKEN = {
  ...PARTS_PLAYED,
  /** Every die, verdict and score that the command was handed, each with whose it was and what for. */
  answers: v.array(named<Answer>(ANSWER)),
  events: v.array(named<StoredEvent>(EVENT)),
};

/** The right number for the `nth` damage or healing, from 0, that one combatant had in a step; or a rider's result. */
export const CORRECTION = v.union([
  v.strictObject({ id: count, nth: count, amount: count }),
  v.strictObject({ id: count, milder: label }),
]);

/** What a correction made of one step. `step` counts from 1. */
export const REVISION = v.strictObject({ step: count, ...TAKEN, corrections: v.array(CORRECTION) });

export const STEP = v.strictObject({
  /** `fighting` for a step that began or ended a fight, too. */
  mode: v.picklist(MODES),
  round: count,
  /** As it was given. It is checked again if it is ever run again. A step from a version 1 campaign has none. */
  command: v.nullable(v.looseObject({ type: text })),
  ...TAKEN,
  /** It comes from a campaign of version 1 or 2, in which spells were not counted. */
  uncounted: yes,
  change: named<StoredChange>(CHANGE),
  /** For a correction: the steps in which more changed than the hit points that were left. */
  revised: v.optional(v.array(REVISION)),
});

export const CAMPAIGN = v.strictObject({
  table: named<StoredTable>(TABLE),
  history: v.array(STEP),
  /** The next step to redo is last. */
  undone: v.array(STEP),
});
