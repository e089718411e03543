import { remembered } from '../base/memo.ts';
import { type Amounts, both, chanceBelow, NOTHING, plus } from '../dice/amounts.ts';
import { zeros } from '../dice/weights.ts';
import type { Interruption } from '../turn/situation.ts';
import { checkedDamage } from './checked-damage.ts';
import type { Crowd } from './crowd.ts';
import type { Enquiry, Method } from './enquiry.ts';
import type { Volley } from './model.ts';
import type { Progress } from './progress.ts';
import type { Moves } from './turns-played.ts';

// The fast path. It plays the same turn as the general method, but only once for all the wounds and sums of damage
// that the turn never looks at, and then a volley is a convolution. It holds where:
// - the interruption checks do not look at hit points. This is watched for, and the fast path declines;
// - a check depends on the round's damage so far and on its own hit, and not on how the rest was made up;
// - a caster who is down ends as `down`, whatever else has happened.

export function convolution(enquiry: Enquiry, volley: Volley): Method | undefined {
  const { plays, tally, limit } = enquiry;
  const byChecks = checkedDamage(enquiry, volley);
  if (!byChecks) return undefined;

  function send(moves: Moves, before: Amounts, taken: Amounts, into: Crowd) {
    const standing = moves.some(({ result }) => 'ending' in result) && chanceBelow(before, taken, limit);
    for (const { result, chance } of moves) {
      if ('progress' in result) into.add(result.progress, before, chance, result.hpPaid, taken);
      else if (standing) tally.add(result.ending, both(standing, chance));
    }
  }

  /** Casters for all of whom `damage` may stand for what they took. */
  function land(
    progress: Progress,
    checks: Interruption,
    before: Amounts,
    taken: Amounts,
    damage: number,
    into: Crowd,
  ) {
    const played = plays.after(volley, progress, checks, damage);
    const unhurt = played(0);
    if (!unhurt.watch.sawHp) return send(unhurt.moves, before, taken, into);
    const { weights, outOf } = plus(taken, before, limit);
    const alike = new Map<Moves, bigint[]>();
    weights.forEach((ways, wounds) => {
      if (ways === 0n) return;
      const { moves } = played(wounds);
      const theirs = remembered(alike, moves, (): bigint[] => []);
      while (theirs.length < wounds) theirs.push(0n);
      theirs.push(ways);
    });
    for (const [moves, theirs] of alike) send(moves, { weights: theirs, outOf }, NOTHING, into);
  }

  function looksAtDamage(progress: Progress, checks: Interruption, reach: number): boolean {
    const played = plays.after(volley, progress, checks, 0);
    for (let wounds = 0; wounds < Math.min(reach, limit); wounds++) {
      const { watch } = played(wounds);
      if (watch.sawDamage || !watch.sawHp) return watch.sawDamage;
    }
    return false;
  }

  return (progress, before, into) => {
    for (const [checks, taken] of byChecks) {
      if (!looksAtDamage(progress, checks, before.weights.length + taken.weights.length)) {
        land(progress, checks, before, taken, 0, into);
        continue;
      }
      taken.weights.forEach((weight, damage) => {
        const exactly = { weights: [...zeros(damage), weight], outOf: taken.outOf };
        if (weight > 0n) land(progress, checks, before, exactly, damage, into);
      });
    }
  };
}
