import { listed } from '../../base/text.ts';
import type { Draft } from '../draft.ts';
import { NO_FIGHT } from '../history.ts';
import { ageSpells } from './running.ts';
import { liftExpiredLocks, resetCounters } from './settings.ts';

/** Does nothing to a fight that is under way. */
export function beginFight(draft: Draft): void {
  if (draft.mode === 'fighting') return;
  draft.mode = 'fighting';
  draft.fight = {
    ...NO_FIGHT,
    goneBefore: draft.combatants.filter((each) => draft.standing(each).gone).map(({ id }) => id),
  };
  draft.log({ type: 'fight-began' });
}

/** Out of a fight nobody stands in a cloud for ten minutes, so what it does there is the referee's to say. */
function noteRoundsNotPlayed(draft: Draft): void {
  const acting = draft.combatants
    .map((each) => draft.standing(each))
    .flatMap(({ gone, conditions }) => (gone ? [] : conditions.filter(({ eachRound }) => eachRound)));
  if (acting.length === 0) return;
  const names = listed([...new Set(acting.map(({ name, source = name }) => source))], 'and');
  draft.noteOnce(`Not counted outside a fight: what ${names} would do each round.`);
}

/** The only way in which the clock moves. */
export function passTime(draft: Draft, rounds: number): void {
  if (draft.mode === 'exploring' && rounds > 0) noteRoundsNotPlayed(draft);
  draft.clock += rounds;
  resetCounters(draft, 'round');
  liftExpiredLocks(draft);
  ageSpells(draft);
}
