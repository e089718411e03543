import { ifKnown, orError, RolltocastError } from '../../base/errors.ts';
import { listed } from '../../base/text.ts';
import { examineSpellList, type ScrollList, type SpellListing } from '../../readers/spell-list/list.ts';
import { isNone } from '../../readers/spell-list/parts.ts';
import type { SetInput } from '../../turn/input/set.ts';
import type { Draft } from '../draft.ts';
import type { Caster } from '../state.ts';
import { knownSpells, logBelongings, scrollsIn } from './belongings.ts';
import { setCounters } from './settings.ts';

/** What a file says that a caster owns. Each list is the whole of it. */
export interface Belongings {
  readonly book?: readonly SpellListing[];
  readonly scrolls?: readonly SpellListing[];
  readonly damagedScrolls?: readonly SpellListing[];
}

type Note = (text: string) => void;
type Owned = { readonly name: string; readonly level: number; readonly damaged?: boolean };

/** These of `all` that `others` does not match, one for one. */
function beyond<T extends Owned>(all: readonly T[], others: readonly T[]): T[] {
  const key = ({ name, level, damaged }: T) => `${name} ${level} ${damaged}`;
  const left = others.map(key);
  return all.filter((each) => {
    const at = left.indexOf(key(each));
    if (at >= 0) left.splice(at, 1);
    return at < 0;
  });
}

const namesOf = (owned: readonly Owned[]) =>
  listed(
    owned.map(({ name, damaged }) => (damaged ? `${name} (damaged)` : name)),
    'and',
  );

export function importBelongings(
  draft: Draft,
  caster: Caster,
  file: Belongings & { readonly spells?: readonly SpellListing[] },
  { isNew, note }: { readonly isNew: boolean; readonly note: Note },
): void {
  if (!file.book && !file.scrolls && !file.damagedScrolls) return;
  const rules = draft.rulesOf(caster);
  const known = [...knownSpells(caster), ...(ifKnown(() => examineSpellList(file.spells ?? [], rules).spells) ?? [])];
  // These cells also hold remarks, and scrolls that are no spells, so a fault does not stop the import.
  function read(listings: readonly SpellListing[] | undefined, where: string) {
    const list = listings && orError(() => examineSpellList(listings, rules, known));
    const faults = list instanceof RolltocastError ? [list] : (list?.faults ?? []);
    for (const { message } of faults) note(`passed over in the ${where}: ${message}`);
    if (!list || list instanceof RolltocastError) return undefined;
    for (const text of list.notes) note(text);
    return list.spells.length > 0 || listings.every((each) => typeof each === 'string' && isNone(each))
      ? list
      : undefined;
  }
  const held = (list: ScrollList | undefined, allDamaged: boolean) => list && scrollsIn(list, allDamaged);

  const book = read(file.book, 'spell book')?.spells.map(({ name, level }) => ({ name, level })) ?? caster.book;
  const [some, damaged] = [
    held(read(file.scrolls, 'scrolls'), false),
    held(read(file.damagedScrolls, 'scrolls'), true),
  ];
  const scrolls = [...(some ?? caster.scrolls.filter((scroll) => !damaged || !scroll.damaged)), ...(damaged ?? [])];

  const [learnt, forgotten] = [beyond(book, caster.book), beyond(caster.book, book)];
  const [gained, lost] = [beyond(scrolls, caster.scrolls), beyond(caster.scrolls, scrolls)];
  if (learnt.length + forgotten.length > 0) draft.put(caster, { book });
  if (gained.length + lost.length > 0) draft.put(caster, { scrolls });
  logBelongings(draft, caster, 'book', learnt, true);
  logBelongings(draft, caster, 'book', forgotten, false);
  logBelongings(draft, caster, 'scroll', gained, true);
  logBelongings(draft, caster, 'scroll', lost, false);
  if (forgotten.length > 0) note(`the file takes ${namesOf(forgotten)} out of the spell book.`);
  if (lost.length > 0) note(`the file takes away scrolls: ${namesOf(lost)}.`);
  if (gained.length > 0 && !isNew) note(`the file gives scrolls that are not held now: ${namesOf(gained)}.`);
}

/** Each by itself: one may be kept for a spell that the caster no longer has. */
export function importCounters(draft: Draft, caster: Caster, set: SetInput, note: Note): void {
  for (const [name, value] of Object.entries(set)) {
    if (caster.counters[name] === Number(value)) continue;
    const error = orError(() => setCounters(draft, caster, { [name]: value }));
    if (error instanceof RolltocastError) note(`the counter ${name} is passed over: ${error.message}`);
  }
  const { counters } = draft.current(caster);
  for (const [key, was] of Object.entries(caster.counters))
    if (counters[key] !== was) note(`the file changes ${key} from ${was} to ${counters[key] ?? 'its start'}.`);
}
