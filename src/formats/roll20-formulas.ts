import { fail } from '../base/errors.ts';
import { formatRange } from '../base/range.ts';
import { capitalized, harmless, spaced, titled } from '../base/text.ts';
import { NUMBERS } from '../base/values.ts';
import { rankOf, sheetValues } from '../campaign/scores.ts';
import type { CasterSheet } from '../campaign/state.ts';
import { type DiceFormula, varies } from '../dice/dice-formula.ts';
import { evaluate, type Scope } from '../dice/evaluate.ts';
import { diceIn, type Expression, namesIn } from '../dice/expression.ts';
import { markedNotation } from '../dice/marks.ts';
import type { TermRule } from '../rules/checks/check.ts';
import { FLAGS, KNOWING_VALUES } from '../rules/checks/values.ts';
import type { ClassRules } from '../rules/class-rules.ts';
import { findOwn } from '../turn/input/set.ts';
import { amountWords, formulaWords, valueWords } from '../wording/formula.ts';

const LONGEST_FORMULA = 4000;
const YES_OR_NO: readonly string[] = [...FLAGS, ...KNOWING_VALUES];
/** Dice with only those marks that Roll20 is known to read as we do. */
const ROLL20_DICE = /^[\dd+\- ]*(?:!|[kd][hl]\d+)?$/i;

/** Roll20 decodes HTML entities again and again, so its special characters become their full-width twins. */
export const inert = (text: string) =>
  harmless(text)
    .replace(/\s+/g, ' ')
    .replace(/[{}[\]|,#&=*`<>]/g, (char) => String.fromCharCode(char.charCodeAt(0) + 0xfee0));

const unsayable = (what: string) => fail('refused', `A Roll20 macro has no if or else, so it cannot say ${what}.`);

const choice = (prompt: string, options: readonly (readonly [string, number])[]) =>
  options.length === 1
    ? `(${options[0]?.[1]})`
    : `(?{${inert(prompt)}|${options.map(([label, value]) => `${inert(label)},${value}`).join('|')}})`;

export const sumText = (parts: readonly string[]) =>
  parts.length === 1 ? (parts[0] as string) : `(${parts.join('+') || 0})`;

/** Writes a check's formulas in Roll20's notation. What is known is worked out; the rest is asked for. */
export class Translator {
  private readonly rules: ClassRules;
  private readonly known: Scope;
  private readonly forOne: boolean;
  target = '';

  constructor(rules: ClassRules, caster: CasterSheet | undefined) {
    const rank = caster && rankOf(caster, rules);
    const rankBonus = rank === undefined ? (caster || rules.ranks.size === 0 ? 0 : undefined) : rules.ranks.get(rank);
    this.rules = rules;
    this.known = { ...(caster && sheetValues(caster, rules)), rank: rankBonus };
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
    if (name === 'bonus') return '(?{Bonuses|0})';
    if (name === 'dice') fail('refused', 'A Roll20 macro cannot count the dice that it has rolled.');
    if (YES_OR_NO.includes(name) && !findOwn(name, this.rules))
      return choice(this.promptFor(name), [
        ['No', 0],
        ['Yes', 1],
      ]);
    return `(?{${inert(this.promptFor(name))}|${this.usualFor(name)}})`;
  }

  private promptFor(name: string): string {
    return findOwn(name, this.rules)?.label ?? capitalized(valueWords(name));
  }

  private usualFor(name: string): number {
    const own = findOwn(name, this.rules);
    if (!own) return ['int', 'con', 'wis'].includes(name) ? 10 : name === 'arcana' ? NUMBERS.arcana.min : 1;
    const usual = 'start' in own ? own.start.outline : (own.usual ?? own.min);
    return typeof usual === 'number' ? usual : this.isKnown(usual) ? evaluate(usual, this.known) : 1;
  }

  private exactly(expression: Expression): string {
    const text = this.written(expression);
    return text.length > LONGEST_FORMULA ? fail('refused', 'The formula is too long for a Roll20 macro.') : text;
  }

  private written(expression: Expression): string {
    if (this.isKnown(expression) && !divides(expression)) return `(${evaluate(expression, this.known)})`;
    if (expression.kind === 'name') return this.ask(expression.name);
    if (expression.kind === 'dice') return `${expression.count}d${expression.sides}`;
    if (expression.kind === 'marked') return markedNotation(expression);
    if (expression.kind === 'table' && expression.table.words)
      return `(?{${inert(capitalized(expression.table.words))}|1})`;
    if (
      expression.kind === 'table' &&
      expression.operand.kind === 'name' &&
      !['target', 'rank'].includes(expression.operand.name)
    ) {
      const { table, operand } = expression;
      return choice(
        `${this.promptFor(operand.name)} (${spaced(table.name)})`,
        table.steps.map((step) => [formatRange(step), step.value]),
      );
    }
    if (expression.kind === 'unary' && expression.operator !== 'not') {
      const operand = this.exactly(expression.operand);
      return expression.operator === 'negate' ? `(0-${operand})` : `${expression.operator}(${operand})`;
    }
    if (expression.kind === 'binary' && ['+', '-', '*', '/', 'mod', 'min', 'max'].includes(expression.operator)) {
      const [a, b] = [this.exactly(expression.left), this.exactly(expression.right)];
      if (expression.operator.length === 1) return `(${a}${expression.operator}${b})`;
      if (diceIn(expression).length > 0) fail('refused', 'A Roll20 macro cannot use its own roll a second time.');
      if (expression.operator === 'mod') return `(${a}-${b}*floor(${a}/${b}))`;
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

  /** Roll20 works out a bracket that gives the number or the size of dice. */
  dice(formula: DiceFormula): string {
    if (!varies(formula)) return this.whole(formula.outline);
    const pieces = formula.pieces.map((piece) => (typeof piece === 'string' ? piece : `(${this.whole(piece)})`));
    const isPlain = formula.pieces.every((piece) => typeof piece !== 'string' || ROLL20_DICE.test(piece));
    return isPlain
      ? pieces.join('').replace(/^d/i, '1d')
      : fail('refused', `We know no way to throw "${amountWords(formula)}" in a Roll20 macro.`);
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
