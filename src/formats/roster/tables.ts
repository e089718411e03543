import { fold } from '../../base/text.ts';
import { classIn } from '../../readers/classes.ts';
import { type Cells, isBlank, ROWS_ABOVE_HEADER } from './cells.ts';
import { headerScore, type IsOwn, type Meaning, meaningOf, meaningUnder, type RosterField } from './columns.ts';

export interface Column {
  /** As the file has it; empty for a column with none. */
  readonly header: string;
  /** Undefined for a column that is not read. */
  readonly meaning?: Meaning;
  /** It has no header of its own, and goes on from the column before, as a merged header does. */
  readonly continues?: boolean;
}

export interface RosterRow {
  /** From 1. */
  readonly line: number;
  readonly cells: readonly string[];
}

/** A header and the rows under it. */
export interface RosterTable {
  readonly line: number;
  /** How many columns of the sheet lie to its left. */
  readonly offset: number;
  readonly columns: readonly Column[];
  readonly rows: readonly RosterRow[];
}

const isNumber = (cell: string) => /^[+-]?\d+([/ (]|d\d|$)/.test(cell);

/** Someone's row may hold words such as "PC", "Mote" and "Enemy", but then it holds a class or a number too, or little else. */
function isLaterHeader(cells: readonly string[], isOwn: IsOwn): boolean {
  const score = headerScore(
    cells.filter((cell) => !/^enemy$/i.test(cell)),
    isOwn,
  );
  return score > 3 || (score > 0 && !cells.some((cell) => isNumber(cell) || (!meaningOf(cell) && classIn(cell))));
}

/** Each header of a row that spans columns, repeated over those that it spans. */
function spread(cells: readonly string[], width: number): string[] {
  let last = '';
  return Array.from({ length: width }, (_, index) => {
    last = cells[index] || last;
    return last;
  });
}

/** A second row of headers has nothing under the name, and words that we know. */
function isSubheader(top: readonly string[], cells: readonly string[]): boolean {
  const groups = spread(top, cells.length);
  const underName = cells.some((cell, index) => cell && meaningOf(top[index] ?? '')?.field === 'name');
  return (
    !underName &&
    !cells.some((cell) => classIn(cell)) &&
    cells.some((cell, index) => cell && !/^no$/i.test(cell) && meaningUnder(groups[index] ?? '', cell))
  );
}

const SPREADS: readonly (RosterField | undefined)[] = [
  'spells',
  'book',
  'scrolls',
  'spent',
  'slots',
  'hp',
  'save',
  'saves',
];

const OWN: Meaning = { field: 'own', doubt: 0 };

function columnsOf(upper: readonly string[], lower: readonly string[], upperIsHeader: boolean, isOwn: IsOwn): Column[] {
  const width = Math.max(upperIsHeader ? upper.length : 0, lower.length);
  const groups = spread(upper, width);
  const columns: Column[] = [];
  for (const [index, group] of groups.entries()) {
    const [own = '', before] = [lower[index], columns.at(-1)];
    const alone = own || (upperIsHeader ? (upper[index] ?? '') : '');
    const meaning = isOwn(alone) ? OWN : own ? meaningUnder(group, own) : meaningOf(alone);
    const needsGroup = own && group && meaning !== OWN && (upperIsHeader || meaning?.field !== meaningOf(own)?.field);
    if (!alone && before && SPREADS.includes(before.meaning?.field)) columns.push({ ...before, continues: true });
    else columns.push({ header: needsGroup ? `${group} ${own}` : alone, meaning });
  }
  return columns;
}

/** Leaves each field its surest columns. With no header for names, the column before the first that we know holds them. */
function surest(columns: readonly Column[]): Column[] {
  const least = new Map<RosterField, number>();
  for (const { meaning } of columns) {
    if (meaning) least.set(meaning.field, Math.min(meaning.doubt, least.get(meaning.field) ?? Infinity));
  }
  const first = columns.findIndex(({ meaning }) => meaning && meaning.field !== 'number');
  const nameAt = least.has('name') ? -1 : fold(columns[first]?.header ?? '') === 'enemy' ? first : first - 1;
  return columns.map((column, index) => {
    const { header, meaning, continues } = column;
    if (index === nameAt) return { header, meaning: { field: 'name', doubt: 0 } };
    if (!meaning || meaning.doubt === least.get(meaning.field)) return column;
    // Beside what is memorized, any other list of spells is the book.
    return { header, continues, meaning: meaning.field === 'spells' ? { ...meaning, field: 'book' } : undefined };
  });
}

/** Tables that stand side by side each begin with the same header for names. */
function sideBySide(line: number, columns: readonly Column[], rows: readonly RosterRow[]): RosterTable[] {
  const first = columns.find(({ meaning }) => meaning?.field === 'name');
  const starts = [...columns.keys()].filter(
    (index) => first && fold(columns[index]?.header ?? '') === fold(first.header),
  );
  const edges = [0, ...starts.slice(1)];
  return edges.map((offset, place) => ({
    line,
    offset,
    columns: surest(columns.slice(offset, edges[place + 1])),
    rows: rows
      .map((row) => ({ line: row.line, cells: row.cells.slice(offset, edges[place + 1]) }))
      .filter(({ cells }) => !cells.every(isBlank)),
  }));
}

/** Every table in a sheet, and the rows above the first. */
export function tablesOf({ rows: all }: Cells, isOwn: IsOwn): { tables: RosterTable[]; titles: RosterRow[] } {
  const rows = all.map((cells, index) => ({ line: index + 1, cells })).filter(({ cells }) => !cells.every(isBlank));
  const top = Math.max(...rows.slice(0, ROWS_ABOVE_HEADER).map(({ cells }) => headerScore(cells, isOwn)));
  const first = rows.findIndex(({ cells }) => headerScore(cells, isOwn) === top || isLaterHeader(cells, isOwn));
  const starts = [...rows.keys()].filter(
    (at) => at === first || (at > first && isLaterHeader(rows[at]?.cells ?? [], isOwn)),
  );
  const tables = starts.flatMap((at, place) => {
    const { line, cells } = rows[at] as RosterRow;
    const body = rows.slice(at + 1, starts[place + 1]);
    if (body[0] && isSubheader(cells, body[0].cells))
      return sideBySide(line, columnsOf(cells, body[0].cells, true, isOwn), body.slice(1));
    // A row of groups such as "Hit points" or "Spell book" may stand above the header. A title starts at the edge.
    const above = rows[at - 1];
    const groups = above?.line === line - 1 && (at === first || !above.cells[0]) ? ['', ...above.cells.slice(1)] : [];
    return sideBySide(line, columnsOf(groups, cells, false, isOwn), body);
  });
  return { tables, titles: rows.slice(0, first) };
}
