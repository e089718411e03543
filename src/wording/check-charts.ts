import { listed, signed, sumWords, titled } from '../base/text.ts';
import { varies } from '../dice/dice-formula.ts';
import { evaluate } from '../dice/evaluate.ts';
import { type Expression, namesIn } from '../dice/expression.ts';
import type { Check } from '../rules/checks/check.ts';
import { directionOf, sayTheDirection, takesBonuses } from '../rules/checks/direction.ts';
import { isOpen, type Row } from '../rules/checks/rows.ts';
import type { ClassRules } from '../rules/class-rules.ts';
import type { OwnCheck } from '../rules/compile/own-checks.ts';
import { partsInUse } from '../rules/in-use.ts';
import type { Options } from '../rules/options.ts';
import type { Direction } from '../rules/read/keywords.ts';
import { checkWhenHit } from '../turn/interruption.ts';
import { checkTitle, REASON_WORDS } from './account.ts';
import { type Chart, chartOf, said } from './chart.ts';
import { amountWords, boundsWords, formulaWords, termWords } from './formula.ts';
import { optionMeaning } from './options.ts';
import { type OutcomeWords, outcomeWords } from './outcomes.ts';

/** Rows that an option has switched off are left out. */
export const rowsInForce = ({ rows }: Check): Row[] =>
  rows.filter(({ condition }) => !condition || namesIn(condition).length > 0 || evaluate(condition, {}));

export const rowCondition = ({ condition }: Row): Expression | undefined =>
  condition && namesIn(condition).length > 0 ? condition : undefined;

export const titleOf = ({ label, kind }: Check): string => checkTitle({ label, check: kind });

export function wordsIn(check: Check, outcome: string): Omit<OutcomeWords, 'mark'> {
  const words = check.outcomes.get(outcome)?.words ?? outcomeWords(outcome, { check: check.kind });
  return outcome === 'saved' ? { ...words, says: 'no spell now' } : words;
}

export function rowWords(row: Row): string {
  const condition = rowCondition(row);
  const tests = [
    !isOpen(row.natural) && `natural ${boundsWords(row.natural)}`,
    !isOpen(row.total) && `${isOpen(row.natural) ? '' : 'total '}${boundsWords(row.total)}`,
    condition && `if ${formulaWords(condition)}`,
  ];
  return said(tests).join(', ') || 'anything else';
}

export const hasDice = ({ dice }: Check): boolean => dice.written !== '0';

/** Whether a casting's bonuses go to this place in the check. */
export const putsBonuses = (check: Check, place: Direction): boolean =>
  check.kind === 'casting' && takesBonuses(check) && directionOf(check) === place;

export function checkFormulas(check: Check): string[] {
  const bonuses = (place: Direction, words = 'bonuses') => (putsBonuses(check, place) ? [words] : []);
  const dice = hasDice(check) ? [varies(check.dice) ? amountWords(check.dice) : check.dice.written] : [];
  const sum = sumWords([...dice, ...check.terms.map(termWords), ...bonuses('add'), ...bonuses('subtract', '-bonuses')]);
  const target = sumWords([...check.target.map(termWords), ...bonuses('target')]);
  return said([
    sum !== '' && `${hasDice(check) ? 'Roll' : 'Total ='} ${sum}.`,
    check.target.length > 0 && `Target = ${target}.`,
  ]);
}

/** When a check is made at all, and when its dice are rolled twice. */
export const conditionNotes = ({ condition, twice }: Check): string[] =>
  said([
    condition && `Only if ${formulaWords(condition)}.`,
    twice?.higher && `Roll twice and keep the higher if ${formulaWords(twice.higher)}.`,
    twice?.lower && `Roll twice and keep the lower if ${formulaWords(twice.lower)}.`,
  ]);

/** All that is said of a check above its rows. */
export const checkLines = (check: Check): string[] => [...checkFormulas(check), ...conditionNotes(check)];

function checkChart(check: Check, notes: string[], isOfRunningSpell = false): Chart {
  const resultWords = (outcome: string) => {
    const { label, says } = wordsIn(check, outcome);
    const timing = check.outcomes.get(outcome)?.timing;
    if (isOfRunningSpell) return `${label}: the spell ${(timing ?? 'now') === 'now' ? 'goes on' : 'ends'}`;
    return check.kind === 'own' && timing === undefined ? label : `${label}: ${says}`;
  };
  const rows = rowsInForce(check).map((row) => [rowWords(row), resultWords(row.outcome)] as const);
  const formulas = checkLines(check);
  return { title: titleOf(check), notes: [...formulas, ...notes], formulas, rows };
}

