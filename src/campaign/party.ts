import { fail, orError, RolltocastError } from '../base/errors.ts';
import { fold, quote } from '../base/text.ts';
import { NUMBERS, readOptional, type Whole } from '../base/values.ts';
import type { SpellCopies, SpellListing } from '../casting/spell-list.ts';
import { copiesLeft, copiesSpent } from './caster.ts';
import { type Draft, keyOf, nameKey } from './draft.ts';
import { same } from './history.ts';
import { overSlots, readSpells } from './memory.ts';
import { enlist, limitCasters, nextId, readSheet, revise, type SheetInput } from './sheet.ts';
import type { Caster } from './state.ts';

/** A caster as a file describes them. */
export interface Recruit {
  /** What the file has no field for is undefined, and stays as it was. */
  readonly sheet: SheetInput;
  /** Stand-ins for what the file lacks, used for a new caster only, each with a note that says so. */
  readonly assumed?: readonly { readonly sheet: Partial<SheetInput>; readonly note: string }[];
  readonly spells?: readonly SpellListing[];
  readonly spent?: readonly SpellListing[];
  readonly locked?: readonly SpellListing[];
  readonly pointsSpent?: Whole;
  /** The file has one figure for hit points. If that is the caster's maximum, their wounds stay. */
  readonly oneHpFigure?: boolean;
  readonly row?: number;
}

export interface Party {
  readonly recruits: readonly Recruit[];
  /** The file's own name for each field, for errors. */
  readonly columns?: Readonly<Record<string, string>>;
  /** What was passed over or missing. */
  readonly notes: readonly string[];
}

function memoryOf(draft: Draft, caster: Caster, recruit: Recruit, reading: <T>(field: string, read: () => T) => T) {
  const rules = draft.rulesOf(caster);
  const { spells, spent, locked, pointsSpent } = recruit;
  const memorized = spells ? reading('spells', () => readSpells(spells, rules)) : caster.memorized;
  const used: SpellCopies[] = spent
    ? reading('spent', () => readSpells(spent, rules))
    : memorized.map((entry) => ({ ...entry, copies: copiesSpent(caster, entry) }));
  const spentNames = memorized.flatMap(({ name, copies }) =>
    Array<string>(Math.min(copies, used.find((entry) => fold(entry.name) === fold(name))?.copies ?? 0)).fill(name),
  );
  return {
    memorized,
    spent: same(spentNames.toSorted(), caster.spent.toSorted()) ? caster.spent : spentNames,
    locked: locked ? reading('locked', () => readSpells(locked, rules)).map(({ name }) => name) : caster.locked,
    pointsSpent: reading('pointsSpent', () => readOptional(pointsSpent, NUMBERS.points)) ?? caster.pointsSpent,
  };
}

/** Adds the casters who are new and updates the rest, all or nothing. */
export function importParty(draft: Draft, { party }: { readonly party: Party }): void {
  if (!party?.recruits) fail('bad-value', 'Give a party that parseParty made.', { field: 'party' });
  const present = new Map(draft.casters.map((caster) => [keyOf(caster), caster]));
  const rows = new Map<string, string>();
  let id = nextId(draft);
  for (const recruit of party.recruits) {
    const reading = <T>(usual: string | undefined, read: () => T): T => {
      const result = orError(read);
      if (!(result instanceof RolltocastError)) return result;
      const field = usual ?? result.where.field ?? '';
      const column = party.columns?.[field] ?? (field === 'maxHp' ? party.columns?.hp : undefined);
      const place = recruit.row ? `Row ${recruit.row}` : quote(recruit.sheet.name);
      return fail('bad-import', `${place}${column ? `, column ${quote(column)}` : ''}: ${result.message}`, {
        line: recruit.row,
        column,
      });
    };
    const key = reading('name', () => {
      const name = nameKey(recruit.sheet.name);
      if (rows.has(name)) fail('bad-import', `${quote(recruit.sheet.name)} is also in ${rows.get(name)}. Rename one.`);
      return name;
    });
    rows.set(key, recruit.row ? `row ${recruit.row}` : 'another actor');
    const old = present.get(key);
    const assumed = old ? [] : (recruit.assumed ?? []);
    const wounds = recruit.oneHpFigure && Number(recruit.sheet.hp) === old?.maxHp ? { hp: undefined } : {};
    const stated = Object.fromEntries(Object.entries(recruit.sheet).filter(([, value]) => value !== undefined));
    const input: SheetInput = Object.assign({}, ...assumed.map(({ sheet }) => sheet), stated, wounds);
    const sheet = reading(undefined, () => readSheet(input, draft.rules, old));
    const caster = old ? reading(undefined, () => revise(draft, old, sheet)) : enlist(draft, sheet, id++);
    for (const { note } of assumed) draft.log({ type: 'note', text: `${sheet.name}: ${note}` });

    const memory = memoryOf(draft, caster, recruit, reading);
    if (Object.entries(memory).every(([field, value]) => same(value, caster[field as keyof Caster]))) continue;
    const paying = memory.memorized.find(({ name }) => name === caster.casting?.from);
    if (caster.casting?.from && !(paying && copiesLeft({ ...caster, ...memory }, paying) > 0)) {
      reading('spells', () =>
        fail('refused', `${caster.name} is casting a spell that this would take away. Finish or cancel it first.`),
      );
    }
    draft.put(caster, memory);
    draft.log({ type: 'memorized', name: caster.name, spells: memory.memorized });
    const over = overSlots(caster, memory.memorized, draft.rulesOf(caster));
    if (over) draft.log({ type: 'note', text: `${over} All are kept.` });
  }
  limitCasters(draft.casters.length);
}
