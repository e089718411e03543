import { fail, type RolltocastError, refuse } from '../base/errors.ts';
import { findName } from '../base/names.ts';
import type { Range } from '../base/range.ts';
import { clamp } from '../base/range.ts';
import { counted, listed, quote } from '../base/text.ts';
import { type DiceFormula, expressionFor } from '../dice/dice-formula.ts';
import { evaluate, type Scope } from '../dice/evaluate.ts';
import { diceIn, type Expression, namesIn } from '../dice/expression.ts';
import { markedNotation } from '../dice/marks.ts';
import { notated } from '../dice/roll.ts';
import { KNOWING_VALUES } from '../rules/checks/values.ts';
import { type Counter, heldWithin, type OwnChoice } from '../rules/compile/own-values.ts';
import type { Purpose } from './asking/purposes.ts';
import { type Procedure, request } from './asking/requests.ts';
import { type Casting, withOwn } from './casting.ts';
import { type Harm, scopeOf, UNHARMED, workOut } from './checks/scope.ts';
import { lackedAmong, withScores } from './checks/scores.ts';

/** The value of a formula, with each of its dice rolled. `subject` tells a person what they are for. */
export const rolledValue = (
  formula: DiceFormula,
  scope: Scope,
  purpose: Purpose,
  subject?: string,
): Procedure<number> => rolledOut(expressionFor(formula, scope), scope, purpose, subject);

export function* rolledOut(
  expression: Expression,
  scope: Scope,
  purpose: Purpose,
  subject?: string,
): Procedure<number> {
  return evaluate(
    diceIn(expression).length > 0 ? yield* withDiceRolled(expression, purpose, subject) : expression,
    scope,
  );
}

function* withDiceRolled(part: Expression, purpose: Purpose, subject?: string): Procedure<Expression> {
  if (part.kind === 'dice' || part.kind === 'marked') {
    const dice = notated(part.kind === 'dice' ? `${part.count}d${part.sides}` : markedNotation(part));
    return { kind: 'number', value: (yield* request({ kind: 'roll', purpose, dice, subject })).total };
  }
  if (part.kind === 'binary')
    return {
      ...part,
      left: yield* withDiceRolled(part.left, purpose, subject),
      right: yield* withDiceRolled(part.right, purpose, subject),
    };
  return 'operand' in part ? { ...part, operand: yield* withDiceRolled(part.operand, purpose, subject) } : part;
}

const limitsOf = ({ min, max }: Pick<Counter, 'min' | 'max'>) => [min, max].flatMap((end) => (end ? namesIn(end) : []));

export const withCounterAt = (casting: Casting, counter: Counter, value: number): Casting =>
  withOwn(casting, counter.name, heldWithin(counter, value, scopeOf(limitsOf(counter), casting, UNHARMED)));

/** What a choice can be for this casting. A spell that sets it leaves one value, or none if that is out of reach. */
export function rangeOf({ name, min, max }: OwnChoice, casting: Casting, harm: Harm): Range {
  const [least, most] = [workOut(min, casting, harm), workOut(max, casting, harm)];
  const fixed = Object.entries(casting.spell?.set ?? {}).find(([typed]) => findName(typed, [name]))?.[1];
  return { min: Math.max(least, fixed ?? least), max: Math.min(most, fixed ?? most) };
}

/**
 * The casting with all of a rule file's own values in place: scores asked for, counters started, and choices made.
 * A choice is the one that was wanted, or the nearest that is left.
 */
export function* prepared(declared: Casting, harm: Harm): Procedure<Casting> {
  const { own, needs } = declared.rules;
  let casting = yield* withScores(declared, (now) => lackedAmong(needs, now));
  for (const counter of own.counters) {
    if (casting.own[counter.name] !== undefined) continue;
    const start = yield* rolledValue(
      counter.start,
      scopeOf(counter.start.reads, casting, harm),
      'counter',
      counter.label,
    );
    casting = withCounterAt(casting, counter, start);
  }
  for (const choice of own.choices) {
    const wanted = casting.wanted[choice.name] ?? casting.usual?.[choice.name] ?? workOut(choice.usual, casting, harm);
    const { min, max } = rangeOf(choice, casting, harm);
    casting = withOwn(casting, choice.name, casting.chosen?.[choice.name] ?? clamp({ min, max }, wanted));
  }
  return casting;
}

/** The formula by which the rules allow no such casting, if they do not. It must have been prepared. */
export function barredBy(casting: Casting, harm: Harm): Expression | undefined {
  const { requires, own } = casting.rules;
  const empty = own.choices.find((choice) => {
    const { min, max } = rangeOf(choice, casting, harm);
    return min > max;
  });
  return empty?.max ?? (requires && !workOut(requires, casting, harm) ? requires : undefined);
}

export const countersIn = (formula: Expression, { rules }: Casting): Counter[] =>
  rules.own.counters.filter(({ name }) => namesIn(formula).includes(name));

/** As in "with Uses at 0": what a formula reads that casting can change. */
function stateWords(formula: Expression, casting: Casting, harm: Harm): string | undefined {
  const values = countersIn(formula, casting).map(({ name, label }) => `${label} at ${casting.own[name]}`);
  if (namesIn(formula).includes('hp')) values.push(counted(harm.hp ?? 0, 'hit point'));
  return values.length > 0 ? `with ${listed(values, 'and')}` : undefined;
}

export const KNOWING_WORDS = { memorized: 'memorized', inBook: "in the caster's book", known: 'known to the caster' };

export function whyBarred(casting: Casting, harm: Harm): string | undefined {
  const cause = barredBy(casting, harm);
  if (!cause) return undefined;
  const lacked = KNOWING_VALUES.filter((name) => namesIn(cause).includes(name) && casting.facts[name] === 0);
  const unknown = lacked.length > 0 && `of a spell that is not ${listed(lacked.map((name) => KNOWING_WORDS[name]))}`;
  const causes = [unknown, stateWords(cause, casting, harm)].filter(Boolean);
  return `These rules allow no casting ${causes.join(', ') || 'of this spell now'}.`;
}

/** Refuses a choice that was given and cannot be had. The casting must have been prepared. */
export function requireChoices(casting: Casting, harm: Harm): void {
  for (const choice of casting.rules.own.choices) {
    const { name, label } = choice;
    const wanted = casting.wanted[name];
    if (wanted === undefined || wanted === casting.own[name]) continue;
    const { min, max } = rangeOf(choice, casting, harm);
    const state = wanted > max && stateWords(choice.max, casting, harm);
    const message =
      state && max === 0
        ? `There is nothing left for ${label}, ${state}. Leave it out.`
        : `Give ${label} as ${min === max ? min : `a whole number from ${min} to ${max}`}, not ${quote(wanted)}.`;
    fail('bad-value', message, { field: 'set' }, { reason: 'none-left' });
  }
}

/** As `prepared`, for a casting that nobody has declared, and so that nothing has yet refused. */
export function* begun(asked: Casting, isDue: boolean): Procedure<Casting> {
  if (asked.rules.own.names.length === 0 && !asked.rules.requires) return asked;
  const atFirst = { damage: 0, hp: asked.hp };
  const casting = yield* prepared(asked, atFirst);
  const why = isDue ? undefined : whyBarred(casting, atFirst);
  if (why) refuse('none-left', why);
  requireChoices(casting, atFirst);
  return casting;
}

/** Whether `begun` threw this because the rules allow no such casting, and not for a fault in the input. */
export const isBarred = ({ reason }: RolltocastError): boolean => reason === 'none-left';
