import { partsBetween, unwrapped } from '../base/brackets.ts';
import { fail } from '../base/errors.ts';
import { grouped, plainDashes, quote } from '../base/text.ts';
import { NUMBERS, readNumber, type Whole } from '../base/values.ts';
import { diceIn } from './expression.ts';
import { parseDice, roll } from './roll.ts';

/** A range from an old adventure, and the dice that give it. */
export interface RangeRead {
  readonly range: string;
  readonly dice: string;
}

export interface DamageRead {
  /** One entry a hit: dice notation, or a number as text. */
  readonly hits: readonly string[];
  readonly ranges: readonly RangeRead[];
}

type Amount = typeof NUMBERS.damage | typeof NUMBERS.healing;

const LONGEST = 500;
const REAL_DICE = [4, 6, 8, 10, 12, 20];
const RANGE = /^(\d{1,4}) ?(?:-|to) ?(\d{1,4})((?: ?[-+*×/] ?\d+)*)$/;

/** Typed text in lower case, with plain dashes and single spaces. A line break counts as a semicolon. */
export function tidied(typed: string, longest = LONGEST): string {
  if (typed.length > longest)
    fail('over-limit', `${quote(typed)} is too long: the limit is ${grouped(longest)} characters.`);
  return plainDashes(typed).trim().toLowerCase().replaceAll('\n', ';').replace(/\s+/g, ' ');
}

/** Whether the text holds dice or a range. */
export const rolls = (text: string): boolean => /d[\d%]|\d ?(?:-|to) ?\d/.test(text);

/** The dice that old adventures mean: plain ones if any fit, or else the fewest with something added. */
export function diceFor(low: number, high: number): string | undefined {
  if (low < 1 || high <= low) return undefined;
  if (low === 1 || [...REAL_DICE, 100].includes(high / low)) return `${low}d${high / low}`;
  for (const sides of [...REAL_DICE.toReversed(), 3, 2]) {
    const count = (high - low) / (sides - 1);
    if (Number.isInteger(count) && count <= low) return `${count}d${sides}${count < low ? `+${low - count}` : ''}`;
  }
  return undefined;
}

/** A slash before dice parts two hits, and one before a number divides. */
export function partsAtSlashes(text: string): string[] {
  const parts = partsBetween(text, /\//g);
  const isNumber = (part = '') => /^\d/.test(part) && !rolls(part) && !/[a-z]{2}/.test(part);
  if (parts.length === 2 && parts.every(isNumber)) {
    fail(
      'bad-value',
      `${quote(text)} could be two hits or a division. Write ${quote(parts.join(', '))}, or the result.`,
    );
  }
  // Nobody divides by 1, or divides a plain number.
  const divides = (i: number) => i > 0 && isNumber(parts[i]) && parts[i] !== '1' && !isNumber(parts[i - 1]);
  const divisor = parts.find((_, i) => divides(i));
  if (divisor === undefined) return parts;
  if (parts.length === 2) return [text];
  return fail(
    'bad-value',
    `In ${quote(text)}, "/${divisor}" could be a hit or a division. Put commas between the hits.`,
  );
}

/** Dice that fail even when all show 1 are refused as they are typed, and not in the middle of a fight. */
function rollable(notation: string, amount: Amount): string {
  readNumber(atLeastOne(roll(notation, () => 1).total), amount);
  return notation;
}

/** One hit's damage as notation. A range that it reads is added to `ranges`. */
export function readHit(typed: string, ranges: RangeRead[], amount: Amount = NUMBERS.damage): string {
  const text = unwrapped(typed);
  const [, low, high, rest = ''] = text.match(RANGE) ?? [];
  if (low !== undefined) {
    const range = `${low}-${high}`;
    const dice =
      diceFor(Number(low), Number(high)) ??
      fail('bad-value', `No usual dice give the range ${range}. Write one such as 2-8, or the dice, such as 2d4.`);
    if (!ranges.some((known) => known.range === range)) ranges.push({ range, dice });
    const first = dice.includes('+') && /[*×/]/.test(rest) ? `(${dice})` : dice;
    return rollable(`${first}${rest.replaceAll(' ', '')}`, amount);
  }
  if (!/d[\d%]|\dd/.test(text) || diceIn(parseDice(text)).length === 0) return String(readNumber(text, amount));
  return rollable(text.replace(/ ?([-+*/]) ?/g, '$1'), amount);
}

/** Reads "4", "1d6+1", "2-8", "6d6/2", and several hits as "1d4/1d4/2d8" or "4, 1d6". */
export function parseDamage(typed: Whole, amount: Amount = NUMBERS.damage): DamageRead {
  if (typeof typed !== 'string') return { hits: [String(readNumber(typed, amount))], ranges: [] };
  const text = unwrapped(tidied(typed));
  if (/\d,\d{3}\b/.test(text)) fail('bad-value', `Write ${quote(typed)} with no comma, or with a space after it.`);
  const listed = partsBetween(text, /[,;]| and /g).filter(Boolean);
  const ranges: RangeRead[] = [];
  const hits = (listed.length > 0 ? listed : [text]).flatMap(partsAtSlashes).map((part) => {
    const [, times, dice = ''] = part.match(/^(\d+) ?[x×] ?(.+)$/) ?? [];
    if (rolls(dice)) {
      fail(
        'bad-value',
        `${quote(part)} could be several hits or one roll multiplied. Write each hit, as in 1d4/1d4, or ${quote(`${dice}*${times}`)}.`,
      );
    }
    return readHit(part, ranges, amount);
  });
  return { hits, ranges };
}

/** Whether one of the hits that `parseDamage` gives is a plain number. */
export const isFixed = (hit: string): boolean => /^\d+$/.test(hit);

/** Damage and healing that are rolled come to at least 1. */
export const atLeastOne = (total: number): number => Math.max(1, total);
