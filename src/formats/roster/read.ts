import { fail, ifKnown } from '../../base/errors.ts';
import { keyOf } from '../../base/names.ts';
import { counted, listed, quote } from '../../base/text.ts';
import { limitCombatants } from '../../campaign/commands/combatants.ts';
import type { Party, Problem, Recruit } from '../../campaign/commands/party.ts';
import type { Combatant } from '../../campaign/state.ts';
import { classIn } from '../../readers/classes.ts';
import { isNone } from '../../readers/spell-list/parts.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import { type ClassChoice, chooseClass, type Present } from '../class-choice.ts';
import { cellOf, encounterOf, isCombatantRow, sideOfTitle, whyEnemy } from './anyone.ts';
import { cellsOf, isBlank, ROWS_ABOVE_HEADER } from './cells.ts';
import { headerScore, meaningOf, type RosterField } from './columns.ts';
import { type Gathered, gather } from './gather.ts';
import { membersIn } from './groups.ts';
import { ownHeaders } from './own-values.ts';
import type { Report } from './readers.ts';
import { listingsOf, recruitOf } from './recruit.ts';
import { type RosterRow, type RosterTable, tablesOf } from './tables.ts';

// Every cell that is not empty is read, or else the notes name it, its row or its column.

const cellWords = (cells: RosterRow['cells']) => quote(cells.filter((cell) => !isBlank(cell)).join(', '));

const passedOver = (items: readonly string[], noun: string, why = '') =>
  items.length > 0 ? [`Passed over ${counted(items.length, noun)}${why}: ${listed(items, 'and')}.`] : [];

/** A people stands in for a class only where it is one. */
function classWritten(row: Gathered, rules: RuleSet): string {
  const race = cellOf(row, 'race') ?? '';
  return cellOf(row, 'class') ?? (classIn(race, rules.classes) || /^(dwarf|halfling)$/i.test(race) ? race : '');
}

function choiceFor(row: Gathered, old: Combatant | undefined, rules: RuleSet): ClassChoice {
  const written = classWritten(row, rules);
  const has = (...fields: RosterField[]) => fields.some((field) => !isNone(cellOf(row, field) ?? '0'));
  return chooseClass(rules, {
    written,
    old,
    spells: [...listingsOf(row.entries, 'spells'), ...(written ? [] : listingsOf(row.entries, 'book'))],
    // As for `add`, a level with no class or Hit Dice is a magic-user's, but only in a table that gives nobody a class.
    seemsToCast: !row.places.class && !has('hitDice') && has('level', 'spells'),
  });
}

function recruitsOf(
  row: Gathered,
  rowChoice: ClassChoice,
  present: Present,
  rules: RuleSet,
  report: Report,
): Recruit[] {
  const note = (text: string) => void report.notes.push(`${row.name}: ${text}`);
  const [written, ...again] = row.entries.filter(({ field }) => field === 'class');
  const classOf = (text = '') => classIn(text, rules.classes)?.class ?? text.toLowerCase();
  for (const { text, place } of again.filter(({ text }) => classOf(text) !== classOf(written?.text)))
    report.problems.push({
      ...place,
      message: `${quote(text)} disagrees with ${quote(written?.text)}. Empty one of them.`,
    });
  report.problems.push(...row.problems);

  const { members, takenHp } = membersIn(row, !present.has(keyOf(row)), note, report.problems);
  const rest = { ...row, entries: row.entries.filter((entry) => entry !== takenHp) };
  const read = (choice: ClassChoice) => {
    for (const text of choice.notes) note(text);
    if (choice.problem) report.problems.push({ ...written?.place, message: choice.problem });
    return recruitOf(rest, choice, rules, report);
  };
  let newcomer: Recruit | undefined;
  return members.map(({ name, group, maxHp }) => {
    if (!group) return read(rowChoice);
    // Some of a group may be here already, with a class that the row leaves open.
    const old = present.get(keyOf({ name }));
    if (!old) newcomer ??= read(choiceFor(row, undefined, rules));
    const recruit = old ? read(choiceFor(row, old, rules)) : (newcomer as Recruit);
    return { ...recruit, group, sheet: { ...recruit.sheet, name, ...(maxHp !== undefined && { maxHp }) } };
  });
}

