import { at, fail, failAll, RolltocastError } from '../../base/errors.ts';
import { quote } from '../../base/text.ts';
import { type EncounterRead, type EncountersRead, pageIn, readEncounters } from '../../readers/encounters.ts';
import { storedRules } from '../../rules/rule-set.ts';
import type { Draft } from '../draft.ts';
import { findEncounter } from '../encounters.ts';
import type { Campaign } from '../state.ts';
import { type AddInput, add, bring } from './add.ts';
import { addingTo } from './encounters.ts';
import { type ImportInput, importParty, MOST_PROBLEMS } from './party.ts';

export interface PrepareInput {
  /** A page of stat lines under room headings. */
  readonly text: string;
  /** Where the lines before any heading wait. With none, they come onto the table. */
  readonly encounter?: string | undefined;
}

export interface EncountersPreview extends EncountersRead {
  /** `isPrepared` says that the campaign has one of this name already. */
  readonly encounters: (EncounterRead & { readonly isPrepared: boolean })[];
}

/** What `prepare` would make of this page, what it would pass over, and the lines that it would refuse. */
export function previewEncounters({ table }: Campaign, text: string): EncountersPreview {
  const read = readEncounters(text, storedRules(table.rules));
  const isPrepared = ({ name }: EncounterRead) => name !== null && findEncounter(table.encounters, name) !== undefined;
  return { ...read, encounters: read.encounters.map((each) => ({ ...each, isPrepared: isPrepared(each) })) };
}

/** All or nothing, unless the referee overrides it: then the faulty lines are passed over. */
function bringPage(draft: Draft, { encounters, passedOver, problems }: EncountersRead, encounter?: string): void {
  const faults = problems
    .slice(0, MOST_PROBLEMS)
    .map(({ line, message }) => new RolltocastError('bad-import', `Line ${line}: ${message}`, { field: 'text', line }));
  if (!draft.force || encounters.length === 0) failAll(faults);
  if (encounters.length === 0)
    fail('bad-import', 'No stat line was found. One looks like "4 goblins: AC 6, HD 1-1, D 1d6".', { field: 'text' });
  const unread = [...passedOver.map(({ line, text }) => ({ line, message: quote(text) })), ...problems];
  for (const { line, message } of unread.sort((a, b) => a.line - b.line))
    draft.log({ type: 'note', on: 'file', text: `Passed over line ${line}: ${message}` });

  for (const { name, groups } of encounters) {
    const bringAll = (id: number | null) => {
      for (const group of groups)
        at({ line: group.line }, () => bring(draft, { enemy: true }, group, id), `Line ${group.line}: `);
    };
    const room = name ?? encounter;
    if (name !== null && findEncounter(draft.encounters, name))
      draft.refuse('name-taken', `${name} is prepared already.`, 'Remove it first, or give the heading another name.');
    if (room === undefined) bringAll(null);
    else addingTo(draft, room, bringAll);
  }
}

export const prepare = (draft: Draft, { text, encounter }: PrepareInput): void =>
  bringPage(draft, readEncounters(text, draft.rules), encounter);

/** `import`, whose file may be a page. */
export function importOrPrepare(draft: Draft, { party, update }: ImportInput): void {
  if (party?.page === undefined) importParty(draft, { party, update });
  else if (update) fail('bad-value', 'Stat lines update nobody. Leave that out, or use a roster.', { field: 'update' });
  else prepare(draft, { text: party.page });
}

/** `add`, whose `stats` may be a whole page. */
export function addOrPrepare(draft: Draft, input: AddInput): void {
  const { stats, encounter, enemy, ...more } = input;
  const page = stats === undefined ? undefined : pageIn(stats, draft.rules);
  if (!page) {
    add(draft, input);
    return;
  }
  const isGiven = ([key, value]: [string, unknown]) => value !== undefined && key !== 'type' && key !== 'force';
  const [field] = Object.entries({ ...more, enemy: enemy ? undefined : enemy }).find(isGiven) ?? [];
  if (field)
    fail('bad-value', `A page of stat lines says all itself, and holds only foes. Leave out ${quote(field)}.`, {
      field,
    });
  bringPage(draft, page, encounter);
}
