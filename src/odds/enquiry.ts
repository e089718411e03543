import { woundsThatFell } from '../base/hit-points.ts';
import { type Amounts, both, type Chance } from '../dice/amounts.ts';
import type { Casting } from '../turn/casting.ts';
import type { Crowd } from './crowd.ts';
import { type Branch, Explorer, type Known } from './explore.ts';
import type { Move, Play, Progress } from './progress.ts';
import { Tally } from './tally.ts';
import { TurnsPlayed } from './turns-played.ts';

/** Lands one volley on casters with these wounds. Those for whom the question stays open go `into` a crowd. */
export type Method = (progress: Progress, wounds: Amounts, into: Crowd) => void;

/** One question of odds, while it is being answered. */
export class Enquiry {
  readonly casting: Casting;
  readonly play: Play;
  readonly known: Known;
  readonly explorer: Explorer;
  readonly tally = new Tally();
  readonly plays = new TurnsPlayed(this);
  /** The wounds that fell the caster. */
  readonly limit: number;

  constructor(casting: Casting, play: Play, known: Known, times: number) {
    this.casting = casting;
    this.play = play;
    this.known = known;
    this.explorer = new Explorer(times);
    this.limit = woundsThatFell(casting.hp);
  }

  /** Sends on a caster with exactly these wounds. */
  follow(moves: readonly Branch<Move>[], reached: Chance, wounds: number, into: Crowd): void {
    for (const { result, chance } of moves) {
      if ('ending' in result) this.tally.add(result.ending, both(reached, chance));
      else into.add(result.progress, { weights: [reached.ways], outOf: reached.outOf }, chance, wounds + result.hpPaid);
    }
  }
}
