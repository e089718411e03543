import { formatRange } from '../base/range.ts';
import { listed } from '../base/text.ts';
import { roundsIn, type TimeUnit, wordRounds } from '../base/time.ts';
import { untilWords } from '../campaign/locks.ts';
import type { DiceFormula } from '../dice/dice-formula.ts';
import type { ClassRules } from '../rules/class-rules.ts';
import type { Consequences, GivenRule, LockRule, Time } from '../rules/compile/consequences.ts';
import { isMinus } from '../rules/compile/outcome-words.ts';
import { firstCostOf, laterCostOf, type OutcomeRule } from '../rules/compile/outcomes.ts';
import type { List, RuleText } from '../rules/compile/texts.ts';
import { canComeFirst, factsInUse, partsInUse } from '../rules/in-use.ts';
import { AS_WRITTEN } from '../spells/figures.ts';
import { partsOf } from '../spells/given.ts';
import { DOUBLING, givesWords } from './account.ts';
import { type Chart, chartOf, rowsSaid, said } from './chart.ts';
import { titleOf } from './check-charts.ts';
import { amountWords, formulaWords, textWords } from './formula.ts';

const RESOURCE_WORDS = {
  memorized: { note: 'Spells are memorized.', spend: 'spent', keep: 'kept' },
  points: { note: undefined, spend: 'costs points', keep: 'free' },
  slots: {
    note: 'Any spell can be cast while a slot of its level is left.',
    spend: 'uses a slot',
    keep: 'keeps the slot',
  },
  'at-will': { note: 'Spells are cast at will.', spend: undefined, keep: undefined },
};

const LOCKED = { spell: 'locked', level: 'its spell level locked', all: 'all magic locked' };
const times = (count: DiceFormula, noun: string) => {
  const words = amountWords(count, Infinity);
  return `${words} ${noun}${words === '1' ? '' : 's'}`;
};

const unitWords = (unit: TimeUnit) => (unit === 'turn' ? 'dungeon turn' : unit);
const spanWords = ({ count, unit }: Time) => times(count, unitWords(unit));

export const castingTimeWords = ({ count, unit }: NonNullable<ClassRules['castingTime']>): string =>
  count.kind === 'number' ? wordRounds(roundsIn(count.value, unit)) : `(${formulaWords(count)}) ${unitWords(unit)}s`;

const lockWords = ({ what, until }: LockRule) =>
  `${LOCKED[what]} ${typeof until === 'string' ? untilWords(until) : `for ${spanWords(until)}`}`;

const lastsWords = ({ lasts }: GivenRule) => (typeof lasts === 'object' ? spanWords(lasts) : lasts);

/** The cost that is told of an outcome, or of `always`. One that only follows another, or waits, tells only its own. */
export function costTold(rule: OutcomeRule | Consequences, rules: ClassRules): OutcomeRule['cost'] {
  if (!('name' in rule)) return rule.points && 'spend';
  return rule.timing !== 'next-round' && canComeFirst(rules, rule.name) ? firstCostOf(rule) : laterCostOf(rule);
}

export function costPhrases(rule: Consequences, rules: ClassRules): string[] {
  const { points, hp, lock } = rule;
  const cost = costTold(rule, rules);
  const spending =
    cost === 'spend' && points ? `costs ${times(points, 'point')}` : cost && RESOURCE_WORDS[rules.resource][cost];
  return said([
    !(lock && cost === 'keep') && spending,
    hp && `costs ${times(hp, 'hit point')}`,
    lock && lockWords(lock),
  ]);
}

/** Outcomes with the same words share a row. */
function gathered(rows: readonly (readonly [string, string])[]): Chart['rows'] {
  const texts = new Set(rows.map(([, text]) => text).filter(Boolean));
  return [...texts].map((text) => {
    const labels = rows.filter((row) => row[1] === text).map(([label], i) => (i > 0 ? label.toLowerCase() : label));
    return [labels.join(', '), text];
  });
}

/** What is said of each outcome in use, and then of every casting. */
const outcomeRows = (rules: ClassRules, say: (rule: Consequences) => string): Chart['rows'] => [
  ...gathered(partsInUse(rules).outcomes.map((rule) => [rule.words.label, say(rule)])),
  ...rowsSaid([['Every casting', say(rules.always)]]),
];

