import { isDown } from '../base/down.ts';
import type { Outcome } from '../base/game.ts';

/**
 * `working` is a long casting before its last round, and `delayed` was rolled this round: the next moment of each is
 * the round's end. `due` is last round's delayed spell.
 */
export type Stage = 'declared' | 'working' | 'delayed' | 'due';

/** How the interruption checks ended. `clear` means that nothing was rolled and the casting goes on. */
export type Interruption = 'clear' | 'cast' | Outcome;

export const goesOn = (checks: Interruption): boolean => checks === 'clear' || checks === 'cast';

/** What has befallen a caster when their turn, or the round's end, comes. */
export interface Situation {
  readonly stage: Stage;
  /** Once the hits have landed, if hit points are known. */
  readonly hp: number | undefined;
  readonly down: boolean;
  /** The whole round's. */
  readonly damage: number;
  /** The hits that no check has covered. `damage` includes them. */
  readonly hits: readonly number[];
  readonly incapacitated: boolean;
  readonly failedSave: boolean;
  /** How the checks ended, where they have been made already. */
  readonly interruption: Interruption | undefined;
}

/** Whatever is left out has not happened. */
export function situationAt(
  stage: Stage,
  facts: Partial<Omit<Situation, 'stage' | 'down'>> & { readonly dead?: boolean } = {},
): Situation {
  const { hp, damage = 0, hits = [], incapacitated = false, failedSave = false, interruption } = facts;
  return { stage, hp, down: facts.dead || isDown(hp), damage, hits, incapacitated, failedSave, interruption };
}
