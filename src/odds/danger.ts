import { woundsThatFell } from '../base/hit-points.ts';
import { remembered } from '../base/memo.ts';
import type { Amounts } from '../dice/amounts.ts';
import { commonMultiple, Mixture, NOTHING, plus, sumOfAll } from '../dice/amounts.ts';
import type { Fraction } from '../dice/fraction.ts';
import { fractionOver } from '../dice/fraction.ts';
import type { Blow } from './blows.ts';
import { damageOf } from './blows.ts';
import type { Siege } from './siege.ts';

function beyond({ weights, outOf }: Amounts, base: bigint): Fraction {
  return fractionOver(
    base,
    weights.reduce((left, ways) => left - ways, outOf),
    outOf,
  );
}

const baseOf = (all: Iterable<{ outOf: bigint }>, base = 1n) =>
  [...all].reduce((sofar, { outOf }) => commonMultiple(sofar, outOf), base);

/** The chance that all of these blows together fell one with these hit points, or put them out of action. */
export const chanceOfFalling = (blows: readonly Blow[], hp: number): Fraction =>
  beyond(sumOfAll(blows, woundsThatFell(hp)), baseOf(new Set(blows)));

/** As `chanceOfFalling`, over the rounds of a siege. */
export function dangerOf(first: Siege, rounds: number, hp: number): Fraction {
  const limit = woundsThatFell(hp);
  let standing = new Map<Siege, Amounts>([[first, NOTHING]]);
  let base = 1n;
  for (let round = 0; round < rounds; round++) {
    const after = new Map<Siege, Mixture>();
    for (const [siege, wounds] of standing) {
      const byNext = new Map<Siege, Mixture>();
      for (const { chance, opening, blows, next } of siege.ways()) {
        base = baseOf(new Set([chance, ...opening, ...blows]), base);
        const dealt = plus(sumOfAll(opening, limit), damageOf(blows, limit), limit);
        remembered(byNext, next, () => new Mixture()).add(dealt, chance);
      }
      for (const [next, dealt] of byNext) remembered(after, next, () => new Mixture()).add(plus(wounds, dealt, limit));
    }
    standing = after;
  }
  const left = new Mixture();
  for (const wounds of standing.values()) left.add(wounds);
  return beyond({ weights: left.weights.slice(0, limit), outOf: left.outOf }, base);
}
