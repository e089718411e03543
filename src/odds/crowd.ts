import { remembered } from '../base/memo.ts';
import { type Amounts, CERTAIN, chanceBelow, Mixture, NOTHING, plus } from '../dice/amounts.ts';
import type { Progress } from './progress.ts';

/**
 * All the ways in which the question can still be open, with equal states merged: for each progress, the odds of each
 * sum of wounds. Damage is added only when the crowd is read, so that all who take the same are convolved as one.
 */
export class Crowd {
  private readonly byDamage = new Map<Amounts, Map<Progress, Mixture>>();

  add(progress: Progress, wounds: Amounts, chance = CERTAIN, shift = 0, damage = NOTHING): void {
    const groups = remembered(this.byDamage, damage, () => new Map<Progress, Mixture>());
    remembered(groups, progress, () => new Mixture()).add(wounds, chance, shift);
  }

  /** Those whose wounds are below `limit`. */
  groups(limit: number): Map<Progress, Amounts> {
    const all = new Map<Progress, Mixture>();
    for (const [damage, groups] of this.byDamage)
      for (const [progress, wounds] of groups)
        remembered(all, progress, () => new Mixture()).add(plus(wounds, damage, limit));
    return all;
  }

  chances(limit: number) {
    return [...this.byDamage].flatMap(([damage, groups]) =>
      [...groups.values()].map((wounds) => chanceBelow(wounds, damage, limit)),
    );
  }
}
