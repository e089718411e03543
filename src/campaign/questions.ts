import { NUMBERS, type NumberField, readNumber, type Whole } from '../base/values.ts';
import type { AskRoll } from '../casting/roller.ts';
import { readVerdict } from '../casting/round.ts';
import type { Thresholds } from '../casting/thresholds.ts';
import { type RuleDice, readRealDice } from '../dice/real-dice.ts';
import { rollExpression } from '../dice/roll.ts';
import type { Dice } from '../dice/sources.ts';

/** Something that only the referee can supply. A roll with no thresholds is for an oversuccess's extra levels. */
export type Question = { readonly caster: string } & (
  | { readonly kind: 'roll'; readonly dice: RuleDice; readonly thresholds: Thresholds | undefined }
  | { readonly kind: 'prayer' }
  | { readonly kind: 'score'; readonly field: NumberField }
);

/** Undefined means no answer: dice are rolled, a Prayer stays owed, and a missing score is an error. */
export type Ask = (question: Question) => Whole | undefined;

export const rollsFrom = (ask: Ask | undefined, caster: string): AskRoll | undefined =>
  ask && ((dice, thresholds) => ask({ kind: 'roll', caster, dice, thresholds }));

/** Refuses an impossible answer while the question can still be asked again. */
export function readAnswer(question: Question, typed: string): string {
  if (question.kind === 'roll') readRealDice(typed, question.dice, 'roll');
  else if (question.kind === 'score') readNumber(typed, NUMBERS[question.field]);
  else readVerdict(typed);
  return typed;
}

/** Rolls for a referee who was asked for real dice and would rather not. */
export function rollAnswer({ expression }: RuleDice, dice: Dice): string {
  const { total, faces } = rollExpression(expression, dice);
  return faces.length > 1 ? faces.join('+') : String(total);
}

class Unanswered {
  readonly question: Question;
  readonly key: string;

  constructor(question: Question, key: string) {
    this.question = question;
    this.key = key;
  }
}

const identity = (question: Question) =>
  JSON.stringify(question.kind === 'roll' ? { ...question, dice: question.dice.notation } : question);

/**
 * Lets a person answer a pure command's questions: `run` starts again after each answer, until it asks no more.
 * Answers are filed under their question, so if the table changes meanwhile none goes to the wrong roll.
 */
export async function interview<T>(
  run: (ask: Ask) => T | Promise<T>,
  answer: (question: Question) => Promise<Whole>,
  realDice = true,
): Promise<T> {
  const answers = new Map<string, Whole>();
  for (;;) {
    const asked: string[] = [];
    const ask: Ask = (question) => {
      if (question.kind === 'roll' && !realDice) return undefined;
      const what = identity(question);
      const key = `${asked.filter((earlier) => earlier === what).length} ${what}`;
      asked.push(what);
      if (!answers.has(key)) throw new Unanswered(question, key);
      return answers.get(key);
    };
    try {
      return await run(ask);
    } catch (stop) {
      if (!(stop instanceof Unanswered)) throw stop;
      answers.set(stop.key, await answer(stop.question));
    }
  }
}
