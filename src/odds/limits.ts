import { fail } from '../base/errors.ts';
import { grouped } from '../base/text.ts';
import { NUMBERS } from '../base/values.ts';
import type { Amounts } from '../dice/amounts.ts';
import type { Distribution } from '../dice/distribution.ts';
import type { Casting } from '../turn/casting.ts';
import { tooMuchWork } from './explore.ts';

// Work is counted in products of 64-bit words, with a flat charge for each product of two big numbers.
// Fifty attacks on 300 hit points for ten rounds come to about 150 million.
const MOST_WORK = 1.5e9;
const FLAT = 50;
const CHECK = 2000;

const words = (value: bigint) => value.toString(2).length / 64;

/** Refuses, before any work is done, a question that would take more than some seconds. */
export function limitWork(hits: readonly Amounts[], rounds: number, casting?: Casting, times = 1): void {
  if (hits.length === 0) return;
  const eachHit = casting?.rules.options.interruptCheck === 'each-hit';
  const check = words(casting?.rules.interruptionDice?.outOf ?? 1n);
  const size = hits.reduce((sum, hit) => sum + words(hit.outOf), 0) + check * (eachHit ? hits.length : 1);
  const spread = hits.reduce((sum, hit) => sum + hit.weights.length, 1);
  const hp = casting?.hp ?? Infinity;
  const reach = Math.min(hp, spread);

  let [volley, before] = [0, 1];
  for (const hit of eachHit ? hits : new Set(hits)) {
    const width = Math.min(reach, hit.weights.length * (eachHit ? 1 : hits.filter((other) => other === hit).length));
    volley += before * width * (FLAT + size * (eachHit ? words(hit.outOf) : size / 4));
    before = Math.min(reach, before + width);
  }
  const roundSize = size + words(casting?.rules.casting?.fixedDice?.outOf ?? 1n);
  const fight = rounds * Math.min(hp, spread * rounds) * reach * (FLAT + (roundSize * roundSize * rounds) / 2);
  const checks = spread * FLAT * 4 + hits.reduce((sum, hit) => sum + hit.weights.filter(Boolean).length, 0) * CHECK;
  if ((volley + fight + checks) * times > MOST_WORK) tooMuchWork();
}

export function limitHit({ totals }: Pick<Distribution, 'totals'>): void {
  if (Number(totals.at(-1)) > NUMBERS.damage.max)
    fail('over-limit', `For exact odds, a hit can do at most ${grouped(NUMBERS.damage.max)}.`);
}
