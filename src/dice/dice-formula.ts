import { evaluate, type Scope } from './evaluate.ts';
import { type Expression, namesIn, type Vocabulary } from './expression.ts';
import { MARK } from './marks.ts';
import { parseExpression } from './parse.ts';

/** A formula that may roll, and whose dice may take their number or size from formulas: `(power)d6`, `d(2 * level)`. */
export interface DiceFormula {
  readonly written: string;
  /** The text, cut at each formula that gives a number or a size. */
  readonly pieces: readonly (string | Expression)[];
  readonly vocabulary: Vocabulary;
  /** The whole of it, with a stand-in for each such formula. */
  readonly outline: Expression;
  readonly reads: readonly string[];
}

/** Where each outermost pair of brackets beside a "d" starts and ends, with the name of its function if it has one. */
function sizeSpans(text: string, from = 0, to = text.length): [start: number, end: number][] {
  const spans: [number, number][] = [];
  for (let at = from, depth = 0, open = 0; at < to; at++) {
    if (text[at] === '(' && depth++ === 0) open = at;
    if (text[at] !== ')' || --depth !== 0) continue;
    const word = text.slice(from, open).match(/\w*$/)?.[0] ?? '';
    if (/^\d*d$/i.test(word)) spans.push([open, at + 1]);
    else if (/^ *d[\d%(]/i.test(text.slice(at + 1))) spans.push([open - word.length, at + 1]);
    else spans.push(...sizeSpans(text, open + 1, at));
  }
  return spans;
}

/** `sizes` is what the number and size of the dice may read, if that is not what the rest may. */
export function parseDiceFormula(written: string, vocabulary: Vocabulary, sizes = vocabulary): DiceFormula {
  const text = written.replaceAll('{', '(').replaceAll('}', ')');
  const pieces: (string | Expression)[] = [];
  let from = 0;
  for (const [start, end] of sizeSpans(text)) {
    pieces.push(
      text.slice(from, start).trimStart(),
      parseExpression(text.slice(start, end), { ...sizes, dice: false }),
    );
    from = end;
  }
  pieces.push(from > 0 ? text.slice(from).trimStart() : text);
  const rolling = { ...vocabulary, dice: true };
  const standIn = (place: number) => (String(pieces[place + 1]).startsWith('!') ? 2 : 1);
  const outline = parseExpression(
    pieces.map((piece, i) => (typeof piece === 'string' ? piece : standIn(i))).join(''),
    rolling,
  );
  const reads = [outline, ...pieces].flatMap((piece) => (typeof piece === 'string' ? [] : namesIn(piece)));
  return { written, pieces, vocabulary: rolling, outline, reads: [...new Set(reads)] };
}

export const varies = ({ pieces }: DiceFormula): boolean => pieces.length > 1;

/** No dice, or dice with no sides. */
const NO_DICE = new RegExp(String.raw`(?:\b0d(?:\d+|%)|\b\d*d0(?!\d))${MARK}?`, 'gi');

/** The text with its numbers and sizes worked out. Dice that are not there come to 0. */
export const notationFor = ({ pieces }: DiceFormula, scope: Scope): string =>
  pieces
    .map((piece) => (typeof piece === 'string' ? piece : Math.max(0, evaluate(piece, scope))))
    .join('')
    .replace(NO_DICE, '0')
    .replace(/ ?beside 0$/i, '');

export const expressionFor = (formula: DiceFormula, scope: Scope): Expression =>
  varies(formula) ? parseExpression(notationFor(formula, scope), formula.vocabulary) : formula.outline;

/** Every formula in it, for finding the lookups that it uses. */
export const formulasIn = ({ outline, pieces }: DiceFormula): Expression[] => [
  outline,
  ...pieces.filter((piece) => typeof piece !== 'string'),
];
