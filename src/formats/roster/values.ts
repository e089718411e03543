import { type ArmourOrder, armourAt, armourReadWords, formatArmour, WORST_DESCENDING } from '../../base/armour.ts';
import { fail } from '../../base/errors.ts';
import { plainDashes, quote } from '../../base/text.ts';

// What one cell says. A cell with no number that we can pick out is given back whole, for the sheet to refuse.

export type Note = (text: string) => void;

const UNITS =
  /(?:\b-)?\b(levels?|lvl|lv|l|hp|hits|hit points|points|pts|a?ac|int|con|wis)(?![a-z])[.:]?|(\d)(?:st|nd|rd|th|hp)\b/gi;
const DATE = /^\d{1,4}[-/.]\d{1,2}[-/.]\d{4}\b|^\d{4}-\d\d-\d\d|\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\b/i;

/** Spreadsheets write 12/16 as a date, and then the numbers cannot be trusted. */
export function refuseDate(cell: string): void {
  if (DATE.test(cell))
    fail('bad-import', `${quote(cell)} is a date. Set the column's format to text, and type the numbers again.`);
}

/** The cell without units, remarks and a spreadsheet's number formats: "L5", "16 hp", "5 (chain)", "5,0", "1.4E+01". */
export function figuresIn(cell: string, note: Note): string {
  if (/^\d+$/.test(cell)) return cell;
  refuseDate(cell);
  const text = plainDashes(cell.slice(0, 200).normalize('NFKC'))
    .replace(/\s+/g, ' ')
    .replace(/^'/, '')
    .replace(UNITS, '$2')
    .trim();
  if (/^[+-]?\d+([.,]0{1,2}|(\.\d+)?e\+0\d)$/i.test(text)) return String(Number(text.replace(',', '.')));
  const bare = text.replace(/ ?\([^()]*\p{L}[^()]*\)|\*+$/gu, '').trim();
  if (bare !== text && /\d/.test(bare)) note(`${quote(cell)} is read as ${bare}.`);
  return /\d/.test(bare) ? bare : cell;
}

/** The numbers of "16 (+2)", "9 [10]" or "12 of 16", with their signs; none if there is more than numbers. */
const numbersIn = (text: string): string[] =>
  /^[\d+\-()[\]/ ]*$/.test(text) ? (text.replace(/([+-]) /g, '$1').match(/[+-]?\d+/g) ?? []) : [];

/** "16", "16 (+2)", "16 +2" or "+2 (16)". */
export function scoreIn(cell: string, note: Note): string {
  const text = figuresIn(cell, note);
  const numbers = numbersIn(text);
  const [score, other] = numbers.filter((number) => /^\d/.test(number));
  if (numbers.length === 0 || numbers.length > 2) return text;
  if (score === undefined)
    fail('bad-import', `${quote(cell)} is a modifier. Write the score itself, such as 16, or leave the cell empty.`);
  if (other !== undefined && Number(score) <= 3 && Number(other) > 3) return other;
  if (Number(other) > 3 || Number(score) < 3) note(`${quote(cell)} is read as a score of ${score}.`);
  return score;
}

/** "12/16", "12 of 16" or "12 (16)" as two, and any other cell as one. */
export function hitPointsIn(cell: string, note: Note): string[] {
  const text = figuresIn(cell.replace(/\bmax(imum)?\b\.?/i, ''), note);
  return text.match(/^(-?\d+) {0,3}(?:\/|of|out of|\(|\[) {0,3}(\d+) ?[)\]]?$/i)?.slice(1) ?? [text];
}

/** A column that has a figure above 10 and none below is ascending, its 10s included. */
export function armourOrderOf(cells: readonly string[]): 'ascending' | undefined {
  const figures = cells.map((cell) => (/desc/i.test(cell) ? 0 : Number.parseInt(plainDashes(cell), 10)));
  return figures.some((figure) => figure > WORST_DESCENDING) && !figures.some((figure) => figure < WORST_DESCENDING)
    ? 'ascending'
    : undefined;
}

/** "9", "9 [10]" or "17", as the sheet takes it. `header` is what the column's header says. */
export function armourIn(cell: string, direction: ArmourOrder | undefined, note: Note, header?: ArmourOrder): string {
  const text = /^\W*a?ac\b|(?:a|de)scending/i.test(cell) ? cell : figuresIn(cell, note);
  const found = armourAt(text, header ?? direction);
  if (!found || !/^(?: ?[[(/] ?-?\d+ ?[\])]?)?$/.test(found.rest)) return text;
  if (found.rest) note(`${quote(cell)} is read as ${found.ascending ?? found.ac}.`);
  if (found.ascending !== undefined && !header) note(`${armourReadWords(found)}.`);
  return formatArmour(found.ac);
}

export function flagIn(cell: string): boolean {
  if (/^(y|yes|true|x|1|✓|undead|hidden)$/i.test(cell)) return true;
  return /^(n|no|false|0)$/i.test(cell) ? false : fail('bad-import', `Write yes or no, not ${quote(cell)}.`);
}

/** Whether a word is for the enemy or for the party, if it is for either. */
export function sideNamed(word: string): boolean | undefined {
  if (/^(enem(y|ies)|foes?|opponents?|monsters?|hostile)$/i.test(word)) return true;
  return /^(party|pcs?|players?|all(y|ies)|friend(s|ly)?)$/i.test(word) ? false : undefined;
}

export function isEnemy(side: string): boolean {
  if (sideNamed(side) || /^(y|yes|true|x|1)$/i.test(side)) return true;
  if (sideNamed(side) === false || /^(n|no|false|0)$/i.test(side)) return false;
  return fail('bad-import', `Write party or enemy, not ${quote(side)}.`);
}
