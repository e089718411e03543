import { fail, orError, RolltocastError } from '../base/errors.ts';
import { readClass } from '../base/game.ts';
import { formatRange } from '../base/range.ts';
import { capitalized, harmless, titled } from '../base/text.ts';
import { NUMBERS } from '../base/values.ts';
import { rankOf, scoresOf } from '../campaign/caster.ts';
import type { Sheet } from '../campaign/state.ts';
import { evaluate, type Scope } from '../dice/evaluate.ts';
import { diceIn, type Expression, namesIn } from '../dice/expression.ts';
import type { Check, CheckKind, TermRule } from '../rules/check.ts';
import type { ClassRules } from '../rules/class-rules.ts';
import { isOpen } from '../rules/rows.ts';
import { type Rules, readRules } from '../rules/rule-set.ts';
import { noCheckWords, rowCondition, rowsInForce } from '../wording/charts.ts';
import { boundsWords, formulaWords, spaced, valueWords } from '../wording/formula.ts';
import { optionMeaning } from '../wording/options.ts';
import { OUTCOME_WORDS } from '../wording/outcomes.ts';
import { CHECK_WORDS } from '../wording/turn.ts';

/** Either `macro`, or `why` there is none. */
export interface Macro {
  readonly check: CheckKind;
  readonly title: string;
  readonly macro?: string;
  readonly why?: string;
}

const LONGEST_FORMULA = 4000;

