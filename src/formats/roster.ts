import Papa from 'papaparse';
import { fail } from '../base/errors.ts';
import { CLASSES, findClass } from '../base/game.ts';
import { nearest } from '../base/names.ts';
import { counted, fold, grouped, listed, plainDashes, quote } from '../base/text.ts';
import { keyOf } from '../campaign/draft.ts';
import type { Party, Recruit } from '../campaign/party.ts';
import { limitCasters, type SheetInput } from '../campaign/sheet.ts';
import type { Caster } from '../campaign/state.ts';
import { unguarded } from './csv.ts';
import { type Field, headerScore, type Layout, layoutOf } from './roster-columns.ts';

const ROWS_ABOVE_HEADER = 50;
const MOST_ROWS = 20_000;
const MOST_COLUMNS = 1000;
const MOST_NAMED = 12;
/** As modules write them: C3, E2, M5. */
const INITIALS = new Map((['cleric', 'elf', 'magic-user'] as const).map((name) => [name.charAt(0), name]));

/** Finds the header, and with it the separator: the one that splits out the most columns that we know. */
function findTable(text: string): { rows: string[][]; headerAt: number } {
  let best = { score: 0, delimiter: ',', headerAt: 0 };
  for (const delimiter of [',', '\t', ';', '|']) {
    const { data } = Papa.parse<string[]>(text.slice(0, 100_000), {
      delimiter,
      newline: '\n',
      preview: ROWS_ABOVE_HEADER,
    });
    data.forEach((row, headerAt) => {
      const score = headerScore(row);
      if (score > best.score) best = { score, delimiter, headerAt };
    });
  }
  if (best.score === 0) {
    fail(
      'bad-import',
      'No header row was found. A roster needs one with "Name" and more columns, such as "Class" and "Level".',
    );
  }
  const { data: rows, errors } = Papa.parse<string[]>(text, {
    delimiter: best.delimiter,
    newline: '\n',
    preview: MOST_ROWS + 1,
  });
  if (rows.length > MOST_ROWS || (rows[best.headerAt] as string[]).length > MOST_COLUMNS) {
    fail('over-limit', `The limit for a roster is ${grouped(MOST_ROWS)} rows and ${grouped(MOST_COLUMNS)} columns.`);
  }
  const broken = errors.find(({ type }) => type === 'Quotes');
  if (broken) {
    const line = (broken.row ?? 0) + 1;
    fail('bad-import', `Row ${line} has a quotation mark that is not closed where its cell ends. Close or remove it.`, {
      line,
    });
  }
  return { rows, headerAt: best.headerAt };
}

const isBlank = (cell: string) => /^(-*|n\/a|\?)$/i.test(plainDashes(cell));

/** The number in "16 (+2)", "9 [10]", "5th", "5,0" or "5E+00". Anything else is passed on whole, to be refused. */
function numberIn(cell: string | undefined): string | undefined {
  const [, digits] =
    plainDashes(cell ?? '').match(
      /^'?([+-]?\d+(?:[.,]\d{1,2})?(?:e\+0\d)?)(?:st|nd|rd|th)? ?(?:\([+-]?\d+\)|\[\d+\])?$/i,
    ) ?? [];
  return digits ? String(Number(digits.replace(',', '.'))) : cell;
}

const spellsIn = (cell: string): string[] =>
  (cell.match(/ *"(?:[^"]|"")*" *(?=[,;\n]|$)|(?:[^,;|\n]|,(?= ?\d+['’]))+/g) ?? [])
    .map((part) => part.trim().replace(/^"(.*)"$/, (_, inside: string) => inside.replaceAll('""', '"')))
    .map((part) => part.replace(/^(\d(st|nd|rd|th)( level)?|l(evel)? ?\d): ?/i, ''))
    .filter((part) => !isBlank(part) && fold(part) !== 'none');

function isEnemy(side: string, line: number): boolean {
  if (/^(enem(y|ies)|foes?|opponents?|monsters?|hostile|y|yes|true|x|1)$/i.test(side)) return true;
  if (/^(party|pcs?|players?|all(y|ies)|friend(s|ly)?|n|no|false|0)$/i.test(side)) return false;
  return fail('bad-import', `Row ${line}, column "Side": write party or enemy, not ${quote(side)}.`, {
    line,
    column: 'Side',
  });
}

