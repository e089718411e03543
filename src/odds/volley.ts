import { within } from '../base/range.ts';
import type { Casting } from '../casting/casting.ts';
import type { Call } from '../casting/thresholds.ts';
import {
  batchesOf,
  type Interruption,
  interruptionStep,
  needsCheck,
  type Ruling,
  type Upsets,
} from '../casting/turn.ts';
import { convolve } from '../dice/weights.ts';
import { type DamageOdds, sumOfHits } from './hits.ts';

/** Each way that a step can go, out of `outOf`. `natural` fixes the dice. */
export function branches<Result extends string>(
  step: Result | Ruling<Result> | Call,
  outOf: bigint,
  natural?: number,
): [Result, bigint][] {
  if (typeof step === 'string') return [[step, outOf]];
  if ('reason' in step) return [[step.outcome, outOf]];
  const { bands } = step.thresholds;
  if (natural === undefined) return bands.map((band, i) => [band.outcome as Result, step.ways[i] as bigint]);
  return bands.filter((band) => within(band, natural)).map((band) => [band.outcome as Result, outOf]);
}

/** One round's hits and their checks: the odds of each sum of damage, by how the checks ended. */
export interface Volley {
  /** Sums that would fell the caster are left out. */
  readonly lanes: ReadonlyMap<Interruption, readonly bigint[]>;
  readonly outOf: bigint;
}

/** `rolled` holds the checks that have already been rolled, in order. */
export function volleyOf(casting: Casting, hits: readonly DamageOdds[], upsets: Upsets, rolled: number[] = []): Volley {
  const limit = casting.hp ?? Infinity;
  const checkOutOf = casting.rules.interruptionDice.outOf;
  const steps: ReturnType<typeof interruptionStep>[] = [];
  let lanes = new Map<Interruption, readonly bigint[]>([['cast', [1n].slice(0, limit)]]);
  let outOf = 1n;

  for (const batch of batchesOf(casting, hits, upsets)) {
    const dealt = sumOfHits(batch.hits, limit);
    const isHarmless = dealt.weights[0] === dealt.outOf;
    if (isHarmless && !needsCheck(batch, 0)) continue;
    const going = lanes.get('cast') ?? [];
    const passed = dealt.weights.map((weight) => weight * checkOutOf);
    const next = new Map<Interruption, bigint[]>();
    for (const [ended, weights] of lanes) if (ended !== 'cast') next.set(ended, convolve(weights, passed, limit));
    const add = (outcome: Interruption, damage: number, weight: bigint) => {
      if (!next.has(outcome)) next.set(outcome, []);
      const lane = next.get(outcome) as bigint[];
      while (lane.length <= damage) lane.push(0n);
      (lane[damage] as bigint) += weight;
    };

    const unhurt = needsCheck(batch, 0) ? 0n : (passed[0] ?? 0n);
    if (unhurt > 0n) for (const [damage, weight] of going.entries()) add('cast', damage, weight * unhurt);
    const natural = rolled.shift();
    const struck = convolve(going, unhurt > 0n ? dealt.weights.with(0, 0n) : dealt.weights, limit);
    struck.forEach((weight, damage) => {
      if (weight === 0n) return;
      steps[damage] ??= interruptionStep(casting, damage, upsets);
      for (const [outcome, ways] of branches(steps[damage], checkOutOf, natural)) add(outcome, damage, weight * ways);
    });
    lanes = next;
    outOf *= dealt.outOf * checkOutOf;
  }
  const trimmed = (weights: readonly bigint[]) => weights.slice(0, weights.findLastIndex((weight) => weight > 0n) + 1);
  return { lanes: new Map([...lanes].map(([ended, weights]) => [ended, trimmed(weights)])), outOf };
}
