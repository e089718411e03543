import { fail, orError, RolltocastError } from '../base/errors.ts';
import { rankOf } from '../campaign/scores.ts';
import type { CasterSheet } from '../campaign/state.ts';
import { type Expression, namesIn } from '../dice/expression.ts';
import type { Check, CheckKind, TermRule } from '../rules/checks/check.ts';
import { isOpen, namesInRow } from '../rules/checks/rows.ts';
import { isOfRoll, readsFaces } from '../rules/checks/values.ts';
import { partsInUse } from '../rules/in-use.ts';
import type { Direction } from '../rules/read/keywords.ts';
import { type Rules, readRules } from '../rules/rule-set.ts';
import { checkWhenHit } from '../turn/interruption.ts';
import { CHECK_WORDS } from '../wording/account.ts';
import { said } from '../wording/chart.ts';
import {
  conditionNotes,
  NO_CHECK_WORDS,
  putsBonuses,
  rowCondition,
  rowsInForce,
  titleOf,
  triggerWords,
  wordsIn,
} from '../wording/check-charts.ts';
import { boundsWords } from '../wording/formula.ts';
import { meaningIfMoved } from '../wording/options.ts';
import { inert, sumText, Translator } from './roll20-formulas.ts';

/** Either `macro`, or `why` there is none. */
export interface Macro {
  readonly check: CheckKind;
  readonly title: string;
  readonly macro?: string;
  readonly why?: string;
}

/** The one natural roll that a term counts on, as in "if: natural = 20". */
function naturalFor({ condition, value }: TermRule): number | undefined {
  if (condition?.kind !== 'binary' || condition.operator !== '=' || namesIn(value).some(isOfRoll)) return undefined;
  const { left, right } = condition;
  return left.kind === 'name' && left.name === 'natural' && right.kind === 'number' ? right.value : undefined;
}

function refuseRereading({ readsOfRoll, terms, target, rows, twice }: Check): void {
  if (twice) fail('refused', 'A Roll20 macro has no if or else, so it cannot say when to roll twice.');
  if (readsOfRoll.some(readsFaces))
    fail('refused', 'A Roll20 macro cannot compare the faces of the dice that it has rolled.');
  const others = [...terms.filter((term) => naturalFor(term) === undefined), ...target];
  if ([...others.flatMap(({ reads }) => reads), ...rows.flatMap(namesInRow)].some(isOfRoll))
    fail('refused', 'A Roll20 macro cannot use its own roll a second time.');
}

function macroFor(check: Check, title: string, notes: readonly string[], translate: Translator): string {
  refuseRereading(check);
  const bonus = (place: Direction) =>
    putsBonuses(check, place) ? [`(${place === 'subtract' ? '0-' : ''}(?{Bonuses|0}))`] : [];
  const modifiersOn = (natural?: number) => [
    ...translate.terms(check.terms.filter((term) => naturalFor(term) === undefined)),
    ...check.terms
      .filter((term) => natural !== undefined && naturalFor(term) === natural)
      .map(({ value }) => translate.whole(value)),
    ...bonus('add'),
    ...bonus('subtract'),
  ];
  translate.target = sumText([...translate.terms(check.target), ...bonus('target')]);
  const rows = rowsInForce(check).filter((row) => translate.holds(rowCondition(row)));
  const specials = [...new Set(check.terms.flatMap((term) => naturalFor(term) ?? []))];

  // One roll cannot be shown twice. If the natural roll counts, that is shown, and the totals move to meet it.
  const bare = specials.length > 0 || rows.some((row) => !isOpen(row.natural));
  const end = (shift: string) => (part: Expression) =>
    `[[${translate.whole(part)}${shift}]]`.replace(/^\[\[\((-?\d+)\)\]\]$/, '$1');
  const lines = [...specials, undefined].flatMap((natural) => {
    const modifiers = modifiersOn(natural);
    const shift = bare && modifiers.length > 0 ? `-${sumText(modifiers)}` : '';
    return rows.map((row) => {
      const tests = [String(natural ?? ''), boundsWords(row.natural, end('')), boundsWords(row.total, end(shift))];
      return [inert(wordsIn(check, row.outcome).label), tests.filter(Boolean).join(' and ') || 'anything else'];
    });
  });
  const fields = [
    ['name', inert(title)],
    ['Roll', `[[${[translate.dice(check.dice), ...(bare ? [] : modifiersOn())].join('+')}]]`],
    ...lines,
    ['Note', ['The first line that fits decides.', ...notes.map((note) => note.replace(/[^,]+/g, inert))].join(' ')],
  ];
  // A template shows only the last of the fields that share a name.
  const shown = fields.map(([key, value], i) => {
    const again = fields.slice(0, i).filter(([earlier]) => earlier === key).length;
    return `{{${key}${again ? ` (${again + 1})` : ''}=${value}}}`;
  });
  return `&{template:default} ${shown.join(' ')}`;
}

export interface MacroInput {
  readonly rules?: Rules | undefined;
  /** A caster whose scores are filled in. Without one, the macros ask, and serve any caster of `class`. */
  readonly caster?: CasterSheet | undefined;
  readonly class?: string | undefined;
}

/** Roll20 chat macros for the casting roll, the check when hit, and a rule file's own checks. */
export function roll20Macros({ rules: set, caster, class: anyOf }: MacroInput = {}): Macro[] {
  const rules = readRules(set).of(caster?.class ?? anyOf);
  const { casting, whenHit, options, own } = rules;
  const titled = (title: string) => `${caster ? `${caster.name}: ` : ''}${title}`;
  const write = (check: Check, ...notes: (string | false | undefined)[]): Macro => {
    const title = titled(titleOf(check));
    const macro = orError(() =>
      macroFor(check, title, [...conditionNotes(check), ...said(notes)], new Translator(rules, caster)),
    );
    return { check: check.kind, title, ...(macro instanceof RolltocastError ? { why: macro.message } : { macro }) };
  };
  const hit = checkWhenHit(rules, caster ? rankOf(caster, rules) !== undefined : rules.ranks.size > 0);
  const kind = whenHit === 'verdict' ? 'prayer' : (whenHit?.kind ?? 'interruption');
  const counters = own.counters.length > 0 && 'Keep the counters yourself: a macro cannot.';
  return [
    ...(casting ? [write(casting, meaningIfMoved('rollFor', options), counters)] : []),
    typeof hit === 'string'
      ? { check: kind, title: titled(hit === 'none' ? 'When hit' : CHECK_WORDS[kind]), why: NO_CHECK_WORDS[hit] }
      : write(
          hit,
          !caster && checkWhenHit(rules, false) === 'no-rank' && NO_CHECK_WORDS['no-rank'],
          casting && meaningIfMoved('passedCheck', options),
        ),
    ...partsInUse(rules).checks.map((each) => write(each.check, triggerWords(each, rules))),
  ];
}