function recruitOf(
  cells: readonly string[],
  layout: Layout,
  row: number,
  present: ReadonlySet<string>,
): Recruit | string {
  const { columns, spellColumns } = layout;
  const raw = (field: Field) => cells[columns.get(field) ?? -1] ?? '';
  const cell = (field: Field) => (isBlank(raw(field)) ? undefined : raw(field));
  const name = raw('name');
  const levelInClass = cell('class')?.match(/\d+/)?.[0];
  const typedClass = cell('class')
    ?.slice(0, 100)
    .replace(/\d+(st|nd|rd|th)?|\b(level|lvl)\b/gi, '');
  const casterClass =
    findClass(typedClass) ?? (typedClass && levelInClass ? INITIALS.get(fold(typedClass)) : undefined);
  const keepsClass = cell('class') === undefined && present.has(keyOf({ name }));
  if (columns.has('class') && !casterClass && !keepsClass) {
    const meant = typedClass && nearest(typedClass, CLASSES);
    return `${name || `row ${row}`} (${cell('class') ?? 'no class'}${meant ? `; did you mean ${meant}?` : ''})`.slice(
      0,
      150,
    );
  }
  const [hp, maxInHp] =
    cell('hp')
      ?.split(/\/| of |\((?=\d)|\)$/, 2)
      .map((part) => part.trim()) ?? [];
  const side = cell('enemy');
  const sheet: SheetInput = {
    name,
    class: casterClass,
    level: numberIn(cell('level')) ?? levelInClass,
    enemy: side === undefined ? undefined : isEnemy(side, row),
    hp: numberIn(hp)?.replace(/^-\d+$/, '0'),
    maxHp: numberIn(cell('maxHp') ?? maxInHp),
    rank: cell('rank'),
    slots: cell('slots'),
    ...Object.fromEntries(
      (['int', 'con', 'wis', 'arcana', 'ac', 'aac'] as const).map((field) => [field, numberIn(cell(field))]),
    ),
  };
  const spells = spellColumns.map((index) => cells[index] ?? '').filter((each) => !isBlank(each));
  return {
    row,
    oneHpFigure: sheet.maxHp === undefined && !layout.hpIsCurrent,
    sheet,
    assumed: casterClass
      ? []
      : [{ sheet: { class: 'magic-user' }, note: 'the roster gives no class, so magic-user is assumed.' }],
    spells: spells.length > 0 ? spells.flatMap(spellsIn) : undefined,
    spent: columns.has('spent') ? spellsIn(raw('spent')) : undefined,
    locked: columns.has('locked') ? spellsIn(raw('locked')) : undefined,
    pointsSpent: numberIn(cell('pointsSpent')),
  };
}

const some = (items: readonly string[]) =>
  listed(
    items.length > MOST_NAMED ? [...items.slice(0, MOST_NAMED), `${items.length - MOST_NAMED} more`] : items,
    'and',
  );

export function parseRoster(text: string, casters: readonly Caster[]): Party {
  const present = new Set(casters.map(keyOf));
  const { rows, headerAt } = findTable(text);
  const tidy = (row: readonly string[]) => row.map((cell) => unguarded(cell.trim()));
  const header = tidy(rows[headerAt] as string[]);
  const layout = layoutOf(header, headerAt + 1);
  const recruits: Recruit[] = [];
  const others: string[] = [];
  for (let index = headerAt + 1; index < rows.length; index++) {
    const cells = tidy(rows[index] as string[]);
    const line = index + 1;
    if (cells.every(isBlank) || cells.every((cell, i) => cell === header[i])) continue;
    if (cells.slice(header.length).some(Boolean)) {
      fail(
        'bad-import',
        `Row ${line} has more cells than the header. Put quotation marks around a cell that lists several things.`,
        { line },
      );
    }
    const recruit = recruitOf(cells, layout, line, present);
    if (typeof recruit === 'string') others.push(recruit);
    else limitCasters(recruits.push(recruit));
  }
  const passedOver = `Passed over ${counted(others.length, 'row')} with no casting class: ${some(others)}.`;
  if (recruits.length === 0)
    fail('bad-import', `The roster has no casters. ${others.length > 0 ? passedOver : 'It has only a header.'}`);
  const used = new Set([...layout.columns.values(), ...layout.spellColumns]);
  const ignored = header.filter((cell, index) => cell && !used.has(index)).map(quote);
  const columns = Object.fromEntries([...layout.columns].map(([field, index]) => [field, header[index] as string]));
  return {
    recruits,
    columns: { ...columns, spells: listed(layout.spellColumns.map((index) => header[index] as string)) },
    notes: [
      ...(ignored.length > 0 ? [`Passed over ${counted(ignored.length, 'column')}: ${some(ignored)}.`] : []),
      ...(others.length > 0 ? [passedOver] : []),
    ],
  };
}
