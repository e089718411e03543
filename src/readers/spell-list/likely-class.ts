import { ifKnown } from '../../base/errors.ts';
import type { CasterClass } from '../../base/game.ts';
import type { ClassRules } from '../../rules/class-rules.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import { examineSpellList, type SpellListing } from './list.ts';

/** A cleric, or the class that is like one, if most of the spells are only on that list. */
export function classBySpells(listings: readonly SpellListing[], rules: RuleSet): CasterClass | undefined {
  if (listings.length === 0) return undefined;
  const classes = rules.classes.map((name) => rules.of(name));
  const divine = classes.find(({ base }) => base === 'cleric') ?? rules.of();
  const arcane = classes.find(({ base }) => base !== 'cleric') ?? divine;
  const list = ifKnown(() => examineSpellList(listings, arcane));
  if (!list || list.spells.length === 0) return undefined;
  const lacking = ({ catalogue }: ClassRules, other: string) =>
    list.spells.filter((spell) => catalogue.find(spell.name)?.list === other).length;
  return (lacking(arcane, 'divine') > lacking(divine, 'arcane') ? divine : arcane).class;
}
