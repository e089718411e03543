import { fail, refuse } from '../base/errors.ts';
import { counted } from '../base/text.ts';
import { NUMBERS, readNumber, type Whole } from '../base/values.ts';
import { type Rules, readRules } from '../rules/rule-set.ts';
import type { Campaign, Change, Combatant, Step, Table } from './state.ts';

export const NO_FIGHT: Table['fight'] = { surprise: null, goneBefore: [], morale: [] };

export const newCampaign = (rules?: Rules): Campaign => ({
  table: {
    rules: readRules(rules).data,
    mode: 'exploring',
    clock: 0,
    round: 1,
    initiative: null,
    fight: NO_FIGHT,
    skipped: [],
    running: [],
    nextId: 1,
    encounters: [],
    combatants: [],
  },
  history: [],
  undone: [],
});

const byId = <Each extends { id: number }>(all: readonly Each[]) => new Map(all.map((each) => [each.id, each]));
const inOrder = <Each extends { id: number }>(all: Map<number, Each>) => [...all.values()].sort((a, b) => a.id - b.id);

/** Whether two values would be stored alike. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((each, i) => same(each, b[i]));
  const [ours, theirs] = [a as Record<string, unknown>, b as Record<string, unknown>];
  for (const key in ours) if (!same(ours[key], theirs[key])) return false;
  for (const key in theirs) if (theirs[key] !== undefined && !(key in ours)) return false;
  return true;
}

/** The fields of `to` that `from` does not share. */
export const changedFields = <T extends object>(from: T, to: T): Partial<T> =>
  Object.fromEntries(Object.entries(to).filter(([key, value]) => !same(value, from[key as keyof T]))) as Partial<T>;

function encountersChanged({ encounters: from }: Table, to: Table['encounters']): Change {
  if (from === to) return {};
  const [before, after] = [byId(from), byId(to)];
  const set = to.filter((each) => !same(each, before.get(each.id)));
  const gone = [...before.keys()].filter((id) => !after.has(id));
  return { ...(set.length > 0 && { setEncounters: set }), ...(gone.length > 0 && { removeEncounters: gone }) };
}

export function changeBetween(from: Table, to: Table): Change {
  const { combatants, encounters, rules, ...fields } = to;
  const gone = byId(from.combatants);
  const set: NonNullable<Change['set']>[number][] = [];
  const add: Combatant[] = [];
  for (const combatant of combatants) {
    const old = gone.get(combatant.id);
    gone.delete(combatant.id);
    const changed = old && old !== combatant ? changedFields(old, combatant) : {};
    if (!old) add.push(combatant);
    else if (Object.keys(changed).length > 0) set.push({ id: combatant.id, ...changed });
  }
  return {
    // The order of a rule file's rows and terms is part of its meaning.
    ...(rules !== from.rules && JSON.stringify(rules) !== JSON.stringify(from.rules) && { rules }),
    ...changedFields<typeof fields>(from, fields),
    ...encountersChanged(from, encounters),
    ...(set.length > 0 && { set }),
    ...(add.length > 0 && { add }),
    ...(gone.size > 0 && { remove: [...gone.keys()] }),
  };
}

function astray(): never {
  return fail(
    'bad-campaign',
    "This step of the history does not fit the campaign's combatants, so it cannot be taken.",
  );
}

/** The table after each of these changes, in order. */
export function applied(table: Table, changes: Iterable<Change>): Table {
  const combatants = byId(table.combatants);
  const now = { ...table };
  for (const { set = [], add = [], remove = [], setEncounters, removeEncounters, ...fields } of changes) {
    for (const id of remove) if (!combatants.delete(id)) astray();
    for (const changed of set) combatants.set(changed.id, { ...(combatants.get(changed.id) ?? astray()), ...changed });
    for (const combatant of add) combatants.set(combatant.id, combatants.has(combatant.id) ? astray() : combatant);
    Object.assign(now, fields);
    if (setEncounters || removeEncounters)
      now.encounters = inOrder(byId([...now.encounters, ...(setEncounters ?? [])])).filter(
        ({ id }) => !removeEncounters?.includes(id),
      );
  }
  return { ...now, combatants: inOrder(combatants) };
}

function travel(
  start: Table,
  from: readonly Step[],
  to: readonly Step[],
  typed: Whole,
  verb: string,
): [Table, Step[], Step[]] {
  const count = readNumber(typed, NUMBERS.steps);
  if (count > from.length) {
    refuse(
      'no-more-steps',
      from.length > 0
        ? `There is only room to ${verb} ${counted(from.length, 'step')}.`
        : `There is nothing to ${verb}.`,
    );
  }
  let table = start;
  const turned = from
    .slice(-count)
    .toReversed()
    .map((step) => {
      const left = table;
      table = applied(left, [step.change]);
      return { ...step, change: changeBetween(table, left) };
    });
  return [table, from.slice(0, -count), to.concat(turned)];
}

export function undo(campaign: Campaign, steps: Whole = 1): Campaign {
  const [table, history, undone] = travel(campaign.table, campaign.history, campaign.undone, steps, 'undo');
  return { table, history, undone };
}

export function redo(campaign: Campaign, steps: Whole = 1): Campaign {
  const [table, undone, history] = travel(campaign.table, campaign.undone, campaign.history, steps, 'redo');
  return { table, history, undone };
}

/** What the command that led from `before` to `after` did. */
export const eventsSince = (before: Campaign, after: Campaign): Step['events'] =>
  after === before ? [] : (after.history.at(-1)?.events ?? []);
