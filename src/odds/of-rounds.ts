import { goesOff } from '../base/game.ts';
import { remembered } from '../base/memo.ts';
import { type Amounts, type Chance, chanceBelow, either, NOTHING } from '../dice/amounts.ts';
import { situationAt } from '../turn/situation.ts';
import { stopsIn } from './blows.ts';
import { convolution } from './convolution.ts';
import { Crowd } from './crowd.ts';
import type { Enquiry, Method } from './enquiry.ts';
import { everyHit } from './every-hit.ts';
import type { Round, Volley } from './model.ts';
import type { Progress } from './progress.ts';
import { NEVER, opposite } from './tally.ts';

export type MethodFor = (enquiry: Enquiry, volley: Volley) => Method;

/** As so many branches. */
const VOLLEY_WORK = 100;

const quickest: MethodFor = (enquiry, volley) => convolution(enquiry, volley) ?? everyHit(enquiry, volley);

/**
 * Follows a caster through rounds, each of which can go in several orders, and tallies the endings.
 * Gives the chance that the spell has gone off by the end of each.
 */
export function playRounds(
  enquiry: Enquiry,
  start: Progress['stage'],
  first: Round,
  rounds: number,
  methodFor = quickest,
): Chance[] {
  const { casting, explorer, tally, limit, play } = enquiry;
  const methods = new Map<Volley, Method>();

  /** A rider settles the question at once, for a caster whom the hits before it have left standing. */
  let stopped = NEVER;

  function land(volley: Volley, groups: Map<Progress, Amounts>, into: Crowd): Crowd {
    const method = remembered(methods, volley, () => {
      for (const { outOf } of new Set(volley.hits)) explorer.meet(outOf);
      explorer.expect(methods.size * VOLLEY_WORK);
      return methodFor(enquiry, volley);
    });
    const stops = stopsIn(volley.hits, limit);
    for (const [progress, wounds] of groups) {
      method(progress, wounds, into);
      if (stops) stopped = either(stopped, chanceBelow(wounds, stops, limit));
    }
    return into;
  }

  function playRound(round: Round, standing: Map<Progress, Amounts>, ends: Map<Round, Crowd>): void {
    for (const { chance, volleys, next } of round.orders()) {
      const atEnd = remembered(ends, next, () => new Crowd());
      explorer.meet(chance.outOf);
      const entering = new Crowd();
      for (const [progress, wounds] of standing) entering.add(progress, wounds, chance);
      volleys.reduce(
        (crowd, volley, i) => land(volley, crowd.groups(limit), i === volleys.length - 1 ? atEnd : new Crowd()),
        entering,
      );
    }
  }

  function atNextRound(crowd: Crowd): Map<Progress, Amounts> {
    const standing = new Crowd();
    for (const [progress, wounds] of crowd.groups(limit)) standing.add(play.atNextRound(progress), wounds);
    return standing.groups(limit);
  }

  const goneOff: Chance[] = [];
  let crowds = new Map<Round, Crowd>();
  for (let played = 0; played < rounds; played++) {
    const ends = new Map<Round, Crowd>();
    if (played === 0) playRound(first, new Map([[play.at(start), NOTHING]]), ends);
    for (const [round, crowd] of crowds) playRound(round, atNextRound(crowd), ends);
    crowds = ends;
    goneOff.push(tally.sum(goesOff));
  }
  for (const chance of [...crowds.values()].flatMap((crowd) => crowd.chances(limit)))
    tally.add({ outcome: 'unresolved', timing: 'none', wasted: false }, chance);
  function settle(chance: Chance, facts: Parameters<typeof situationAt>[1]): void {
    const turn = () => play.step(play.at(start === 'idle' ? 'declared' : start), (stage) => situationAt(stage, facts));
    if (chance.ways > 0n) enquiry.follow(explorer.explore(turn, enquiry.known), chance, 0, new Crowd());
  }
  settle(stopped, { hp: casting.hp, incapacitated: true });
  // Wounds that fell the caster, and riders that kill, have been left out all along.
  settle(opposite(tally.sum()), { hp: (casting.hp ?? 0) - limit });
  return goneOff;
}
