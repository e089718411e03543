import type { Refusal } from '../../base/errors.ts';
import { VERDICTS } from '../../base/game.ts';
import { readName } from '../../base/names.ts';
import { listed } from '../../base/text.ts';
import { leftOfFight, REST, ROUNDS_IN, readSpan } from '../../base/time.ts';
import { type OneOrMore, readFlag, type Whole } from '../../base/values.ts';
import { endConditions, idAndName } from '../../combat/field.ts';
import { Given, givenForTurn } from '../../turn/asking/given.ts';
import { afterReset } from '../counters.ts';
import type { Draft } from '../draft.ts';
import { withWaitingChanged } from '../encounters.ts';
import { NO_FIGHT } from '../history.ts';
import { hasMagic } from '../magic.ts';
import { byName } from '../names.ts';
import { isRested, RESTED } from '../resources.ts';
import { checkIsOwed, fallenFoes, isWorking, NEW_ROUND, targetOf } from '../round.ts';
import type { Caster, Combatant } from '../state.ts';
import { removeCombatant } from './combatants.ts';
import { leaveAll } from './encounters.ts';
import { setGoneOff } from './running.ts';
import { resetCounters } from './settings.ts';
import { beginFight, passTime } from './time.ts';
import { dropCasting, resolve, verdictOwed } from './turns.ts';
import { keepUpForRound } from './upkeep.ts';
import type { SaveRolls } from './wounds.ts';
import { addSaveRolls } from './wounds.ts';

/** Each is keyed by the caster's name. */
export interface NextInput {
  readonly interruptRoll?: Readonly<Record<string, OneOrMore<Whole>>> | undefined;
  /** For conditions that act as the next round begins. */
  readonly saveRoll?: SaveRolls | undefined;
  readonly effectRoll?: OneOrMore<Whole> | undefined;
  readonly prayer?: Readonly<Record<string, string>> | undefined;
  readonly outcome?: Readonly<Record<string, string>> | undefined;
}

function refuseWhile(
  draft: Draft,
  casters: readonly Caster[],
  refusal: Refusal,
  message: (names: string) => string,
  remedy: string,
): void {
  const names = casters.map(({ name }) => name);
  if (names.length > 0) draft.refuse(refusal, message(listed(names, 'and')), remedy);
  for (const caster of casters) dropCasting(draft, caster);
}

const turnIsOwed = (draft: Draft, caster: Caster) =>
  caster.casting !== null && !caster.acted && !isWorking(caster, draft);
const checkAtRoundsEnd = (draft: Draft, caster: Caster) =>
  caster.casting !== null && checkIsOwed(caster, draft.rulesOf(caster), draft);

const wasDisturbed = ({ hits, failedSave }: Combatant) => failedSave || hits.length > 0;

function startRound(draft: Draft, round: number): void {
  draft.round = round;
  draft.initiative = null;
  draft.skipped = [];
  for (const each of draft.combatants)
    if (each.acted || each.attacked || wasDisturbed(each)) draft.put(each, NEW_ROUND);
}

/** One who turned on a friend for a round does not go on attacking them. */
function makePeace(draft: Draft): void {
  for (const each of draft.combatants.filter(({ target }) => target !== null)) {
    const { side, fightsFor } = draft.standing(each);
    if (fightsFor !== side && targetOf(each, draft)) draft.put(each, { target: null });
  }
}

function passRounds(draft: Draft, rounds: number, given = new Given()): void {
  makePeace(draft);
  startRound(draft, draft.round + rounds);
  draft.log({ type: 'round', round: draft.round });
  for (let round = 0; round < rounds; round++) {
    // A long casting has yet to be checked for the rounds that went by. For anyone else, their damage is past.
    for (const each of draft.combatants) if (wasDisturbed(each) && !each.casting) draft.put(each, NEW_ROUND);
    passTime(draft, 1);
    keepUpForRound(draft, given);
  }
}

/** A correction may leave a turn owed that was not before. It is taken before time moves on. */
function takeTurnsNewlyDue(draft: Draft): void {
  if (!draft.retaken || draft.force) return;
  for (const caster of draft.casters.filter((each) => turnIsOwed(draft, each)))
    resolve(draft, draft.current(caster), {});
}

export function nextRound(draft: Draft, input: NextInput): void {
  const byCaster = <T>(field: keyof NextInput, given?: Readonly<Record<string, T>>) =>
    byName(given, field, (name) => draft.named(name));
  const rolls = byCaster('interruptRoll', input.interruptRoll);
  const prayers = byCaster('prayer', input.prayer);
  const outcomes = byCaster('outcome', input.outcome);
  const dice = new Given().add('effectRoll', input.effectRoll);
  addSaveRolls(draft, dice, input.saveRoll);
  beginFight(draft);
  takeTurnsNewlyDue(draft);
  const owed = draft.casters.filter((each) => turnIsOwed(draft, each));
  refuseWhile(draft, owed, 'turn-owed', (names) => `A turn is still owed for ${names}.`, 'Take it first.');

  for (const caster of draft.casters) {
    const { id, name } = caster;
    const given = { interruptRoll: rolls.get(id), prayer: prayers.get(id) };
    if (checkAtRoundsEnd(draft, caster)) {
      const set = outcomes.has(id) ? readName(outcomes.get(id), VERDICTS, 'outcome', { field: 'outcome' }) : undefined;
      if (resolve(draft, caster, given, set).outcome !== 'prayer') continue;
      if (!draft.force) verdictOwed(name);
      refuseWhile(
        draft,
        [draft.current(caster)],
        'verdict-owed',
        () => `A Prayer verdict is still owed for ${name}.`,
        '',
      );
    } else if (rolls.has(id) || prayers.has(id) || outcomes.has(id)) {
      // An impossible roll is bad input even when it is not needed.
      givenForTurn(given, draft.rulesOf(caster));
      draft.log({ type: 'no-check-owed', id, name });
    }
  }
  passRounds(draft, 1, dice);
  draft.reportUnused(dice);
}

