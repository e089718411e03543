import { fail } from '../base/errors.ts';
import { type OneOrMore, readList, type Whole } from '../base/values.ts';
import { type RuleDice, readRealDice } from '../dice/real-dice.ts';
import { type Roll, rollExpression } from '../dice/roll.ts';
import { type Dice, randomDice, seededDice } from '../dice/sources.ts';
import type { ClassRules } from '../rules/class-rules.ts';
import type { Thresholds } from './thresholds.ts';

/** What real dice showed. Whatever is not given is rolled. */
export interface RealDiceInput {
  readonly roll?: Whole;
  /** One for each check. */
  readonly interruptRoll?: OneOrMore<Whole>;
  readonly extraRoll?: Whole;
}

export interface DiceInput {
  readonly seed?: string | number;
  readonly dice?: Dice;
}

export const REAL_DICE_KEYS = ['roll', 'interruptRoll', 'extraRoll'] as const;
export type RollKey = (typeof REAL_DICE_KEYS)[number];

/** Something that the referee gave and the turn did not need. */
export interface Unused {
  readonly field: RollKey | 'prayer';
  readonly value: number | string;
}

/** Asks for real dice. Undefined has them rolled. */
export type AskRoll = (dice: RuleDice, thresholds: Thresholds | undefined) => Whole | undefined;

export function readDice({ seed, dice }: DiceInput): Dice {
  if (dice !== undefined && typeof dice !== 'function')
    fail('bad-value', 'Give dice as a function.', { field: 'dice' });
  return dice ?? (seed === undefined ? randomDice : seededDice(seed));
}

/** Answers a turn's calls: from the rolls typed in, then by asking, then with dice. */
export class Roller {
  readonly dice: Dice;
  private readonly ask: AskRoll | undefined;
  private readonly given: { field: RollKey; roll: Roll }[] = [];

  constructor(input: RealDiceInput, rules: ClassRules, dice: Dice, ask?: AskRoll) {
    this.dice = dice;
    this.ask = ask;
    if (input.roll !== undefined) this.give('roll', input.roll, rules.casting.dice);
    if (input.extraRoll !== undefined) this.give('extraRoll', input.extraRoll, rules.extraLevels);
    for (const typed of readList(input.interruptRoll, 'interruptRoll')) {
      this.give('interruptRoll', typed, rules.interruptionDice);
    }
  }

  private give(field: RollKey, typed: Whole, dice: RuleDice): void {
    this.given.push({ field, roll: readRealDice(typed, dice, field) });
  }

  roll(field: RollKey, dice: RuleDice, thresholds?: Thresholds): Roll {
    const index = this.given.length === 0 ? -1 : this.given.findIndex((entry) => entry.field === field);
    if (index >= 0) return this.given.splice(index, 1)[0]?.roll as Roll;
    const typed = dice.sides.length > 0 ? this.ask?.(dice, thresholds) : undefined;
    return typed === undefined ? rollExpression(dice.expression, this.dice) : readRealDice(typed, dice, field);
  }

  unused(): Unused[] {
    return this.given.length === 0 ? [] : this.given.map(({ field, roll }) => ({ field, value: roll.total }));
  }
}
