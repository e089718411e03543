import { either } from '../dice/amounts.ts';
import { fractionOver } from '../dice/fraction.ts';
import type { Casting } from '../turn/casting.ts';
import { usualRoundsToCast } from '../turn/casting-time.ts';
import type { Blow } from './blows.ts';
import { Enquiry } from './enquiry.ts';
import { limitWork } from './limits.ts';
import type { Round } from './model.ts';
import { castingTimeNotes, givenConditionNotes, offersTaken } from './notes.ts';
import { playRounds } from './of-rounds.ts';
import type { OddsOptions } from './of-turn.ts';
import { Play, type Progress } from './progress.ts';
import { NEVER, type Odds, opposite, withNotes } from './tally.ts';

export interface Fight {
  /** Where the caster is in the first round. */
  readonly stage: Progress['stage'];
  readonly first: Round;
  readonly rounds: number;
  /** Those of its heaviest round, by which the work is judged. */
  readonly attacks: readonly Blow[];
}

/** A caster keeps trying one spell while attacks come round after round. */
export function oddsOfFight(casting: Casting, fight: Fight, { known = {}, times = 1, method }: OddsOptions = {}): Odds {
  const { stage, first, attacks, rounds } = fight;
  limitWork(attacks, rounds, casting, times);
  const enquiry = new Enquiry(casting, new Play(casting, true), known, times);
  const goneOff = playRounds(enquiry, stage, first, rounds, method);
  const { base } = enquiry.explorer;
  const byRound = goneOff.map((chance, i) => {
    const { ways, outOf } = opposite(either(opposite(chance), goneOff[i - 1] ?? NEVER));
    return fractionOver(base, ways, outOf);
  });
  const time = stage === 'due' || stage === 'delayed' ? [] : castingTimeNotes(usualRoundsToCast(casting), rounds);
  const notes = [...offersTaken(casting.rules, known.choose), ...time, ...givenConditionNotes(casting.rules)];
  return withNotes({ ...enquiry.tally.odds(casting, base), byRound }, notes);
}
