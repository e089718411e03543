import { ifKnown } from '../../base/errors.ts';
import { quote } from '../../base/text.ts';
import { LONGEST_NAME } from '../../base/values.ts';
import type { ClassChoice } from '../class-choice.ts';
import type { RosterField } from './columns.ts';
import type { Gathered } from './gather.ts';
import { listsMonsters } from './groups.ts';
import type { Report } from './readers.ts';
import { isEnemy, sideNamed } from './values.ts';

// A sheet also holds totals, titles and notes, which are nobody.

export const cellOf = ({ entries }: Gathered, wanted: RosterField): string | undefined =>
  entries.find(({ field }) => field === wanted)?.text;

const LABEL =
  /\b(sub)?totals?\b|\baverages?\b|:$|^(notes?|nb|todo)\b|^(party |the )?(sum|avg|mean|median|min(imum)?|maximum|highest|lowest|party|treasure|loot|gold|funds?|xp|experience|date|session( \d+)?|(last )?updated?|marching order|torches|rations)\W*$/i;

export const isLabel = (name: string): boolean => LABEL.test(name.slice(0, 100));

// biome-ignore format: a list
const FOR_A_FIGHT: readonly RosterField[] = ['hp', 'hpNow', 'maxHp', 'ac', 'dac', 'aac', 'hitDice', 'attacks', 'damage', 'thac0', 'count'];

const startsWithFigure = (text: string) => /^([a-z]{1,5}\.? ?)?[-+−[(]?[\d½¼]/i.test(text);

export function isCombatantRow(row: Gathered, choice: ClassChoice, isPresent: boolean, isOnlyTable: boolean): boolean {
  const { name, entries, places } = row;
  const hasClass = cellOf(row, 'class') !== undefined;
  if (isPresent) return true;
  if (!name) return choice.magic !== undefined && choice.isKnown;
  const hasSide = sideNamed(cellOf(row, 'enemy') ?? '') !== undefined;
  if (isLabel(name)) return (choice.isKnown && choice.notes.length === 0) || (hasSide && cellOf(row, 'count') === '1');
  if (hasSide || cellOf(row, 'encounter') || choice.isKnown || choice.magic || choice.problem) return true;
  const figures = entries.filter(({ text }) => startsWithFigure(text)).map(({ field }) => field);
  if (figures.length > 1 || figures.some((field) => FOR_A_FIGHT.includes(field))) return true;
  return figures.some((field) => field !== 'class') && (hasClass || (!places.class && isOnlyTable));
}

/** Whether a title such as "Enemies" or "The party" heads one side. */
export function sideOfTitle(title: string): boolean | undefined {
  const words = title.slice(0, 60).match(/\p{L}+/gu) ?? [];
  const sides = new Set(
    words.map((word) => (/^(retainers|hirelings|henchmen)$/i.test(word) ? false : sideNamed(word))),
  );
  return words.length > 3 ? undefined : sides.has(false) ? false : sides.has(true) || undefined;
}

/** Why a row with no side is taken for an enemy, if it is. `titled` is the side of the title above it. */
export function whyEnemy(row: Gathered, titled: boolean | undefined): string | undefined {
  if (cellOf(row, 'enemy') !== undefined) return undefined;
  if (titled || listsMonsters(row.table)) return 'listed under a heading for enemies, so taken to be one.';
  const isMonster = cellOf(row, 'hitDice') && !cellOf(row, 'class') && !cellOf(row, 'level');
  return isMonster && titled === undefined && !row.places.enemy ? 'a monster is taken to be an enemy.' : undefined;
}

/** Where a row's foes wait. A foe with an empty cell is in the room of the row `above`, as under a merged cell. */
export function encounterOf(
  row: Gathered,
  above: Gathered | undefined,
  seemsFoe: boolean,
  report: Report,
): string | undefined {
  const [own, side] = [cellOf(row, 'encounter'), cellOf(row, 'enemy')];
  const isFoe =
    side === undefined ? own !== undefined || seemsFoe || !!cellOf(row, 'hitDice') : ifKnown(() => isEnemy(side));
  const room = own ?? (isFoe && above ? cellOf(above, 'encounter') : undefined);
  if (room === undefined || /^none$/i.test(room)) return undefined;
  if (room.length > LONGEST_NAME)
    report.problems.push({
      ...row.places.encounter,
      message: `A room's name can be at most ${LONGEST_NAME} characters.`,
    });
  else if (!isFoe) report.notes.push(`${row.name}: ${quote(room)} is passed over, as only foes wait in a room.`);
  else if (!own) report.notes.push(`${row.name}: has no room, so waits in ${quote(room)}, as the row above does.`);
  return isFoe && room.length <= LONGEST_NAME ? room : undefined;
}
