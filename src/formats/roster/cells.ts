import Papa from 'papaparse';
import { fail } from '../../base/errors.ts';
import { countUp } from '../../base/range.ts';
import { grouped, plainDashes } from '../../base/text.ts';
import { unguarded } from '../csv.ts';
import { headerScore, type IsOwn } from './columns.ts';

export const ROWS_ABOVE_HEADER = 50;
const MOST_ROWS = 20_000;
const MOST_COLUMNS = 1000;
const MOST_TURNED_CELLS = 1_000_000;

type Rows = readonly (readonly string[])[];

/** A file's cells, with a character on each row. `turned` says that the file has one in each column. */
export interface Cells {
  readonly rows: Rows;
  readonly turned: boolean;
}

/** An empty cell, a mark that stands for one, or a piece of a ruled line. */
export const isBlank = (cell: string): boolean => /^([-:+=─ ]*|n\/a|\?)$/i.test(plainDashes(cell));

interface Split {
  readonly rows: string[][];
  /** The first row with a quotation mark that is not closed. */
  readonly brokenAt?: number;
}

/** People type a space before a quotation mark, and phones curl it. Neither is CSV. */
function separatedBy(delimiter: string, text: string, preview: number): Split {
  const edge = `[${delimiter}\\n]`;
  const quoted = new RegExp(`(^|${edge}) *(?:("[^"]*(?:""[^"]*)*")|“([^"“”]*)”) *(?=${edge}|$)`, 'g');
  const tidy = text.replace(quoted, (_, before, straight, curled) => before + (straight ?? `"${curled}"`));
  const { data, errors } = Papa.parse<string[]>(tidy, { delimiter, newline: '\n', preview });
  const broken = errors.find(({ type }) => type === 'Quotes');
  return { rows: data, brokenAt: broken && (broken.row ?? 0) + 1 };
}

const withoutMarkdown = (cell: string) =>
  cell
    .trim()
    .replace(/<br ?\/?>/gi, '\n')
    .replace(/\[\[([^[\]]{1,100})\]\]|\[([^[\]]{1,100})\]\([^()]{1,300}\)/g, '$1$2')
    .replace(/(\*\*|__|`)(.{1,300}?)\1/g, '$2')
    .replace(/^([*_])(.+)\1$/, '$2');

const byLine =
  (cut: (line: string) => string[]) =>
  (text: string, most: number): Split => ({
    rows: text.split('\n', most).map(cut),
  });

const SPLITS: readonly ((text: string, mostRows: number) => Split)[] = [
  ...[',', '\t', ';'].map((delimiter) => (text: string, most: number) => separatedBy(delimiter, text, most)),
  (text, most) => {
    const split = separatedBy('|', text, most);
    return { ...split, rows: split.rows.map((row) => row.map(withoutMarkdown)) };
  },
  // "Name: Ivo", with a line for each field.
  byLine((line) => line.match(/^([^:]*):(.*)$/)?.slice(1) ?? [line]),
];

const columnOf = (rows: Rows, index: number) => rows.map((row) => row[index] ?? '');

/** Finds the separator and the direction: those that show the most headers that we know. */
export function cellsOf(text: string, isOwn: IsOwn): Cells {
  const readings = SPLITS.flatMap((split) => {
    const top = split(text.slice(0, 100_000), ROWS_ABOVE_HEADER).rows;
    const best = (lines: Rows) => Math.max(0, ...lines.map((line) => headerScore(line, isOwn)));
    const down = top.some(({ length }) => length > 1) ? best([0, 1, 2].map((index) => columnOf(top, index))) : 0;
    return [
      { split, turned: false, score: best(top) },
      { split, turned: true, score: down },
    ];
  });
  const { split, turned, score } = readings.reduce((best, each) => (each.score > best.score ? each : best));
  if (score === 0) {
    const example = 'such as "Name, Class, Level", with commas, semicolons, tabs or bars between';
    fail('bad-import', `No header row was found. Put one above the rows, ${example}.`);
  }
  const { rows, brokenAt: line } = split(text, MOST_ROWS + 1);
  const width = Math.max(...rows.map(({ length }) => length));
  if (rows.length > MOST_ROWS || width > MOST_COLUMNS || (turned && rows.length * width > MOST_TURNED_CELLS))
    fail('over-limit', `The limit for a roster is ${grouped(MOST_ROWS)} rows and ${grouped(MOST_COLUMNS)} columns.`);
  if (line) {
    const message = `Row ${line} has a quotation mark that is not closed where its cell ends. Close or remove it.`;
    fail('bad-import', message, { line });
  }
  const tidy = rows.map((row) => row.map((cell) => unguarded(cell.trim())));
  return { rows: turned ? countUp(0, width - 1).map((index) => columnOf(tidy, index)) : tidy, turned };
}
