import { fail, ifKnown, orError, RolltocastError } from '../../base/errors.ts';
import type { Edition } from '../../base/game.ts';
import { savesByClass } from '../../base/published.ts';
import { listed, plainDashes, quote } from '../../base/text.ts';
import { type Limits, NUMBERS, readNumber } from '../../base/values.ts';
import { type Routine, USUAL_THAC0 } from '../../combat/attack-schema.ts';
import { readHitDice } from '../../combat/hit-dice.ts';
import { type RoutinesRead, readRoutines } from '../../readers/attacks.ts';
import { isNone } from '../../readers/spell-list/parts.ts';
import { readStatAttacks } from '../../readers/stat-line/attacks.ts';
import type { Report } from '../../readers/stat-line/report.ts';
import { classLevel, saves } from '../../readers/stat-line/values.ts';
import { figuresIn, type Note, refuseDate } from './values.ts';

// The cells for a fight. They often hold words such as "varies", so one that cannot be read is passed over.

const LONGEST_CELL = 4000;

function leniently<T>(
  cell: string,
  note: Note,
  read: (text: string) => T,
  named = quote(cell),
): T | 'none' | undefined {
  if (/^none$/i.test(cell)) return 'none';
  const result = orError(() => {
    if (cell.length > LONGEST_CELL) fail('over-limit', 'It is too long.');
    refuseDate(cell);
    return read(plainDashes(cell).replace(/\s+/g, ' '));
  });
  return result instanceof RolltocastError ? void note(`${named} is passed over. ${result.message}`) : result;
}

export const hitDiceIn = (cell: string, hasLevels: boolean, note: Note): string | undefined =>
  leniently(cell, note, (text) => {
    if (hasLevels && /^d\d+$/i.test(text)) fail('bad-value', 'It is the die of a class, with no number of them.');
    const [, dice = text, remark] = text.match(/^(.+?) ?(\(.*\))$/) ?? [];
    const whole = dice.replace(/^'|[.,]0+$| ?hd$/gi, '');
    readHitDice(whole);
    if (remark) note(`${quote(remark)} is passed over.`);
    return whole;
  });

/** "17", "17 [+2]" or "+2". */
export const thac0In = (cell: string, isBonus: boolean, note: Note): string | undefined =>
  leniently(cell, note, (text) => {
    const figure = figuresIn(text.replace(/^(-?\d+) ?[[(][+-]?\d+[\])]$/, '$1'), note);
    const thac0 = isBonus || text.startsWith('+') ? USUAL_THAC0 - readNumber(figure, NUMBERS.bonus) : figure;
    return String(readNumber(thac0, NUMBERS.thac0));
  });

export const figureIn = (cell: string, limits: Limits, note: Note): string | undefined =>
  leniently(cell, note, (text) => {
    if (text.startsWith('+') && limits.min > 0) fail('bad-value', 'It is a bonus, not the roll that is needed.');
    return String(readNumber(figuresIn(text.replace(/(\d)\+$/, '$1'), note), limits));
  });

/** "D12 W13 P14 B15 S16", or "F2" for one who saves as a fighter of level 2. A single figure is the save against spells. */
export function savesIn(cell: string, edition: Edition, note: Note): Readonly<Record<string, string | undefined>> {
  const text = plainDashes(cell.slice(0, 200)).replace(/\s+/g, ' ');
  const [five, savesAs] = [/\d\D+\d/.test(text) ? saves(text) : undefined, classLevel(text)];
  const found =
    five?.rest === '' ? five.value : savesAs?.rest === '' ? savesByClass(edition, savesAs.value) : undefined;
  if (!found) return { save: figureIn(cell, NUMBERS.save, note) };
  return Object.fromEntries(
    Object.entries(found).map(([name, save]) => [name === 'spells' ? 'save' : name, String(save)]),
  );
}

export type AttacksInCells = Pick<RoutinesRead, 'routines' | 'reminders'>;

/** One cell as attacks are typed anywhere, or else the two as a stat line has them. */
export function attacksIn(
  attacks: string | undefined,
  damage: string | undefined,
  note: Note,
): AttacksInCells | undefined {
  const cells = [attacks, damage].filter((cell) => cell !== undefined);
  if (cells.length === 0) return undefined;
  if (cells.every(isNone)) return { routines: [], reminders: [] };
  const read = (text: string): AttacksInCells => {
    for (const cell of cells) refuseDate(cell);
    const report: Report = { read: [], passedOver: [] };
    // Under "Attacks", a bare number is how many there are.
    const typed =
      cells.length === 1 && (damage || !/^[+-]?[\d/.]+$/.test(text)) ? ifKnown(() => readRoutines(text)) : undefined;
    const [first = '', second = ''] = [attacks, damage].map((cell) => cell && plainDashes(cell).replace(/\s+/g, ' '));
    const found = typed ?? readStatAttacks(first, second, { base: USUAL_THAC0 }, report);
    const isDamage = (routine: Routine) => routine.some((each) => each.damage || each.rider || each.name);
    if (!typed && !found.routines.some(isDamage)) fail('bad-value', 'It gives no damage, such as 1d6.');
    const readings = typed?.ranges.map(({ range, dice }) => `damage ${range} as ${dice}`) ?? report.read;
    const words = (typed ?? report).passedOver.map(quote);
    if (readings.length > 0) note(`read ${listed(readings, 'and')}.`);
    if (words.length > 0) note(`passed over ${listed(words, 'and')}.`);
    return found;
  };
  return leniently(cells.join(', '), note, read, cells.map(quote).join(' with ')) as AttacksInCells | undefined;
}
