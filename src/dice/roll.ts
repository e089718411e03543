import { fail } from '../base/errors.ts';
import { Memo } from '../base/memo.ts';
import { evaluate } from './evaluate.ts';
import type { Expression } from './expression.ts';
import { parseExpression } from './parse.ts';
import { type Dice, randomDice } from './sources.ts';

export interface Roll {
  readonly total: number;
  /** What each die showed, left to right. Empty for real dice typed in as a total. */
  readonly faces: readonly number[];
}

const NO_NAMES = {};
const parsed = new Memo<string, Expression>();

export const parseDice = (notation: string): Expression =>
  parsed.get(notation) ?? parsed.keep(notation, parseExpression(notation));

export function rollExpression(expression: Expression, dice: Dice): Roll {
  const faces: number[] = [];
  const total = evaluate(expression, NO_NAMES, (sides) => {
    const face = dice(sides);
    if (!(Number.isInteger(face) && face >= 1 && face <= sides)) fail('bad-roll', `A d${sides} cannot show ${face}.`);
    faces.push(face);
    return face;
  });
  return { total, faces };
}

/** Rolls dice notation such as "2d6+1". */
export const roll = (notation: string, dice: Dice = randomDice): Roll => rollExpression(parseDice(notation), dice);
