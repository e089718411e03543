import { NUMBERS, readLabel, readNumber, readOptional, type Whole } from '../base/values.ts';
import type { ClassRules } from '../rules/class-rules.ts';
import { unknownSpell } from './casting.ts';

export interface SpellCopies {
  readonly name: string;
  readonly level: number;
  readonly copies: number;
}

/** A spell as written in a list, or with its parts already apart. */
export type SpellListing = string | { readonly name: string; readonly level?: number; readonly copies?: number };

/** Reads "Sleep", "Sleep x2", "2x Sleep", and "Frost Lance (level 2)" for a spell level. */
function takeApart(written: string): { name: string; level?: string; copies?: string } {
  let name = readLabel(written, 'spell');
  const cut = (pattern: RegExp) => {
    const found = name.match(pattern);
    if (found) name = name.replace(pattern, '');
    return found?.slice(1).find(Boolean);
  };
  const copies =
    cut(/(?: [x*]|(?: ?×)) ?(\d+)$| ?\([x×] ?(\d+)\)$| ?\((\d+) ?[x×]\)$/i) ?? cut(/^(\d+) ?(?:x |[×*] ?)/i);
  const level = cut(/ ?\((?:level|lvl|l) ?(\d+)\)$/i);
  return { name, level, copies };
}

export function readSpellListing(listing: SpellListing, rules: ClassRules, homebrewLevel?: Whole): SpellCopies {
  const { name, level, copies = 1 } = typeof listing === 'object' && listing ? listing : takeApart(listing);
  const label = readLabel(name, 'spell');
  const known = rules.catalogue.find(label);
  return {
    name: known?.name ?? label,
    level:
      readOptional(level, NUMBERS.spellLevel) ??
      known?.level ??
      readOptional(homebrewLevel, NUMBERS.spellLevel) ??
      unknownSpell(label, rules, 'Write a list like this: Sleep x2, Web, My Own Spell (level 2).'),
    copies: readNumber(copies, NUMBERS.copies),
  };
}

/** The text that `readSpellListing` reads back as the same spell. */
export function formatSpellListing({ name, level, copies }: SpellCopies, rules: ClassRules): string {
  const plain = rules.catalogue.find(name)?.level === level;
  return `${name}${plain ? '' : ` (level ${level})`}${copies === 1 ? '' : ` x${copies}`}`;
}
