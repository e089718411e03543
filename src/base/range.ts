import { fail } from './errors.ts';
import { plainDashes, quote } from './text.ts';
import { parseWhole } from './values.ts';

/** From `min` to `max`, both included; an open end is infinite. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

/** The two ends of "7", "6-7", "13+" or "target or less", still as text. An open end is undefined. */
export function rangeEnds(written: string | number): [min: string | undefined, max: string | undefined] {
  // A d100 is marked 00 for 100.
  const text = plainDashes(String(written))
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/^(\d+ ?(?:-|to) ?)?00$/, (_, from = '') => `${from}100`);
  const upward = text.match(/^(.+?) ?(?:\+|\b(?:or|and) (?:more|higher|above|over|up))$/i);
  if (upward) return [upward[1], undefined];
  const downward = text.match(/^(.+) (?:or|and) (?:less|lower|below|under|down)$/i);
  if (downward) return [undefined, downward[1]];
  const between = text.match(/^([+-]?\d+) ?(?:-|\.\.) ?([+-]?\d+)$/) ?? text.match(/^(.+?)(?: to |\.\.+|…)(.+)$/i);
  return between ? [between[1], between[2]] : [text, text];
}

export function parseRange(written: string | number): Range {
  const [from, to] = rangeEnds(written);
  const min = from === undefined ? -Infinity : parseWhole(from);
  const max = to === undefined ? Infinity : parseWhole(to);
  if (min === undefined || max === undefined) {
    fail('bad-value', `${quote(written)} is not a range. Write it like 7, 6-7, 13+ or "1 or less".`);
  }
  if (min > max) fail('bad-value', `The range ${quote(written)} runs backwards. Write ${max} to ${min}.`);
  return { min, max };
}

export function formatRange({ min, max }: Range): string {
  if (min === -Infinity) return max === Infinity ? 'any' : `${max} or less`;
  if (max === Infinity) return `${min}+`;
  if (min === max) return `${min}`;
  return min < 0 ? `${min} to ${max}` : `${min}-${max}`;
}

export const within = (range: Range, value: number): boolean => value >= range.min && value <= range.max;

/** `min` wins where it is above `max`. */
export const clamp = ({ min, max }: Range, value: number): number => Math.max(min, Math.min(max, value));

export const countUp = (min: number, max: number): number[] => Array.from({ length: max - min + 1 }, (_, i) => min + i);

export function sum(values: readonly number[]): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}
