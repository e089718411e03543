import { partsBetween } from '../../base/brackets.ts';
import { fail } from '../../base/errors.ts';
import { type Range, rangeEnds } from '../../base/range.ts';
import { plainDashes, quote } from '../../base/text.ts';
import type { Vocabulary } from '../../dice/expression.ts';
import { isCondition } from '../checks/conditions.ts';
import { type Bounds, parseBounds } from '../checks/rows.ts';
import type { Formula } from '../read/data.ts';
import { parseNumber } from './formulas.ts';

// The ranges that a row's "natural" and "total" take. A dash beside a formula makes a range where it leads from a low
// roll, up to a high roll, or to "target" or a value named before it; any other subtracts.

const namesIn = (text: string): string[] => text.toLowerCase().match(/\b[a-z_]\w*\b(?! *\()/g) ?? [];
const plainNumber = (text: string) => (/^\d+$/.test(text) ? Number(text) : undefined);

interface Dash {
  readonly isRange: boolean;
  readonly inDoubt: boolean;
}

/** The dash that stands before the piece at `place`. `rolls` is what the dice can show. */
function dashBefore(pieces: readonly string[], place: number, { min, max }: Range): Dash {
  const [before, piece] = [pieces.slice(0, place).join('-'), pieces[place] as string];
  const [from, to] = [plainNumber(before), place === pieces.length - 1 ? plainNumber(piece) : undefined];
  const height = (roll: number) => (roll - min) / (max - min);
  if (namesIn(piece).some((name) => name === 'target' || namesIn(before).includes(name)))
    return { isRange: (from ?? min) < max, inDoubt: (from ?? min) >= max };
  const rises = Number(before.match(/(?:^|[-+] ?)(\d+)$/)?.[1]) < Number(piece.match(/^(\d+)(?: ?\+|$)/)?.[1]);
  if (rises) return { isRange: true, inDoubt: false };
  const end = from ?? to;
  if (end === undefined) return { isRange: false, inDoubt: pieces.length === 2 };
  const isHigh = height(end) > 1 / 2;
  return { isRange: from === undefined ? isHigh : !isHigh, inDoubt: Math.abs(height(end) - 1 / 2) < 1 / 5 };
}

function readRange(written: string, rolls: Range, vocabulary: Vocabulary): Bounds {
  const parse = (end: Formula) => {
    const expression = parseNumber(end, vocabulary);
    return isCondition(expression)
      ? fail(
          'bad-expression',
          `${quote(written)} is a test, and this needs a range, such as 5 to 9. Put a test under "if".`,
        )
      : expression;
  };
  if (/^\d+( ?\/ ?[1-9]\d*)+$/.test(written))
    fail('bad-expression', `${quote(written)} would divide. Write "${written.replace(/ ?\/ ?/g, ' or ')}".`);
  const [from, to] = rangeEnds(written);
  const isOneFormula =
    from === to && namesIn(written).length > 0 && !/^([<>≤≥]|(at|above|over|below|under) )/i.test(written);
  // A dash that follows an operator is a minus sign.
  const pieces = isOneFormula ? partsBetween(plainDashes(written), /(?<kept>[\w)] *)-/g) : [];
  const dashes = pieces.slice(1).map((_, i) => dashBefore(pieces, i + 1, rolls));
  const place = dashes.findIndex(({ isRange }) => isRange) + 1;
  const inDoubt = (place > 0 ? dashes[place - 1]?.inDoubt : dashes.some((dash) => dash.inDoubt)) && {
    inDoubt: written,
  };
  if (place === 0) return { ...parseBounds(written, parse), ...inDoubt };
  return { min: parse(pieces.slice(0, place).join(' - ')), max: parse(pieces.slice(place).join(' - ')), ...inDoubt };
}

const OPEN_END = '(?! (?:more|higher|above|over|up|less|lower|below|under|down)(?: *$|,| or ))';
const OR = new RegExp(`,? or\\b${OPEN_END}|,`, 'gi');
/** "1 and 2" can only be a list. Between anything else, "and" may mean that both must hold. */
const PLAIN_LIST = /^[\d ,–-]+(?:and [\d ,–-]+)+$/i;

/** Each range of a list such as "1, 3 or 19-20". A row fits if any of them does. */
export function readRanges(written: Formula | undefined, rolls: Range, vocabulary: Vocabulary): Bounds[] {
  if (written === undefined) return [{}];
  const text = String(written).replace(/\s+/g, ' ');
  return partsBetween(PLAIN_LIST.test(text) ? text.replace(/,? ?and/gi, ' or') : text, OR).map((range) =>
    readRange(range, rolls, vocabulary),
  );
}