export function hasNameHeader(text: string): boolean {
  const isOwn = () => false;
  const rows = ifKnown(() => cellsOf(text.slice(0, 100_000), isOwn).rows) ?? [];
  return rows
    .slice(0, ROWS_ABOVE_HEADER)
    .some((row) => headerScore(row, isOwn) > 0 && row.some((cell) => meaningOf(cell)?.field === 'name'));
}

export function parseRoster(text: string, present: Present, rules: RuleSet): Party {
  const isOwn = ownHeaders(rules);
  const cells = cellsOf(text, isOwn);
  const { tables, titles } = tablesOf(cells, isOwn);
  const [rowNoun, columnNoun] = cells.turned ? ['column', 'row'] : ['row', 'column'];
  const report = { notes: [] as string[], problems: [] as Problem[] };
  const recruits: Recruit[] = [];
  const [others, unreadCells, unreadColumns] = [[] as string[], [] as string[], new Set<string>()];
  // A title heads the rest of its table or, as the last row of one, the next.
  let title = { side: sideOfTitle(titles.at(-1)?.cells.join(' ') ?? ''), table: undefined as RosterTable | undefined };
  // The last row that named a room.
  let room: Gathered | undefined;

  for (const row of gather(tables, cells.turned)) {
    const old = cellOf(row, 'encounter') && !present.get(keyOf(row))?.enemy ? undefined : present.get(keyOf(row));
    const choice = choiceFor(row, old, rules);
    room = row.entries.some(({ field }) => field === 'encounter') || room?.table !== row.table ? row : room;
    if (!isCombatantRow(row, choice, old !== undefined, tables.length === 1)) {
      if (row.name || row.entries.some(({ field }) => field !== 'encounter')) others.push(cellWords(row.cells));
      if (row.entries.length === 0) title = { side: sideOfTitle(row.name), table: undefined };
      continue;
    }
    title.table ??= row.table;
    const why = whyEnemy(row, title.table === row.table ? title.side : undefined);
    const encounter = encounterOf(row, room, why !== undefined, report);
    const side = encounter ? [{ sheet: { enemy: true } }] : why ? [{ sheet: { enemy: true }, note: why }] : [];
    for (const recruit of recruitsOf(row, choice, present, rules, report))
      limitCombatants(recruits.push({ ...recruit, encounter, assumed: [...side, ...(recruit.assumed ?? [])] }));
    unreadCells.push(...row.unreadCells);
    for (const header of row.unreadColumns) unreadColumns.add(quote(header));
    for (const { field, text, header } of row.entries)
      if (field === 'race' && (cellOf(row, 'class') || text !== classWritten(row, rules)))
        unreadColumns.add(quote(header));
  }

  const rowsPassed = passedOver(others, rowNoun, ' with no combatant');
  if (recruits.length === 0) {
    const advice = 'Give each a name, and a class, a side or hit points.';
    fail(
      'bad-import',
      `The roster has nobody in it. ${rowsPassed[0] ? `${rowsPassed[0]} ${advice}` : 'It has only a header.'}`,
    );
  }
  const guessedNames = tables
    .flatMap(({ columns }) => columns)
    .filter(({ header, meaning }) => header && meaning?.field === 'name' && !meaningOf(header));
  return {
    recruits,
    problems: report.problems,
    notes: [
      ...passedOver([...unreadColumns], columnNoun),
      ...rowsPassed,
      ...passedOver(unreadCells, 'cell'),
      ...passedOver(
        titles.map((title) => cellWords(title.cells)),
        rowNoun,
        ' before the header',
      ),
      ...guessedNames.map(({ header }) => `Names are taken from ${quote(header)}.`),
      ...new Set(report.notes),
    ],
  };
}
