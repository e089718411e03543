import { readClass } from '../base/game.ts';
import { readList } from '../base/values.ts';
import { readSpellListing, type SpellListing } from '../casting/spell-list.ts';
import { compareFractions } from '../dice/fraction.ts';
import { readRules } from '../rules/rule-set.ts';
import { type OddsInput, odds } from './odds.ts';
import type { Odds } from './tally.ts';

export interface Advice extends Odds {
  readonly spell: string;
  readonly spellLevel: number;
}

/** Ranks spells by their chance of going off, the likeliest first. */
export function advise(spells: readonly SpellListing[], input: Omit<OddsInput, 'spell' | 'spellLevel'>): Advice[] {
  const rules = readRules(input.rules).of(readClass(input.class));
  const byLevel = new Map<number, Odds>();
  return readList(spells, 'spells')
    .map((listing) => readSpellListing(listing, rules))
    .map(({ name, level }) => {
      const known = byLevel.get(level) ?? odds({ ...input, spellLevel: level });
      byLevel.set(level, known);
      return { spell: name, spellLevel: level, ...known };
    })
    .sort((a, b) => compareFractions(b.goesOff, a.goesOff) || compareFractions(a.losesSpell, b.losesSpell));
}