export function costChart(rules: ClassRules): Chart {
  const { resource, points, requires, castingTime } = rules;
  return {
    title: 'What it costs',
    notes: said([
      points
        ? `Spell points: ${formulaWords(points.pool)}. A spell costs ${formulaWords(points.cost)}.`
        : RESOURCE_WORDS[resource].note,
      resource === 'memorized' &&
        factsInUse(rules).includes('memorized') &&
        'One that is not can be cast too, and spends no copy.',
      castingTime && `A casting takes ${castingTimeWords(castingTime)}, and can be interrupted meanwhile.`,
      requires && `A spell can be cast only if ${formulaWords(requires)}.`,
      resource !== 'at-will' && 'A spell book loses nothing.',
    ]),
    rows: outcomeRows(rules, (rule) => costPhrases(rule, rules).join('; ')),
  };
}

export function followWords(
  { changes, gives, text, list, check, choose, also }: Consequences,
  rules: ClassRules,
): string {
  const labelOf = (name: string) => {
    const { words, timing, isCumulative } = rules.outcomes.get(name) as OutcomeRule;
    return timing && !isCumulative ? `${words.label} instead` : words.label;
  };
  const next = rules.checks.find(({ name }) => name === check);
  const sentences = said([
    ...changes.map(({ counter, by, sets }) => {
      const amount = amountWords(by);
      if (sets) return `${counter.label} becomes ${amount}.`;
      const falls = by.outline.kind === 'unary' && amount.startsWith('-');
      return `${counter.label}: ${falls ? `subtract ${amount.slice(1)}` : `add ${amount}`}.`;
    }),
    gives && givesWords(partsOf(gives.given, '', AS_WRITTEN), lastsWords(gives)),
    text && textWords(text),
    list && !list.isPrompt && `Roll on ${list.label}.`,
    ...also.map(
      ({ outcome, condition }) => `${condition ? `If ${amountWords(condition)}` : 'Also'}: ${labelOf(outcome)}.`,
    ),
    next && `Then: ${titleOf(next.check)}.`,
    choose.length > 0 && `The player chooses: ${listed(choose.map(labelOf))}.`,
  ]);
  return sentences.join(' ');
}

export function boostCharts({ boost, words }: OutcomeRule, { options }: ClassRules): Chart[] {
  if (!boost) return [];
  const { levels, missiles, double } = boost;
  const more =
    missiles === 'margin'
      ? `a missile for each point into the ${words.label.toLowerCase()} totals, at least 1`
      : missiles && `${amountWords(missiles, Infinity)} more`;
  const rows = rowsSaid([
    [
      'Grows with level',
      levels &&
        `${amountWords(levels, Infinity)} ${isMinus(levels.written) ? 'to its caster level' : 'more caster levels'}`,
    ],
    ['Fires missiles', more && `${more}${levels && options.missileStacks ? ', and the levels' : ''}`],
    [levels || missiles ? 'Any other' : 'The spell gets', double && DOUBLING],
    ['No change', 'the referee chooses'],
  ]);
  return chartOf(words.label, rows);
}

export const followRows = (rules: ClassRules): Chart['rows'] => outcomeRows(rules, (rule) => followWords(rule, rules));

export const outcomeCharts = (rules: ClassRules): Chart[] => [
  costChart(rules),
  ...chartOf('What follows', followRows(rules)),
  ...partsInUse(rules).outcomes.flatMap((rule) => boostCharts(rule, rules)),
];

export const listName = ({ label, isPrompt }: List): string => (isPrompt ? `${label.replace(/s$/, '')} ideas` : label);

export const listRows = ({ lookup, entries }: List): Chart['rows'] =>
  lookup.steps.map((step) => [formatRange(step), textWords(entries[step.value] as RuleText)]);

export const listCharts = (rules: ClassRules): Chart[] =>
  partsInUse(rules).lists.flatMap((list) => chartOf(`${listName(list)} (${amountWords(list.dice)})`, listRows(list)));
