import { listed, spaced } from '../base/text.ts';
import type { ClassRules } from '../rules/class-rules.ts';
import { resultLines } from '../rules/compile/spell-facts.ts';
import { type RuleSet, type Rules, readRules } from '../rules/rule-set.ts';
import { BUILT_IN } from '../rules/shipped/built-in.ts';
import { isAlike } from '../rules/shipped/true-name.ts';
import type { Spell } from '../spells/catalogue.ts';
import { fill } from '../spells/phrase.ts';
import { templateOf } from '../spells/template.ts';
import { byClass } from './by-class.ts';
import { type Chart, chartOf, said } from './chart.ts';
import { bonusCharts, castingCharts, hitCharts, ownCheckCharts } from './check-charts.ts';
import { listCharts, outcomeCharts } from './outcome-charts.ts';
import { lookupCharts, ownValueCharts, slotCharts } from './value-charts.ts';

const spellCharts = (title: string, spells: readonly Spell[]): Chart[] =>
  chartOf(
    title,
    spells.map((spell) => [
      `${spell.name} (level ${spell.level})`,
      said([
        fill(templateOf(spell)) || undefined,
        ...resultLines(spell),
        ...Object.entries(spell.set ?? {}).map(([name, value]) => `${spaced(name)} ${value}`),
      ]).join('; '),
    ]),
  );

const classCharts = (rules: ClassRules): Chart[] => [
  ...castingCharts(rules),
  ...ownValueCharts(rules),
  ...lookupCharts(rules),
  ...bonusCharts(rules),
  ...hitCharts(rules),
  ...ownCheckCharts(rules),
  ...outcomeCharts(rules),
  ...slotCharts(rules),
  ...spellCharts(
    'Extra spells',
    rules.catalogue.spells.filter((spell) => spell.list === 'house'),
  ),
  ...spellCharts('Changed spells', rules.changedSpells),
  ...listCharts(rules),
];

/** The charts in force: the usual class's, then whatever differs for other classes. */
export function chartsOf(set: Rules): Chart[] {
  const rules = readRules(set);
  return byClass([rules], (name) => classCharts(rules.of(name))).map(({ said: chart, classes }) =>
    classes.includes(rules.of().class) ? chart : { ...chart, title: `${chart.title} (${listed(classes, 'and')})` },
  );
}

/** Every sum that the rule set makes, and each counter, a line each. */
export const formulaLines = (rules: RuleSet): string[] =>
  chartsOf(rules).flatMap(({ title, formulas = [] }) =>
    formulas.length > 0 ? [`${title}: ${formulas.join(' ')}`] : [],
  );

/** Credit for those of `hybrid`'s two rules that a rule set keeps, in whole or in part. */
export function creditsFor({ data }: RuleSet): string[] {
  const keeps = (section: 'casting' | 'interruption', ...keys: ('rows' | 'terms' | 'target')[]) => {
    const [own, usual] = [data[section], BUILT_IN.hybrid[section]];
    return own !== 'none' && usual !== 'none' && keys.some((key) => isAlike(own[key], usual[key]));
  };
  return said([
    keeps('casting', 'rows', 'terms') && 'Casting roll: Jeff Rients.',
    keeps('interruption', 'rows', 'target') && 'Combat Casting: a BECMI house rule, author unknown.',
  ]);
}
