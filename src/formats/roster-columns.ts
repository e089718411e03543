import { fail } from '../base/errors.ts';
import { fold, quote } from '../base/text.ts';

/** The headers that people use for each field, the surest first. Export writes `title`. */
// biome-ignore format: a table
export const COLUMNS = {
  name: { title: 'Name', headers: 'charactername character pcname pc castername caster partymembername partymember name' },
  class: { title: 'Class', headers: 'class characterclass charclass raceclass classrace classlevel profession' },
  level: { title: 'Level', headers: 'casterlevel level characterlevel lvl lv lev' },
  enemy: { title: 'Side', headers: 'side enemy' },
  int: { title: 'INT', headers: 'int intelligence intscore intelligencescore' },
  con: { title: 'CON', headers: 'con constitution conscore constitutionscore' },
  wis: { title: 'WIS', headers: 'wis wisdom wisscore wisdomscore' },
  hp: { title: 'HP', headers: 'currenthp hpcurrent currenthitpoints curhp hpnow hp hitpoints hits hpcurrentmax hpcurmax' },
  maxHp: { title: 'Max HP', headers: 'maxhp hpmax maximumhp maxhitpoints maximumhitpoints hitpointsmax hitpointmaximum totalhp' },
  ac: { title: 'AC', headers: 'ac armorclass armourclass dac descendingac' },
  aac: { title: 'AAC', headers: 'aac ascendingac ascendingarmorclass ascendingarmourclass' },
  rank: { title: 'Rank', headers: 'combatcastingrank combatcasting ccrank rank mote' },
  arcana: { title: 'Knowledge Arcana', headers: 'knowledgearcana arcana' },
  slots: { title: 'Slots', headers: 'slots spellslots spellsperday' },
  spells: { title: 'Memorized', headers: 'memorized memorised memorizedspells memorisedspells spellsmemorized spellsmemorised prepared preparedspells spellsprepared spells spell' },
  spent: { title: 'Spent spells', headers: 'spentspells' },
  locked: { title: 'Locked spells', headers: 'lockedspells' },
  pointsSpent: { title: 'Spell points spent', headers: 'spellpointsspent' },
};

export type Field = keyof typeof COLUMNS;

const MEANINGS = new Map(
  Object.entries(COLUMNS).flatMap(([field, { headers }]) =>
    headers.split(' ').map((header, doubt) => [header, { field: field as Field, doubt }] as const),
  ),
);

/** Spells are often spread over several columns, such as "Spell 1" or "2nd level spells". */
const MORE_SPELLS = /^(spells?\d+|level\d+spells?|\d+(st|nd|rd|th)(level)?spells?|spellslevel\d+)$/;

const meaningOf = (header: string) => MEANINGS.get(fold(header.slice(0, 60)));

/** How much a row looks like the header: 0 unless it has a name column and one more that we know. */
export function headerScore(row: readonly string[]): number {
  const fields = new Set(row.flatMap((cell) => meaningOf(cell)?.field ?? []));
  return fields.has('name') && fields.size > 1 ? fields.size : 0;
}

export interface Layout {
  readonly columns: ReadonlyMap<Field, number>;
  readonly spellColumns: readonly number[];
  readonly hpIsCurrent: boolean;
}

export function layoutOf(header: readonly string[], line: number): Layout {
  const columns = new Map<Field, number>();
  const doubtAt = (index: number | undefined) => meaningOf(header[index ?? -1] ?? '')?.doubt ?? Infinity;
  header.forEach((cell, index) => {
    const meaning = meaningOf(cell);
    if (!meaning) return;
    const rival = doubtAt(columns.get(meaning.field));
    if (rival === meaning.doubt && meaning.field !== 'spells') {
      fail('bad-import', `Row ${line} has two columns named ${quote(cell)}. Rename or remove one.`, {
        line,
        column: cell,
      });
    }
    if (meaning.doubt < rival) columns.set(meaning.field, index);
  });
  // Beside "Current HP", a plain "HP" is the maximum.
  const plainHp = header.findIndex((cell) => ['hp', 'hitpoints'].includes(fold(cell)));
  if (plainHp >= 0 && plainHp !== columns.get('hp') && !columns.has('maxHp')) columns.set('maxHp', plainHp);
  if (columns.has('ac')) columns.delete('aac');
  const main = fold(header[columns.get('spells') ?? -1] ?? '');
  const spellColumns = [...header.keys()].filter((index) => {
    const cell = fold(header[index] as string);
    return cell !== '' && (cell === main || MORE_SPELLS.test(cell));
  });
  return { columns, spellColumns, hpIsCurrent: /cur|now/i.test(header[columns.get('hp') ?? -1] ?? '') };
}
