import { capitalized, quote, spaced } from '../base/text.ts';
import type { Check } from '../rules/checks/check.ts';
import type { ClassRules } from '../rules/class-rules.ts';
import { dataFor } from '../rules/compile/class.ts';
import type { Consequences } from '../rules/compile/consequences.ts';
import { SAYS } from '../rules/compile/outcome-words.ts';
import type { OutcomeRule } from '../rules/compile/outcomes.ts';
import { partsInUse } from '../rules/in-use.ts';
import type { WholeClassData } from '../rules/read/data.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { CHECK_WORDS } from './account.ts';
import { type Chart, said } from './chart.ts';
import {
  bonusCharts,
  checkLines,
  NO_CHECK_WORDS,
  rankRows,
  rowsInForce,
  rowWords,
  titleOf,
  triggerWords,
  wordsIn,
} from './check-charts.ts';
import { amountWords } from './formula.ts';
import {
  boostCharts,
  castingTimeWords,
  costPhrases,
  costTold,
  followWords,
  listName,
  listRows,
} from './outcome-charts.ts';
import { lookupCharts, ownValueCharts } from './value-charts.ts';

// All that a rule set says of one class, as short phrases that can be compared with another set's.

export interface Fact {
  readonly topic: string;
  readonly phrases: readonly string[];
  /** The first phrase that fits decides. */
  readonly isOrdered?: boolean;
}

/** With the key by which it is matched in the other set. */
type Keyed = [string, Fact];

const fact = (topic: string, phrases: readonly string[], key = topic): Keyed => [key, { topic, phrases }];

const asPhrase = (sentence: string) => sentence.charAt(0).toLowerCase() + sentence.slice(1).replace(/\.$/, '');
const rowPhrases = (rows: Chart['rows']) => rows.map(([label, text]) => `${label} → ${text.replace(/\.$/, '')}`);
const chartFacts = (charts: readonly Chart[]) => charts.map(({ title, rows }) => fact(title, rowPhrases(rows)));

/** Any part of a rule file, such as "level 3, range 1 mile". */
function plainly(value: unknown): string {
  if (typeof value !== 'object' || value === null)
    return value === true ? 'yes' : value === false ? 'no' : String(value);
  return (Array.isArray(value) ? value.map(plainly) : phrasesOf(value)).join(', ');
}

const phrasesOf = (value: unknown): string[] =>
  typeof value !== 'object' || value === null || Array.isArray(value)
    ? [plainly(value)]
    : Object.entries(value).map(([key, inner]) => `${key} ${plainly(inner)}`);

const consequencePhrases = (rule: Consequences, rules: ClassRules, inPlay: ClassRules) =>
  [...costPhrases(rule, inPlay), ...followWords(rule, rules).split(/\.(?: |$)/)].filter(Boolean);

function outcomeFact(rule: OutcomeRule, data: WholeClassData, rules: ClassRules, inPlay: ClassRules): Keyed {
  const { name, timing, lock, list, words } = rule;
  const cost = costTold(rule, inPlay);
  const { label, says, verb, tone } = data.outcomes[name] ?? {};
  const phrases = said([
    timing && `the spell ${SAYS[timing]}`,
    ...consequencePhrases(rule, rules, inPlay),
    inPlay.resource === 'at-will' && cost === 'keep' && timing === 'none' && !lock && 'a scroll is kept',
    rule.isCumulative && 'keeps the consequences of the outcome that it replaces',
    list?.isPrompt && 'offers a fumble idea',
    ...boostCharts(rule, rules).flatMap(({ rows }) => rowPhrases(rows).map(asPhrase)),
    ...[label, says, verb].map((text) => text && `told as ${quote(text)}`),
    tone && `coloured as ${tone}`,
  ]);
  return fact(words.label, phrases, `outcome ${name}`);
}

function checkFacts(key: string, check: Check, more: readonly string[] = []): Keyed[] {
  const named = check.label && check.kind !== 'own' ? [`called ${quote(check.label)}`] : [];
  const rows = rowsInForce(check).map((row) => `${rowWords(row)} → ${wordsIn(check, row.outcome).label}`);
  return [
    fact(titleOf(check), [...[...checkLines(check), ...more].map(asPhrase), ...named], key),
    [`${key} rows`, { topic: `${titleOf(check)} chart`, phrases: rows, isOrdered: true }],
  ];
}

const TOPICS: Readonly<Record<string, string>> = {
  requires: 'What casting requires',
  resource: 'Paying for spells',
  unrolled: 'A spell that needs no roll',
  points: 'Spell points',
  slots: 'Spell slots',
  catalogue: 'The published spells',
};

/** These are no part of a class's rules, or are told along with another key. */
// biome-ignore format: a list
const TOLD_ELSEWHERE = ['name', 'description', 'options', 'classes', 'like', 'prayer', 'costs', 'fumbles', 'ownBlood', 'extraLevels', 'scores', 'choices'];

/** Only what bears on `inPlay` is said of outcomes. A key that has no words of its own here is told as the file has it. */
export function factsOf(set: RuleSet, casterClass: string, inPlay: ClassRules): Map<string, Fact> {
  const rules = set.of(casterClass);
  const { data } = dataFor(set.data, rules.class);
  const { casting, whenHit, always } = rules;
  const noCheck = asPhrase(whenHit === 'verdict' ? NO_CHECK_WORDS.prayer : NO_CHECK_WORDS.none);
  const worded: Partial<Record<string, Keyed[]>> = {
    casting: casting ? checkFacts('casting', casting) : [fact(CHECK_WORDS.casting, ['no roll'], 'casting')],
    interruption: typeof whenHit === 'object' ? checkFacts('hit', whenHit) : [fact('When hit', [noCheck], 'hit')],
    checks: partsInUse(rules).checks.flatMap((own) =>
      checkFacts(`check ${own.name}`, own.check, [triggerWords(own, rules)]),
    ),
    outcomes: partsInUse(inPlay)
      .outcomes.flatMap(({ name }) => rules.outcomes.get(name) ?? [])
      .map((rule) => outcomeFact(rule, data, rules, inPlay)),
    always: [fact('Every casting', consequencePhrases(always, rules, inPlay))],
    castingTime: [fact('Casting time', rules.castingTime ? [castingTimeWords(rules.castingTime)] : [])],
    tables: chartFacts(lookupCharts(rules)),
    counters: chartFacts(ownValueCharts(rules)),
    ranks: [fact('Ranks', rowPhrases(rankRows(rules)))],
    bonuses: chartFacts(bonusCharts(rules)),
    lists: partsInUse(rules).lists.map((list) =>
      fact(listName(list), [`roll ${amountWords(list.dice)}`, ...rowPhrases(listRows(list))], `list ${listName(list)}`),
    ),
    spells: Object.entries(data.spells).map(([name, spell]) => fact(name, phrasesOf(spell), `spell ${name}`)),
  };
  const keys = [...new Set([...Object.keys(worded), ...Object.keys(data)])].filter(
    (key) => !TOLD_ELSEWHERE.includes(key),
  );
  return new Map(
    keys.flatMap(
      (key) => worded[key] ?? [fact(TOPICS[key] ?? capitalized(spaced(key)), phrasesOf(Reflect.get(data, key)))],
    ),
  );
}
