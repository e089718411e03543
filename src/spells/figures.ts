import { fail, orError, RolltocastError } from '../base/errors.ts';
import { plainDashes, quote } from '../base/text.ts';
import { NUMBERS } from '../base/values.ts';
import { readHit } from '../dice/damage.ts';
import { evaluate, type Scope } from '../dice/evaluate.ts';
import { diceIn } from '../dice/expression.ts';
import { MARK } from '../dice/marks.ts';
import { parseExpression } from '../dice/parse.ts';
import { withRanges } from '../dice/ranges.ts';
import { parseDice } from '../dice/roll.ts';
import { timed } from './duration.ts';
import { fill, type Phrase, parsePhrase } from './phrase.ts';

/** The lowest and the highest that a template is worked out at. */
export const END_SCOPES: readonly Scope[] = [NUMBERS.level.min, NUMBERS.level.max].map((L) => ({
  L,
  sum: 1,
  dice: 1,
  total: 1,
  highest: 1,
  lowest: 1,
}));

/** At a low level, a formula may leave no dice to roll. */
const NO_DICE = new RegExp(String.raw`(?:^-\d+|\b0)d\d+${MARK}?`, 'g');
const MARKS = new RegExp(MARK, 'gi');

const notation = (dice: Phrase, scope: Scope, doubled: boolean) => fill(dice, scope, doubled).replace(NO_DICE, '0');

/** What was typed as a template, if it makes dice or a number at every level. */
export function asDice(typed: string): Phrase | undefined {
  const written = typed.replace(/^(\[?)(\d+ ?(?:[-–]|to) ?\d+)(\]?)$/, (whole, open, range, close) => {
    const dice = orError(() => readHit(plainDashes(range), []));
    return typeof dice === 'string' ? open + dice + close : whole;
  });
  // "4-1" and "1 or 2" would parse, but not as they were meant.
  const outline = written.replace(/\{[^{}]*\}/g, '1').replace(MARKS, '');
  if (!/^[\dd%+\-*/x× ()[\]]+$/i.test(outline) || (/[-/]/.test(outline) && !/d/i.test(outline))) return undefined;
  const dice = orError(() => {
    const phrase = parsePhrase(written, ['L']);
    for (const scope of END_SCOPES) parseDice(notation(phrase, scope, false));
    return phrase;
  });
  return dice instanceof RolltocastError ? undefined : dice;
}

/** Works templates out. Each takes the key that it stands under, to name it in a fault. */
export interface Figures<Figure = number> {
  words(written: string): string;
  number(written: string, key: string): Figure;
  dice(written: string, key: string): string;
}

/** Leaves each template for a text to fill in. */
export const AS_WRITTEN: Figures<string> = { words: String, number: String, dice: String };

/** Templates as they come out for one casting. Throws if a rule file's are unsound. */
export class FiguresAt implements Figures {
  private readonly scope: Scope;
  private readonly doubled: boolean;

  constructor(scope: Scope, doubled: boolean) {
    this.scope = scope;
    this.doubled = doubled;
  }

  words(written: string): string {
    return fill(parsePhrase(written, ['L', 'missiles']), this.scope, this.doubled);
  }

  number(written: string, key: string): number {
    withRanges(written, (range) =>
      fail(
        'bad-expression',
        `The ${key} is not rolled, so it cannot be the range ${quote(range.written)}. Give one number.`,
      ),
    );
    const filled = plainDashes(this.words(written)).replace(/^\+/, '');
    const value = orError(() => evaluate(parseExpression(filled, { dice: false }), {}));
    return typeof value === 'number' && Number.isSafeInteger(value)
      ? value
      : fail('bad-expression', `The ${key} ${quote(written)} is not a number. Write it like -2 or "{L}".`);
  }

  dice(written: string, key: string): string {
    const advice = 'Write it like 2d6+1 or "{L}d6", for at most 1,000 dice.';
    const dice = asDice(written) ?? fail('bad-expression', `The ${key} ${quote(written)} is not dice. ${advice}`);
    return notation(dice, this.scope, this.doubled);
  }

  /** Undefined if the words are not a length of time. */
  span(written: string) {
    const { count = '', unit } = timed(written) ?? {};
    const dice = asDice(count);
    if (!dice || !unit) return undefined;
    const whole = notation(dice, this.scope, this.doubled);
    const expression = parseDice(whole);
    if (diceIn(expression).length === 0) return { dice: String(Math.max(0, evaluate(expression, {}))), unit };
    // A real die is typed as it fell, so its doubling stands apart.
    const allDoubles = this.doubled && dice.parts.every(({ kind }) => kind === 'doubled');
    return allDoubles ? { dice: notation(dice, this.scope, false), unit, times: 2 as const } : { dice: whole, unit };
  }
}
