import { keyOf } from '../../base/names.ts';
import { quote } from '../../base/text.ts';
import type { Place, Problem } from '../../campaign/commands/party.ts';
import { isBlank } from './cells.ts';
import { LISTS, meaningOf } from './columns.ts';
import { countsGroups } from './groups.ts';
import type { Entries, Entry } from './readers.ts';
import type { Column, RosterRow, RosterTable } from './tables.ts';
import { armourOrderOf } from './values.ts';

/** A row's cells, sorted into those that we read and those that we do not. */
export interface Gathered extends Entries {
  readonly table: RosterTable;
  readonly cells: readonly string[];
  /** The headers of the columns that we do not read, where this row has a cell. */
  readonly unreadColumns: string[];
  /** Other cells that we do not read, in words. */
  readonly unreadCells: string[];
  readonly problems: Problem[];
}

const FIVE_SAVES = ['death', 'wands', 'paralysis', 'breath', 'save'] as const;

/** What a cell holds, where its header leaves that open. Undefined if it is not for us. */
function fieldOf(
  { header, meaning, continues }: Column,
  text: string,
  runOn: number,
  { hasSaves, hasCounts }: Readonly<Record<'hasSaves' | 'hasCounts', boolean>>,
): Pick<Entry, 'field' | 'spellLevel'> | undefined {
  if (!meaning) return undefined;
  const { field, spellLevel } = meaning;
  const isFigures = /^[\d\s/,+-]+$/.test(text);
  // "Spells" also heads a saving throw, and "1st" a count of slots.
  if (['spells', 'book', 'scrolls'].includes(field) && isFigures) {
    if (field !== 'spells' && meaningOf(header)?.field !== 'spells') return undefined;
    if (spellLevel) return /^\d$/.test(text) ? { field: 'slots', spellLevel } : undefined;
    return hasSaves && /^\d+$/.test(text) ? { field: 'save' } : undefined;
  }
  // Five saves may stand under one header.
  if ((field === 'save' || field === 'saves') && runOn >= 0) {
    const own = FIVE_SAVES[runOn];
    return own && { field: own };
  }
  if (field === 'number') return hasCounts ? { field: 'count' } : undefined;
  if (field === 'hp' && continues) return isFigures && runOn === 1 ? { field: 'maxHp' } : undefined;
  if (field === 'slots' && runOn >= 0)
    return isFigures && runOn < 9 ? { field, spellLevel: (spellLevel ?? 1) + runOn } : undefined;
  return { field, spellLevel };
}

function gatherer(table: RosterTable, turned: boolean): (row: RosterRow) => Gathered {
  const { columns, rows, offset } = table;
  const nameAt = columns.findIndex(({ meaning }) => meaning?.field === 'name');
  const acAt = columns.findIndex(({ meaning }) => meaning?.field === 'ac');
  const direction = armourOrderOf(rows.map(({ cells }) => cells[acAt] ?? ''));
  const last = columns.at(-1);
  const layout = {
    hasSaves: columns.some(({ header }) => /breath|wands|paraly|poison|death/i.test(header)),
    hasCounts: countsGroups(table),
  };
  // How far each column is from the header that it shares, or -1 if it shares none.
  const runOn: number[] = [];
  for (const [index, { continues }] of columns.entries()) {
    const isShared = columns[index + 1]?.continues && rows.some(({ cells }) => /^\d+$/.test(cells[index + 1] ?? ''));
    runOn.push(continues ? Math.max(0, runOn.at(-1) ?? 0) + 1 : isShared ? 0 : -1);
  }
  return ({ line, cells }) => {
    const name = cells[nameAt] ?? '';
    const placeOf = (index: number, header: string): Place =>
      turned
        ? { line: offset + index + 1, column: name || String(line) }
        : { line, column: header || String(offset + index + 1) };
    const row: Gathered = {
      name,
      table,
      cells,
      place: turned ? placeOf(Math.max(nameAt, 0), '') : { line },
      entries: [],
      places: {},
      unreadColumns: [],
      unreadCells: [],
      problems: [],
    };
    for (const [index, { header, meaning }] of columns.entries())
      if (meaning) row.places[meaning.field] ??= placeOf(index, header);
    for (const [index, text] of cells.entries()) {
      if (isBlank(text) || index === nameAt) continue;
      // An unquoted list at the end of a row runs on past the header.
      const column = columns[index] ?? (LISTS.includes(last?.meaning?.field) ? last : undefined);
      if (!column) {
        const advice = 'Put quotation marks around a cell that holds the separator, or give the column a header.';
        row.problems.push({ line, message: `${quote(text)} lies past the last header. ${advice}` });
        break;
      }
      const [read, place] = [fieldOf(column, text, runOn[index] ?? -1, layout), placeOf(index, column.header)];
      if (read)
        row.entries.push({
          field: read.field,
          spellLevel: read.spellLevel,
          text,
          header: column.header,
          place,
          direction,
        });
      else if (column.header && (!column.meaning || column.meaning.field === 'number'))
        row.unreadColumns.push(column.header);
      else row.unreadCells.push(`${quote(text)} (row ${place.line}, column ${quote(place.column)})`);
      if (read?.field === 'maxHp') row.places.maxHp ??= place;
    }
    return row;
  };
}

const holdsOnlySpells = ({ entries }: Gathered) =>
  entries.length > 0 && entries.every(({ field }) => LISTS.includes(field));

/** One for each character. More spells on the next row, or the same name in another table, add to the first row. */
export function gather(tables: readonly RosterTable[], turned: boolean): Gathered[] {
  const all: Gathered[] = [];
  const byName = new Map<string, Gathered>();
  for (const table of tables) {
    const read = gatherer(table, turned);
    const seen = new Set<Gathered>();
    let above: Gathered | undefined;
    for (const each of table.rows) {
      const row = read(each);
      const key = `${keyOf(row)}\n${row.entries.find(({ field }) => field === 'encounter')?.text ?? ''}`;
      const twin = row.name ? byName.get(key) : above;
      const addsTo = twin && (holdsOnlySpells(row) || (row.name && !seen.has(twin) && !isRepeat(table, twin.table)));
      above = addsTo ? twin : row;
      seen.add(above);
      if (addsTo) {
        for (const key of ['entries', 'unreadColumns', 'unreadCells', 'problems'] as const)
          twin[key].push(...(row[key] as never[]));
        Object.assign(twin.places, { ...row.places, ...twin.places });
      } else {
        all.push(row);
        if (row.name) byName.set(key, row);
      }
    }
  }
  return all;
}

/** Two tables that both list spells cannot add to each other: the same name in both is a mistake. */
const isRepeat = (...tables: RosterTable[]) =>
  tables.every(({ columns }) => columns.some(({ header }) => meaningOf(header)?.field === 'spells'));
