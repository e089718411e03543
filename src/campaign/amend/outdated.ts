import { readDice } from '../../turn/asking/answerer.ts';
import type { CampaignEvent, Table } from '../state.ts';
import { type CorrectedStep, type History, rewind } from './as-they-stand.ts';
import { changesIn } from './outcomes.ts';
import { askNobody, NewlyDue, replay } from './replay.ts';

// Releases before 0.3 did not count spells, so a step of theirs may go otherwise when it is taken again.

export const OUTDATED =
  'It was played before rolltocast 0.3 counted spells, and would go otherwise now, whatever the number. To keep it, heal or hit for the difference.';

const NAMING: readonly string[] = ['condition', 'condition-ended', 'applied'];

/** One who was "incapacitated" and is now "asleep" has fared the same. */
function isOnlyRenamed(was: readonly CampaignEvent[], now: readonly CampaignEvent[]): boolean {
  const bearers = (events: typeof was) => events.flatMap((event) => (event.type === 'condition' ? event.id : []));
  return (
    [...was, ...now].every(({ type }) => NAMING.includes(type)) && bearers(was).every((id) => bearers(now).includes(id))
  );
}

/** From this step on, the first that would go otherwise with no correction at all. */
export function firstOutdated(present: Table, history: History, from: number): CorrectedStep | undefined {
  if (!history.at(from - 1)?.uncounted) return undefined;
  let { table, steps } = rewind(present, history, from);
  for (const [old, rules] of steps) {
    if (!old.command || !history.at(old.step - 1)?.uncounted) return undefined;
    try {
      const again = replay(table, old, rules, readDice({}), askNobody);
      const [change] = changesIn(old.step, old.events, again.revision.events);
      if (change && (again.refusal || !isOnlyRenamed(change.was, change.now))) return old;
      table = again.table;
    } catch (stop) {
      if (stop instanceof NewlyDue) return old;
      throw stop;
    }
  }
  return undefined;
}