function finishFight(draft: Draft): void {
  if (draft.mode === 'exploring') return;
  takeTurnsNewlyDue(draft);
  for (const caster of draft.retaken && !draft.force ? draft.casters : [])
    if (checkAtRoundsEnd(draft, caster)) resolve(draft, caster, {});
  const owed = draft.casters.filter((caster) => turnIsOwed(draft, caster) || checkAtRoundsEnd(draft, caster));
  refuseWhile(
    draft,
    owed,
    'turn-owed',
    (names) => `A turn or a check is still owed for ${names}.`,
    'Finish the round first.',
  );
  const left = leftOfFight(draft.round);
  draft.mode = 'exploring';
  startRound(draft, 1);
  draft.fight = NO_FIGHT;
  draft.log({ type: 'fight-ended' });
  for (const each of draft.combatants) {
    if (each.target !== null) draft.put(each, { target: null });
    endConditions(
      draft,
      each,
      ({ ends }) => ends === 'fight',
      () => false,
    );
  }
  // Nothing is left to disturb a spell that was delayed in the last round.
  const delayed = draft.casters.filter((each) => each.casting && !isWorking(each, draft));
  for (const caster of delayed) resolve(draft, caster, {});
  resetCounters(draft, 'fight');
  passTime(draft, left);
}

export interface EndFightInput {
  /** Removes the enemies who are down or dead. */
  readonly clear?: boolean | undefined;
  /** Puts the survivors of each encounter back in it. */
  readonly leave?: boolean | undefined;
}

export function endFight(draft: Draft, input: EndFightInput): void {
  finishFight(draft);
  if (readFlag(input.clear, 'clear')) for (const each of fallenFoes(draft)) removeCombatant(draft, each);
  if (readFlag(input.leave, 'leave')) leaveAll(draft);
}

/** `goesOn` is a casting that need not be finished first. */
function refuseWhileCasting(draft: Draft, goesOn = (_: Caster) => false): void {
  takeTurnsNewlyDue(draft);
  const busy = draft.casters.filter((caster) => caster.casting && !goesOn(caster));
  refuseWhile(draft, busy, 'casting', (names) => `A spell is still being cast by ${names}.`, 'Finish it first.');
}

/** Less than a dungeon turn can pass as rounds of a fight. */
export function wait(draft: Draft, { time }: { readonly time: string }): void {
  const rounds = readSpan(time);
  if (draft.mode === 'fighting' && rounds >= ROUNDS_IN.turn) {
    draft.refuse('fighting', 'A fight is under way.', 'End it first, or wait less than a dungeon turn.');
    finishFight(draft);
  }
  for (const caster of draft.casters)
    if (isWorking(caster, draft) && checkAtRoundsEnd(draft, caster) && resolve(draft, caster, {}).outcome === 'prayer')
      verdictOwed(caster.name);
  refuseWhileCasting(draft, (caster) => isWorking(caster, draft));
  draft.log({ type: 'waited', rounds });
  (draft.mode === 'fighting' ? passRounds : passTime)(draft, rounds);
}

export function rest(draft: Draft): void {
  refuseWhileCasting(draft);
  finishFight(draft);
  const rested = ({ locks }: Combatant) => ({ ...RESTED, locks: locks.filter(({ until }) => until !== 'rest') });
  for (const each of draft.combatants) {
    for (const { id, spell } of each.goneOff.filter(({ state }) => state === 'offered')) {
      setGoneOff(draft, each, id, 'idle');
      draft.log({ type: 'dismissed', ...idAndName(each), spell });
    }
    // Only a spell that still runs can land after a rest.
    const goneOff = draft.current(each).goneOff.filter(({ id }) => draft.running.some((running) => running.id === id));
    if (goneOff.length < each.goneOff.length) draft.put(each, { goneOff });
    if (!isRested(each)) draft.put(each, rested(each));
  }
  draft.encounters = withWaitingChanged(
    draft.encounters,
    ({ casts }) => casts,
    (foe) => ({
      ...rested(foe),
      ...(hasMagic(foe) &&
        draft.rules.findClass(foe.class) && { counters: afterReset(foe.counters, draft.rulesOf(foe), 'rest') }),
    }),
  );
  resetCounters(draft, 'rest');
  draft.log({ type: 'rested' });
  passTime(draft, REST);
}