/** Roll20 decodes HTML entities again and again, so its special characters become their full-width twins. */
const inert = (text: string) =>
  harmless(text)
    .replace(/\s+/g, ' ')
    .replace(/[{}[\]|,#&=*`<>]/g, (char) => String.fromCharCode(char.charCodeAt(0) + 0xfee0));

const unsayable = (what: string) => fail('refused', `A Roll20 macro has no if or else, so it cannot say ${what}.`);

const choice = (prompt: string, options: readonly (readonly [string, number])[]) =>
  options.length === 1
    ? `(${options[0]?.[1]})`
    : `(?{${inert(prompt)}|${options.map(([label, value]) => `${inert(label)},${value}`).join('|')}})`;

const sum = (parts: readonly string[]) => (parts.length === 1 ? (parts[0] as string) : `(${parts.join('+') || 0})`);

/** Writes a check's formulas in Roll20's notation. What is known is worked out; the rest is asked for. */
class Translator {
  private readonly rules: ClassRules;
  private readonly known: Scope;
  private readonly forOne: boolean;
  target = '';

  constructor(rules: ClassRules, caster: Sheet | undefined) {
    const rank = caster && rankOf(caster, rules);
    const rankBonus = rank === undefined ? (caster || rules.ranks.size === 0 ? 0 : undefined) : rules.ranks.get(rank);
    this.rules = rules;
    this.known = { ...(caster && scoresOf(caster)), rank: rankBonus };
    this.forOne = caster !== undefined;
  }

  private isKnown(expression: Expression): boolean {
    return diceIn(expression).length === 0 && namesIn(expression).every((name) => this.known[name] !== undefined);
  }

  private ask(name: string): string {
    if (name === 'target') return this.target;
    if (name === 'rank')
      return choice(
        'Rank',
        [...this.rules.ranks].map(([rank, bonus]) => [titled(rank), bonus]),
      );
    const usual = ['int', 'con', 'wis'].includes(name) ? 10 : name === 'arcana' ? NUMBERS.arcana.min : 1;
    return `(?{${capitalized(valueWords(name))}|${usual}})`;
  }

  private exactly(expression: Expression): string {
    const text = this.spell(expression);
    return text.length > LONGEST_FORMULA ? fail('refused', 'The formula is too long for a Roll20 macro.') : text;
  }

  private spell(expression: Expression): string {
    if (this.isKnown(expression) && !divides(expression)) return `(${evaluate(expression, this.known)})`;
    if (expression.kind === 'name') return this.ask(expression.name);
    if (expression.kind === 'dice') return `${expression.count}d${expression.sides}`;
    if (
      expression.kind === 'table' &&
      expression.operand.kind === 'name' &&
      !['target', 'rank'].includes(expression.operand.name)
    ) {
      const { table, operand } = expression;
      return choice(
        `${capitalized(valueWords(operand.name))} (${spaced(table.name)})`,
        table.steps.map((step) => [formatRange(step), step.value]),
      );
    }
    if (expression.kind === 'unary' && expression.operator !== 'not') {
      const operand = this.exactly(expression.operand);
      return expression.operator === 'negate' ? `(0-${operand})` : `${expression.operator}(${operand})`;
    }
    if (expression.kind === 'binary' && ['+', '-', '*', '/', 'min', 'max'].includes(expression.operator)) {
      const [a, b] = [this.exactly(expression.left), this.exactly(expression.right)];
      if (expression.operator.length === 1) return `(${a}${expression.operator}${b})`;
      return `((${a}+${b}${expression.operator === 'max' ? '+' : '-'}abs(${a}-${b}))/2)`;
    }
    return this.isKnown(expression)
      ? `(${evaluate(expression, this.known)})`
      : unsayable(`"${formulaWords(expression)}"`);
  }

  whole(expression: Expression): string {
    if (this.isKnown(expression)) return `(${evaluate(expression, this.known)})`;
    return divides(expression) ? `floor(${this.exactly(expression)})` : this.exactly(expression);
  }

  holds(condition: Expression | undefined): boolean {
    if (!condition) return true;
    return this.isKnown(condition)
      ? evaluate(condition, this.known) !== 0
      : unsayable(`"if ${formulaWords(condition)}"`);
  }

  terms(terms: readonly TermRule[]): string[] {
    const unscored = (term: TermRule) =>
      term.reads.some((name) => name in this.known && this.known[name] === undefined);
    return terms
      .filter((term) => !(this.forOne && term.optional && unscored(term)) && this.holds(term.condition))
      .map(({ value }) => this.whole(value));
  }
}

/** Whether the value can be a fraction. */
function divides(expression: Expression): boolean {
  if (expression.kind === 'binary')
    return expression.operator === '/' || divides(expression.left) || divides(expression.right);
  return expression.kind === 'unary' && ['negate', 'abs'].includes(expression.operator) && divides(expression.operand);
}

function macroFor(check: Check, title: string, notes: readonly string[], translate: Translator): string {
  const bonus = (place: Check['bonuses']) =>
    check.kind === 'casting' && check.bonuses === place ? [`(${place === 'subtract' ? '0-' : ''}(?{Bonuses|0}))`] : [];
  const modifiers = [...translate.terms(check.terms), ...bonus('add'), ...bonus('subtract')];
  translate.target = sum([...translate.terms(check.target), ...bonus('target')]);
  const rows = rowsInForce(check).filter((row) => translate.holds(rowCondition(row)));

  // One roll cannot be shown twice. If rows test the natural roll, that is shown, and the totals move to meet it.
  const bare = rows.some((row) => !isOpen(row.natural));
  const end = (shift: string) => (part: Expression) =>
    `[[${translate.whole(part)}${shift}]]`.replace(/^\[\[\((-?\d+)\)\]\]$/, '$1');
  const shift = bare && modifiers.length > 0 ? `-${sum(modifiers)}` : '';
  const seen: string[] = [];
  const lines = rows.map((row) => {
    const { label } = OUTCOME_WORDS[row.outcome];
    const again = seen.filter((earlier) => earlier === label).length;
    seen.push(label);
    const tests = [boundsWords(row.natural, end('')), boundsWords(row.total, end(shift))].filter(Boolean);
    return [again ? `${label} (${again + 1})` : label, tests.join(' and ') || 'anything else'];
  });
  const roll = `[[${[translate.whole(check.dice.expression), ...(bare ? [] : modifiers)].join('+')}]]`;
  const fields = [
    ['name', inert(title)],
    ['Roll', roll],
    ...lines,
    ['Note', ['The first line that fits decides.', ...notes].join(' ')],
  ];
  return `&{template:default} ${fields.map(([key, value]) => `{{${key}=${value}}}`).join(' ')}`;
}

export interface MacroInput {
  readonly rules?: Rules;
  /** A caster whose scores are filled in. Without one, the macros ask, and serve any caster of `class`. */
  readonly caster?: Sheet;
  readonly class?: string;
}

/** Roll20 chat macros for the casting roll and the check when hit. */
export function roll20Macros({ rules: set, caster, class: anyOf }: MacroInput = {}): Macro[] {
  const rules = readRules(set).of(caster?.class ?? readClass(anyOf));
  const { casting, whenHit, options } = rules;
  const titleOf = (kind: CheckKind) => `${caster ? `${caster.name}: ` : ''}${CHECK_WORDS[kind]}`;
  const write = (check: Check, notes: string[]): Macro => {
    const title = titleOf(check.kind);
    const macro = orError(() => macroFor(check, title, notes, new Translator(rules, caster)));
    return { check: check.kind, title, ...(macro instanceof RolltocastError ? { why: macro.message } : { macro }) };
  };
  const first = write(casting, options.rollFor === 'uncertain' ? [optionMeaning('rollFor', 'uncertain')] : []);
  const why = noCheckWords(rules, caster ? rankOf(caster, rules) !== undefined : rules.ranks.size > 0);
  const kind = whenHit === 'verdict' ? 'prayer' : whenHit.kind;
  if (why || whenHit === 'verdict') return [first, { check: kind, title: titleOf(kind), why }];
  return [first, write(whenHit, caster ? [] : [noCheckWords(rules, false) ?? ''].filter(Boolean))];
}
