import { partsBetween, unwrapped } from '../../base/brackets.ts';
import { ifKnown } from '../../base/errors.ts';
import { findName } from '../../base/names.ts';
import { rangeEnds } from '../../base/range.ts';
import { plainDashes } from '../../base/text.ts';
import { evaluate } from '../../dice/evaluate.ts';
import { parseExpression } from '../../dice/parse.ts';
import { withRanges } from '../../dice/ranges.ts';
import { FLAGS } from '../../rules/checks/values.ts';
import { diceApart } from '../../rules/compile/check-dice.ts';
import { looksLikeRange } from '../../rules/compile/formulas.ts';

// Until version 3, every formula was plain arithmetic: a dash subtracted, and any number could stand for yes or no.
// Each of these rewrites one so that it still means that, and leaves alone one that does already.

const JOINERS = /\b(?:and|or|not)\b/gi;
const YES_OR_NO = [...FLAGS, 'extremes', 'intModifier'];

const hasOutermost = (text: string, sign: RegExp) => partsBetween(unwrapped(text.trim()), sign).length > 1;
const isCondition = (text: string) => hasOutermost(text, /[<>=≤≥]/g) || hasOutermost(text, JOINERS);
const isTest = (text: string) =>
  isCondition(text) || (/^\w+$/.test(text.trim()) && findName(text, YES_OR_NO) !== undefined);

function subtracting(text: string): string {
  if (looksLikeRange(text)) return plainDashes(text).replace('-', ' - ');
  const next = withRanges(text, ({ written }) => written.replace(/^\d+/, '($&)'));
  return next === text ? text : subtracting(next);
}

/** With "!= 0" after each number that "and", "or" or "not" joins. */
function joiningTests(text: string): string {
  const levels = [''];
  const compared = (level: string) =>
    partsBetween(level, /,/g).map((argument) => {
      const joiners = argument.replace(/\((?:[^()]|\([^()]*\))*\)/g, '').match(JOINERS) ?? [];
      const sides = partsBetween(argument, JOINERS);
      if (sides.length === 1) return argument;
      const words = sides.flatMap((side, i) => [
        side === '' || isTest(side) || /^not$/i.test(joiners[i] ?? '') ? side : `${side} != 0`,
        joiners[i] ?? '',
      ]);
      return words.filter(Boolean).join(' ');
    });
  for (const char of text) {
    if (char === '(') levels.push('');
    else {
      const piece = char === ')' && levels.length > 1 ? `(${compared(levels.pop() as string).join(', ')})` : char;
      levels[levels.length - 1] += piece;
    }
  }
  const rewritten = compared(levels.join('(')).join(', ');
  return rewritten.split('!=').length > text.split('!=').length ? rewritten : text;
}

export const asNumber = (text: string): string => joiningTests(subtracting(text));

export function asTest(text: string): string {
  const number = asNumber(text);
  if (isTest(number) || /^(none|0|1)$/i.test(number)) return number;
  return /[/÷]/.test(number) ? `floor(${number}) != 0` : `${number} != 0`;
}

export const asText = (text: string): string => text.replace(/\{([^{}]*)\}/g, (_, formula) => `{${asNumber(formula)}}`);

export const asTime = (text: string): string => text.replace(/^.+?(?=(?: dungeon)? \S+$)/i, asNumber);

/** A number that was added to the dice was part of the natural roll. */
export function asCheckDice(text: string): string {
  const dice = asNumber(text);
  return diceApart(dice).dice === dice ? dice : dice.replace(/^.+?(?= ?\bbeside\b|$)/i, '($&)');
}

function asEnd(text: string): string {
  const number = asNumber(text);
  if (number === text && !isCondition(text) && !/^\d+( ?\/ ?\d+)+$/.test(text)) return text;
  const value = ifKnown(() => evaluate(parseExpression(text, { dice: false }), {}));
  return String(value ?? (isCondition(number) ? `1 * (${number})` : `(${number})`));
}

/** A row's range. "19 or 20" was a test, and so came to 1. */
export function asRange(text: string): string {
  const [, sign, end] = text.match(/^([<>]=? *|[≤≥] *|(?:at least|at most|above|over|below|under) +)([^ (].*)$/i) ?? [];
  if (end) return asEnd(end) === end ? text : `${sign}0 + ${asEnd(end)}`;
  const [from, to] = rangeEnds(text);
  const [min, max] = [from && asEnd(from), to && asEnd(to)];
  if (min === from && max === to) return text;
  return !max ? `${min} or more` : !min ? `${max} or less` : min === max ? min : `${min} to ${max}`;
}

/** A test of a roll that was not made read that roll as 0. `flag` is 0 where there was none. */
function alsoWhere(test: string, flag: string, names: RegExp): string {
  const unrolled = test.replace(names, '0');
  const value = ifKnown(() => evaluate(parseExpression(unrolled, { dice: false }), {}));
  if (unrolled === test || value === 0 || test.includes(`${flag} = 0`)) return test;
  return `${test} or ${flag} = 0${value === undefined ? ` and (${asTest(unrolled)})` : ''}`;
}

const OF_ROLL =
  /\b(?:natural|sum|total|target|dice|alike|(?:other)?(?:highest|lowest)|other)\b|\b(?:other)?showing ?\([^()]*\)/gi;

export const alsoWithNoCastRoll = (test: string): string =>
  alsoWhere(test, 'castNatural', /\bcast_?(?:natural|total|target)\b/gi);
export const alsoWithNoRoll = (test: string): string => alsoWithNoCastRoll(alsoWhere(test, 'natural', OF_ROLL));
