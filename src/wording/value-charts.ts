import { countUp, formatRange } from '../base/range.ts';
import { capitalized, fold, signed, spaced } from '../base/text.ts';
import { NUMBERS } from '../base/values.ts';
import { type Expression, partsOf } from '../dice/expression.ts';
import type { ClassRules } from '../rules/class-rules.ts';
import type { Counter } from '../rules/compile/own-values.ts';
import { formulasInUse } from '../rules/in-use.ts';
import { type Chart, chartOf, said } from './chart.ts';
import { amountWords, formulaWords } from './formula.ts';

/** The tables that these formulas look up. */
export function lookupCharts(rules: ClassRules, formulas: readonly Expression[] = formulasInUse(rules)): Chart[] {
  const used = new Set(formulas.flatMap(partsOf).map((part) => part.kind === 'table' && part.table));
  return rules.tables
    .filter((table) => used.has(table))
    .map(({ name, steps }) => ({
      title: capitalized(spaced(name)),
      notes: [],
      rows: steps.map((step) => [
        formatRange(step),
        /bonus|modifier/i.test(name) ? signed(step.value) : String(step.value),
      ]),
    }));
}

/** Formulas go by the name, so it is given where the label hides it. */
const called = ({ name, label }: { name: string; label: string }) =>
  fold(name) === fold(label) ? label : `${label} (${spaced(name)})`;

const PER = { caster: undefined, spell: 'one for each spell', 'spell-level': 'one for each spell level' };
const RESET = {
  round: 'starts again each round',
  fight: 'starts again after a fight',
  rest: 'starts again after a rest',
  never: 'only the referee puts it back',
};

const counterWords = ({ per, start, min, max, reset, recover }: Counter) =>
  said([
    PER[per],
    `starts at ${amountWords(start)}`,
    min && `at least ${formulaWords(min)}`,
    max && `at most ${formulaWords(max)}`,
    recover ? `a rest moves it ${formulaWords(recover)} back` : RESET[reset],
  ]).join('; ');

export const ownValueCharts = ({ own: { scores, choices, counters } }: ClassRules): Chart[] => [
  ...chartOf(
    'Scores',
    scores.map((score) => [
      called(score),
      `${score.min} to ${score.max}${score.usual === undefined ? '' : `; ${score.usual} unless given`}`,
    ]),
  ),
  ...chartOf(
    'The player picks',
    choices.map((choice) => [
      called(choice),
      `${formulaWords(choice.min)} to ${formulaWords(choice.max)}; ${formulaWords(choice.usual)} unless given`,
    ]),
  ),
  ...chartOf(
    'Counters',
    counters.map((counter) => [called(counter), counterWords(counter)]),
  ).map((chart) => ({ ...chart, formulas: chart.rows.map(([label, text]) => `${label}: ${text}.`) })),
];

/** A rule file's own table of slots. The published ones are in the rule books. */
export function slotCharts({ slotsAt, hasPublishedSlots }: ClassRules): Chart[] {
  if (!slotsAt || hasPublishedSlots) return [];
  const at = (level: number) => slotsAt(level).join(', ') || 'none';
  const starts = countUp(1, NUMBERS.level.max).filter((level) => level === 1 || at(level) !== at(level - 1));
  const rows = starts.map((min, i) => [formatRange({ min, max: (starts[i + 1] ?? Infinity) - 1 }), at(min)] as const);
  return chartOf('Slots', rows, ['By caster level, from 1st-level spells up.']);
}
