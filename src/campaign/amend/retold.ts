import { isDown } from '../../base/down.ts';
import type { Step } from '../state.ts';
import { entered, isWound } from '../wounds.ts';
import { asTheyStand, type CorrectedStep } from './as-they-stand.ts';

export interface RetoldStep extends CorrectedStep {
  readonly isRevised: boolean;
}

/**
 * By number, the steps after `from`, for a log that shows them as corrected. A correction does not store the hit points
 * left at each later wound, so where it may have moved them, none are given.
 */
export function retold(history: readonly Step[], from = 0): Map<number, RetoldStep> {
  const moved = history.slice(from).flatMap(({ revised = [] }, i) =>
    revised.flatMap(({ step, events }) =>
      [...events, ...(history[step - 1]?.events ?? [])].filter(isWound).map(({ id }) => ({
        id,
        isLater: (other: number) => other > step && other <= from + i && revised.every((each) => each.step !== other),
      })),
    ),
  );
  return new Map(
    [...asTheyStand(history, from)].map((each) => {
      const events = each.events.map((event) =>
        isWound(event) && !isDown(event.hp) && moved.some(({ id, isLater }) => id === event.id && isLater(each.step))
          ? { ...event, amount: entered(event), hp: null }
          : event,
      );
      return [each.step, { ...each, events, isRevised: each.events !== history[each.step - 1]?.events }];
    }),
  );
}
