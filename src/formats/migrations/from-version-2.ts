import * as v from 'valibot';
import { ifKnown } from '../../base/errors.ts';
import { count, text } from '../../base/stored.ts';
import { changeBetween } from '../../campaign/history.ts';
import { allNamed } from '../../campaign/names.ts';
import type { Table } from '../../campaign/state.ts';
import { tablesOfVersion3 } from './tables-of-version-2.ts';

// Version 2 had no conditions: a combatant was `incapacitated`, or `heldBy` running spells, which listed their targets.
// Its steps named people and not their ids. Each table that undo and redo can reach is rebuilt, brought up to date, and compared anew.

const WITH_ID = v.looseObject({ id: count });
const EVENTS = v.array(v.looseObject({ type: text }));
const STEP = v.looseObject({
  command: v.nullable(v.looseObject({ type: text })),
  events: EVENTS,
  change: v.looseObject({
    set: v.optional(v.array(WITH_ID)),
    add: v.optional(v.array(WITH_ID)),
    remove: v.optional(v.array(count)),
  }),
  revised: v.optional(v.array(v.looseObject({ events: EVENTS }))),
});
const CAMPAIGN = v.looseObject({
  table: v.looseObject({ nextId: count, combatants: v.array(WITH_ID) }),
  history: v.array(STEP),
  undone: v.array(STEP),
});

type OldStep = v.InferOutput<typeof STEP>;
type OldEvent = OldStep['events'][number];
type LooseTable = v.InferOutput<typeof CAMPAIGN>['table'];

/** The tables that these steps lead to, going outward from the present. One who was taken out of the file by hand stays out. */
function tablesFrom(present: LooseTable, steps: readonly OldStep[]): LooseTable[] {
  const combatants = new Map(present.combatants.map((each) => [each.id, each]));
  let table = present;
  return steps.toReversed().map(({ change: { set = [], add = [], remove = [], ...fields } }) => {
    for (const id of remove) combatants.delete(id);
    for (const each of set)
      if (combatants.has(each.id)) combatants.set(each.id, { ...combatants.get(each.id), ...each });
    for (const each of add) combatants.set(each.id, each);
    table = { ...table, ...fields, combatants: [...combatants.values()].sort((a, b) => a.id - b.id) };
    return table;
  });
}

function eventOf(event: OldEvent, command: OldStep['command']): OldEvent {
  const { spell: source, ...who } = event;
  if (event.type === 'held') return { ...who, type: 'condition', condition: 'incapacitated', source };
  if (event.type === 'freed') return { ...who, type: 'condition-ended', condition: 'incapacitated', source };
  const given = event.type === 'healed' && command?.type === 'heal' ? Number(command.amount) : 0;
  return given > Number(event.amount) ? { ...event, given } : event;
}

function eventsOf(events: readonly OldEvent[], command: OldStep['command']): OldEvent[] {
  const facts = (list: unknown) => v.parse(EVENTS, list).map((each) => eventOf(each, null));
  return events.map((each) =>
    each.type === 'revised' ? { ...each, was: facts(each.was), now: facts(each.now) } : eventOf(each, command),
  );
}

/** Whom a step was about, from the table before it and from what it told. */
function idsOf(
  { command }: OldStep,
  events: readonly OldEvent[],
  before: Table,
  castings: readonly [string, number][],
) {
  if (!command) return {};
  const keysOf = (value: unknown) =>
    typeof value === 'object' && value && !Array.isArray(value) ? Object.keys(value) : [];
  const typed = [
    command.name,
    command.target,
    command.saved,
    command.failed,
    command.by,
    keysOf(command.saveRoll),
    keysOf(command.interruptRoll),
  ];
  const named = [...new Set(['add', 'timer', 'amend'].includes(command.type) ? [] : typed.flat())].flatMap((name) => {
    const found = typeof name === 'string' && ifKnown(() => allNamed(before.combatants, name));
    return found ? [[name, found.map(({ id }) => id)]] : [];
  });
  const aims = [
    ...new Map(
      events.flatMap(({ type, id, target }) =>
        (type === 'attack' || type === 'engaged') && v.is(WITH_ID, target) ? [[id, target.id] as const] : [],
      ),
    ),
  ];
  const made = [...events.flatMap(({ type, id }) => (type === 'added' ? [['combatant', id]] : [])), ...castings];
  return Object.fromEntries(Object.entries({ named, aims, made }).filter(([, list]) => list.length > 0));
}

export function fromVersion2(stored: unknown): unknown {
  const old = v.parse(CAMPAIGN, stored, { abortEarly: true });
  const steps = [...old.history, ...old.undone.toReversed()];
  const present = old.history.length;
  const all = [...tablesFrom(old.table, old.history).reverse(), old.table, ...tablesFrom(old.table, old.undone)];
  const { tables, castings } = tablesOfVersion3(
    all,
    steps.map(({ events }) => events),
  );
  const uncorrected: number[] = [];
  const fresh = steps.map((step, i) => {
    const [before, after] = [tables[i] as Table, tables[i + 1] as Table];
    const revised = step.revised?.map(({ events, answers, corrections }, nth, { length }) => {
      const place = uncorrected.at(nth - length) ?? 0;
      const first = steps[place] as OldStep;
      const ids = idsOf(
        first,
        [...first.events.filter(({ type }) => type !== 'added'), ...events],
        tables[place] as Table,
        castings[place] ?? [],
      );
      return { step: place + 1, ...ids, answers, events: eventsOf(events, first.command), corrections };
    });
    if (!revised) uncorrected.push(i);
    return {
      ...step,
      ...idsOf(step, step.events, before, castings[i] ?? []),
      events: eventsOf(step.events, step.command),
      uncounted: true,
      change: i < present ? changeBetween(after, before) : changeBetween(before, after),
      ...(revised && { revised }),
    };
  });
  return { ...old, table: tables[present], history: fresh.slice(0, present), undone: fresh.slice(present).reverse() };
}
