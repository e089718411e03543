import { fail } from '../base/errors.ts';
import { readName } from '../base/names.ts';
import { counted, fold } from '../base/text.ts';
import { NUMBERS, readList, readNumber } from '../base/values.ts';
import { readSpellListing, type SpellCopies, type SpellListing } from '../casting/spell-list.ts';
import type { ClassRules } from '../rules/class-rules.ts';
import { slotsOf, spellKey, spellTitle } from './caster.ts';
import type { Draft } from './draft.ts';
import type { Caster, Sheet } from './state.ts';

/** One entry for each spell, however often it was named. */
export function readSpells(listings: readonly SpellListing[], rules: ClassRules): SpellCopies[] {
  const spells = new Map<string, SpellCopies>();
  for (const listing of readList(listings, 'spells')) {
    const spell = readSpellListing(listing, rules);
    const key = fold(spell.name);
    const earlier = spells.get(key);
    if (earlier && earlier.level !== spell.level)
      fail('bad-value', `${spell.name} is given at two levels. Choose one.`);
    spells.set(
      key,
      earlier ? { ...earlier, copies: readNumber(earlier.copies + spell.copies, NUMBERS.copies) } : spell,
    );
  }
  return [...spells.values()].filter(({ copies }) => copies > 0);
}

/** The first spell level at which a list holds more than the caster's slots, in words. */
export function overSlots(caster: Sheet, spells: readonly SpellCopies[], rules: ClassRules): string | undefined {
  if (rules.resource !== 'memorized') return undefined;
  const slots = slotsOf(caster, rules);
  for (const { level } of spells) {
    const wanted = spells.reduce((sum, spell) => sum + (spell.level === level ? spell.copies : 0), 0);
    const has = slots[level - 1] ?? 0;
    if (level > 0 && wanted > has)
      return `${caster.name} has ${counted(has, 'slot')} for spells of level ${level}, not ${wanted}.`;
  }
  return undefined;
}

export function memorize(
  draft: Draft,
  input: { readonly name: string; readonly spells: readonly SpellListing[] },
): void {
  const caster = draft.named(input.name);
  const rules = draft.rulesOf(caster);
  const spells = readSpells(input.spells, rules);
  if (caster.casting?.source === 'memory' && rules.resource === 'memorized') {
    draft.refuse(
      `${caster.name} is in the middle of casting ${spellTitle(caster.casting)}.`,
      'Finish or cancel it first.',
    );
  }
  const over = overSlots(caster, spells, rules);
  if (over) draft.refuse(over, "Memorize fewer, or edit the caster's slots.");
  draft.put(caster, { memorized: spells, spent: [] });
  draft.log({ type: 'memorized', name: caster.name, spells });
}

export const restorable = (caster: Caster): string[] => [...new Set([...caster.spent, ...caster.locked])];

/** The referee gives back one spent copy of a spell, or unlocks it. */
export function restore(draft: Draft, input: { readonly name: string; readonly spell: string }): void {
  const caster = draft.named(input.name);
  const rules = draft.rulesOf(caster);
  if (restorable(caster).length === 0) fail('refused', `${caster.name} has no spent or locked spell.`);
  const spell = readName(input.spell, restorable(caster), 'spent spell', { field: 'spell' });
  const locked = caster.locked.filter((name) => spellKey(name, rules) !== spellKey(spell, rules));
  const unlocks = locked.length < caster.locked.length;
  draft.put(caster, unlocks ? { locked } : { spent: caster.spent.toSpliced(caster.spent.indexOf(spell), 1) });
  draft.log({ type: 'restored', name: caster.name, spell });
}