/** Which spells need the casting roll. One with a condition of its own is not for every spell. */
export const rollForWords = ({ condition }: Check, { rollFor }: Options): string | false =>
  !(condition && rollFor === 'every-spell') && optionMeaning('rollFor', rollFor);

export const castingCharts = ({ casting, options }: ClassRules): Chart[] =>
  casting ? [checkChart(casting, said([rollForWords(casting, options)]))] : [];

/** Why a hit calls for no roll. */
export const NO_CHECK_WORDS = {
  none: 'A hit does not interrupt a casting.',
  prayer: REASON_WORDS.prayer,
  'no-rank': `${REASON_WORDS['no-rank']} The spell is lost.`,
};

/** A check that does not read the round's damage has no running sum. */
export const severalHitsWords = ({ reads }: Check, { interruptCheck }: Options): string =>
  interruptCheck === 'each-hit' && !reads.includes('damage')
    ? 'Each hit gets its own check.'
    : optionMeaning('interruptCheck', interruptCheck);

export const rankRows = ({ ranks }: ClassRules): Chart['rows'] =>
  [...ranks].map(([name, bonus]) => [titled(name), signed(bonus)]);

export const rankCharts = ({ reads }: Check, rules: ClassRules, notes?: Chart['notes']): Chart[] =>
  reads.includes('rank') ? chartOf('Rank bonus', rankRows(rules), notes) : [];

export function hitCharts(rules: ClassRules): Chart[] {
  const { ranks, options, casting } = rules;
  const whenHit = checkWhenHit(rules, ranks.size > 0);
  if (typeof whenHit === 'string') return [{ title: 'When hit', notes: [NO_CHECK_WORDS[whenHit]], rows: [] }];
  const notes = said([
    severalHitsWords(whenHit, options),
    optionMeaning('failedSave', options.failedSave),
    casting && optionMeaning('passedCheck', options.passedCheck),
    'A caster who is down, or cannot speak or move their hands, loses the spell with no roll.',
  ]);
  return [checkChart(whenHit, notes), ...rankCharts(whenHit, rules, [NO_CHECK_WORDS['no-rank']])];
}

/** When one of a rule file's own checks is made. */
export function triggerWords({ name, when, forEverySpell }: OwnCheck, rules: ClassRules): string {
  const callers = partsInUse(rules).outcomes.filter(({ check }) => check === name);
  const moments = said([when.includes('round') && 'each round', when.includes('hit') && 'at each hit']);
  const spell = forEverySpell ? 'any running spell' : 'a running spell that needs concentration';
  const times = said([
    (when.includes('casting') || rules.always.check === name) && 'after every casting',
    callers.length > 0 && `after ${listed(callers.map(({ words }) => words.label))}`,
    moments.length > 0 && `${listed(moments, 'and')}, for ${spell}`,
  ]);
  return `Made ${times.join('; ')}.`;
}

export const ownCheckCharts = (rules: ClassRules): Chart[] =>
  partsInUse(rules).checks.map((own) => {
    const chart = checkChart(
      own.check,
      [triggerWords(own, rules)],
      own.when.some((when) => when !== 'casting'),
    );
    const isTaken = [rules.casting, rules.whenHit].some(
      (main) => typeof main === 'object' && titleOf(main) === chart.title,
    );
    return isTaken ? { ...chart, title: `${chart.title}, again` } : chart;
  });

export function bonusCharts({ casting, bonuses, ownBlood }: ClassRules): Chart[] {
  const named = [...bonuses].map(
    ([name, { value, noSave }]) => [titled(name), `${signed(value)}${noSave ? ', no saving throw' : ''}`] as const,
  );
  const blood = ownBlood > 0 ? [['Own blood', `${signed(ownBlood)} a hit point, never the last`] as const] : [];
  const notes = casting && directionOf(casting) === 'unclear' ? [sayTheDirection(casting)] : [];
  return chartOf('Bonuses', [...named, ...blood], notes);
}
