import { orError, RolltocastError } from '../../base/errors.ts';
import { counted, listed } from '../../base/text.ts';
import { NUMBERS, readOptional, type Whole } from '../../base/values.ts';
import { idAndName } from '../../combat/field.ts';
import { readSpellList, type SpellListing } from '../../readers/spell-list/list.ts';
import { isNone } from '../../readers/spell-list/parts.ts';
import type { Draft } from '../draft.ts';
import { same } from '../history.ts';
import { lockedSpells, lockName, untilRest } from '../locks.ts';
import { copiesLeft, copiesSpent } from '../resources.ts';
import { readSlots } from '../sheet.ts';
import type { Caster, CasterLock } from '../state.ts';
import { knownSpells } from './belongings.ts';
import { eachCopy, logOverSlots } from './memory.ts';

/** What a file says of a caster's spells. It speaks only for the spells that it names, or with `none` for all. */
export interface Memory {
  readonly spells?: readonly SpellListing[];
  readonly spent?: readonly SpellListing[] | 'none';
  /** The spells of which the file says that no copy is spent. */
  readonly unspent?: readonly SpellListing[];
  readonly locked?: readonly SpellListing[] | 'none';
  /** Any lock but that of one spell until a rest. A number is the rounds that are left. */
  readonly otherLocks?: readonly CasterLock[] | 'none';
  /** By spell level, as slots are written, or `none`. */
  readonly slotsSpent?: string;
  readonly pointsSpent?: Whole;
}

interface Reporter {
  readonly note: (text: string) => void;
  readonly report: (error: RolltocastError, field: keyof Memory) => void;
}

type Remembered = Pick<Caster, 'memorized' | 'spent' | 'locks' | 'pointsSpent' | 'slotsSpent'>;

function givenBack(before: Caster, after: Remembered): string[] {
  const names = after.memorized
    .filter((entry) => copiesSpent(after, entry) < copiesSpent(before, entry))
    .map(({ name }) => name);
  const points = before.pointsSpent - after.pointsSpent;
  const unlocked = before.locks.map(lockName).filter((name) => !after.locks.map(lockName).includes(name));
  const usedAt = (level: number, { slotsSpent }: Remembered) => slotsSpent.filter((each) => each === level).length;
  const slots = [...new Set(before.slotsSpent)].flatMap((level) => {
    const back = usedAt(level, before) - usedAt(level, after);
    return back > 0 ? `${counted(back, 'slot')} of level ${level}` : [];
  });
  return [...new Set([...names, ...unlocked]), ...slots, ...(points > 0 ? [counted(points, 'spell point')] : [])];
}

/** A lock that is there already is not laid again, so an old file adds no time to it. */
function locksAfter(caster: Caster, file: Memory, spells: readonly string[], clock: number): CasterLock[] {
  const isLifted = (lock: CasterLock) =>
    (lockedSpells({ locks: [lock] }).length > 0 ? file.locked : file.otherLocks) === 'none';
  const kind = (lock: CasterLock) => `${lockName(lock)} ${typeof lock.until === 'number' || lock.until}`;
  const kept = caster.locks.filter((lock) => !isLifted(lock));
  const laid = [...spells.map(untilRest), ...(typeof file.otherLocks === 'object' ? file.otherLocks : [])]
    .filter((lock) => !kept.some((each) => kind(each) === kind(lock)))
    .map((lock) => (typeof lock.until === 'number' ? { ...lock, until: clock + lock.until } : lock));
  return [...kept, ...laid];
}

/** Spells of level 0 take no slot, and a file does not count them. */
function slotsAfter({ slotsSpent }: Caster, written: string | undefined): Caster['slotsSpent'] {
  if (written === undefined) return slotsSpent;
  const levels = isNone(written) ? [] : readSlots(written).flatMap((count, i) => Array<number>(count).fill(i + 1));
  return [...slotsSpent.filter((level) => level === 0), ...levels];
}

export function importMemory(draft: Draft, caster: Caster, file: Memory, { note, report }: Reporter): void {
  const rules = draft.rulesOf(caster);
  function reading<T>(field: keyof Memory, read: () => T): T | undefined {
    const result = orError(read);
    return result instanceof RolltocastError ? void report(result, field) : result;
  }
  const list = file.spells && reading('spells', () => readSpellList(file.spells ?? [], rules, knownSpells(caster)));
  const memorized = list?.spells ?? caster.memorized;
  const named = (field: 'spent' | 'unspent' | 'locked') => {
    const listings = file[field];
    if (listings === undefined || listings === 'none' || (file.spells && !list)) return [];
    return reading(field, () => readSpellList(listings, rules, memorized).spells) ?? [];
  };

  const used = [...named('spent'), ...(list?.spent ?? [])];
  const said = new Map([
    ...named('unspent').map(({ name }) => [name, 0] as const),
    ...used.map(({ name, copies }) => [name, copies] as const),
  ]);
  const spent = eachCopy(
    memorized.map((entry) => {
      const copies = said.get(entry.name) ?? (file.spent === 'none' ? 0 : copiesSpent(caster, entry));
      return { ...entry, copies: Math.min(entry.copies, copies) };
    }),
  );
  const memory: Remembered = {
    memorized,
    spent: same(spent.toSorted(), caster.spent.toSorted()) ? caster.spent : spent,
    locks: locksAfter(
      caster,
      file,
      named('locked').map(({ name }) => name),
      draft.clock,
    ),
    slotsSpent: reading('slotsSpent', () => slotsAfter(caster, file.slotsSpent)) ?? caster.slotsSpent,
    pointsSpent: reading('pointsSpent', () => readOptional(file.pointsSpent, NUMBERS.points)) ?? caster.pointsSpent,
  };
  for (const text of list?.notes ?? []) note(text);
  for (const { name, copies } of used) {
    const has = memorized.find((entry) => entry.name === name)?.copies ?? 0;
    if (copies > has) note(`the file has ${copies} of ${name} spent, but only ${has} memorized.`);
  }
  if (Object.entries(memory).every(([field, value]) => same(value, caster[field as keyof Caster]))) return;

  const paying = memorized.find(({ name }) => name === caster.casting?.from);
  if (caster.casting?.from && !(paying && copiesLeft(memory, paying) > 0)) {
    const message = `${caster.name} is casting a spell that this would take away. Finish or cancel it first.`;
    report(new RolltocastError('refused', message), 'spells');
  }
  draft.put(caster, memory);
  draft.log({ type: 'memorized', ...idAndName(caster), spells: memorized });
  const back = givenBack(caster, memory);
  if (back.length > 0) note(`the file gives back ${listed(back, 'and')}.`);
  logOverSlots(draft, caster, memorized);
}
