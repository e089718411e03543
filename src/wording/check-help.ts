import { fold, titled } from '../base/text.ts';
import type { Check } from '../rules/checks/check.ts';
import type { ClassRules } from '../rules/class-rules.ts';
import { type Chart, rowsSaid } from './chart.ts';
import { bonusCharts, rankCharts } from './check-charts.ts';
import { lookupCharts } from './value-charts.ts';

const BONUS_MEANINGS = new Map([
  ['hair', "Some of the target's hair, in the caster's hands."],
  ['blood', "Some of the target's blood, in the caster's hands."],
  ['truename', "The target's secret name, which the caster has learnt."],
  ['ownblood', 'Hit points that the caster gives up for this casting.'],
]);

const ARCANA = "The caster's score in the skill of magical lore. Leave it out if your game has no such skill.";

function rankMeaning({ ranks }: ClassRules): string {
  const names = [...ranks.keys()].map(titled);
  const span = names.length > 1 ? `, from ${names[0]} up to ${names.at(-1)}` : '';
  return `How far a caster has trained in Combat Casting${span}. The referee sets it. The lowest rank is still a rank.`;
}

/** What someone who rolls this check by hand must look up: its tables, and its unusual words. */
export function helpWith(check: Check, rules: ClassRules): { tables: Chart[]; meanings: Chart['rows'] } {
  const formulas = [...check.terms, ...check.target].map(({ value }) => value);
  const ranks = rankCharts(check, rules);
  const bonuses = check.kind === 'casting' ? bonusCharts(rules) : [];
  return {
    tables: [...lookupCharts(rules, formulas), ...ranks, ...bonuses],
    meanings: rowsSaid([
      ['Rank', ranks.length > 0 && rankMeaning(rules)],
      ['Knowledge Arcana', check.reads.includes('arcana') && ARCANA],
      ...bonuses.flatMap(({ rows }) => rows.map(([name]) => [name, BONUS_MEANINGS.get(fold(name))] as const)),
    ]),
  };
}
