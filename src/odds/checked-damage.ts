import { remembered } from '../base/memo.ts';
import { type Amounts, Mixture, NOTHING, plus } from '../dice/amounts.ts';
import { zeros } from '../dice/weights.ts';
import { batchesOf } from '../turn/interruption.ts';
import { goesOn, type Interruption } from '../turn/situation.ts';
import { damageOf } from './blows.ts';
import type { Enquiry } from './enquiry.ts';
import type { Volley } from './model.ts';

/** The odds of each sum of a volley's damage, by how its checks ended. Sums that would fell the caster are left out. */
export type CheckedDamage = Map<Interruption, Amounts>;

/** Undefined if the checks look at hit points, for then they do not go alike for all who take the same damage. */
export function checkedDamage(enquiry: Enquiry, volley: Volley): CheckedDamage | undefined {
  const { casting, plays, known, limit } = enquiry;
  let sawHp = false;
  let rollsUsed = 0;

  const { whenHit, options } = casting.rules;
  const hitsMatter =
    options.interruptCheck === 'each-hit' && typeof whenHit === 'object' && whenHit.reads.includes('hit');

  let sofar: CheckedDamage = new Map([['clear', NOTHING]]);
  for (const { hits, forced } of batchesOf(casting.rules, volley.hits, volley.failedSave ?? false)) {
    const roll = known.interruptRolls?.[rollsUsed];
    const dealt = damageOf(hits, limit);
    const [missed = 0n] = dealt.weights;
    const next = new Map<Interruption, Mixture>();
    const mixtureFor = (checks: Interruption) => remembered(next, checks, () => new Mixture());
    const split = (earlier: Interruption, { weights, outOf }: Amounts, hit?: number) =>
      weights.forEach((weight, damage) => {
        if (weight === 0n) return;
        const { branches, watch } = plays.check(volley, { damage, hit: hit ?? damage, forced, roll });
        sawHp ||= watch.sawHp;
        for (const { result, chance } of branches) {
          mixtureFor(result === 'clear' ? earlier : result).add({ weights: [weight], outOf }, chance, damage);
        }
      });

    for (const [checks, damage] of sofar) {
      if (!goesOn(checks)) mixtureFor(checks).add(plus(damage, dealt, limit));
      else {
        const only = (hit: number) => ({ weights: [...zeros(hit), dealt.weights[hit] ?? 0n], outOf: dealt.outOf });
        for (const hit of hitsMatter ? dealt.weights.keys() : [0]) split(checks, plus(only(hit), damage, limit), hit);
        if (!hitsMatter) split(checks, plus(damage, { ...dealt, weights: [0n, ...dealt.weights.slice(1)] }, limit));
      }
    }
    if (sawHp) return undefined;
    if (forced || missed !== dealt.outOf) rollsUsed++;
    sofar = next;
  }
  return sofar;
}
