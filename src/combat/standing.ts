import { isDown } from '../base/down.ts';
import type { Edition, Side } from '../base/game.ts';
import { withMeaning } from '../conditions/named.ts';
import type { Condition, Out, Parts, Reminder, WARDS } from '../conditions/schema.ts';
import { OUT } from '../conditions/schema.ts';
import type { Options } from '../rules/options.ts';
import type { Sheet } from './sheet-schema.ts';

/** A sheet, and what has befallen it. */
export interface Creature extends Sheet {
  readonly id: number;
  readonly conditions: readonly Condition[];
}

/** A time on the clock, under some rules. */
export interface Moment {
  readonly clock: number;
  readonly rules: { readonly options: Pick<Options, 'edition' | 'atZero'> };
}

/** How a combatant stands. Every roll, chance, offer and screen reads this. */
export interface Standing {
  readonly id: number;
  readonly name: string;
  readonly sheet: Creature;
  readonly clock: number;
  readonly edition: Edition;
  /** Those in force, with all their parts. */
  readonly conditions: readonly Condition[];
  readonly side: Side;
  /** The side for which it attacks in this round. One who is confused may help the other side without joining it. */
  readonly fightsFor: Side;
  readonly down: boolean;
  readonly out: Out | null;
  /** Down or out: it is no target, and no part of its group. */
  readonly gone: Out | 'down' | null;
  readonly helpless: boolean;
  /** Why it cannot: `down`, how it is out, or a condition's name. */
  readonly cannotAttack: string | null;
  readonly cannotCast: string | null;
}

export const ownSide = ({ enemy }: Pick<Sheet, 'enemy'>): Side => (enemy ? 'enemy' : 'party');
export const otherSide = (side: Side): Side => (side === 'party' ? 'enemy' : 'party');

export const hasRunOut = ({ ends }: Pick<Condition, 'ends'>, clock: number): boolean =>
  typeof ends === 'number' && ends <= clock;

export const lastsOneRound = ({ began, ends }: Pick<Condition, 'began' | 'ends'>): boolean => ends === began + 1;

export const bars = ({ helpless, out, bars: deeds }: Parts, deed: 'attacking' | 'casting'): boolean =>
  Boolean(helpless || out || deeds?.includes(deed));

export function standing(sheet: Creature, { clock, rules }: Moment): Standing {
  const { edition, atZero } = rules.options;
  const all = sheet.conditions.flatMap((each) => (hasRunOut(each, clock) ? [] : withMeaning(each, edition)));
  const down = isDown(sheet.hp);
  const out = down && atZero === 'dead' ? 'dead' : (OUT.find((how) => all.some((each) => each.out === how)) ?? null);
  const conditions = out === 'dead' ? all.filter((each) => each.out === out) : all;
  const gone = out ?? (down ? 'down' : null);
  return {
    id: sheet.id,
    name: sheet.name,
    sheet,
    clock,
    edition,
    conditions,
    side: conditions.findLast((each) => each.side && !lastsOneRound(each))?.side ?? ownSide(sheet),
    fightsFor: conditions.findLast((each) => each.side)?.side ?? ownSide(sheet),
    down,
    out,
    gone,
    helpless: conditions.some((each) => each.helpless),
    cannotAttack: gone ?? conditions.find((each) => bars(each, 'attacking'))?.name ?? null,
    cannotCast: gone ?? conditions.find((each) => bars(each, 'casting'))?.name ?? null,
  };
}

export const isFallen = ({ down, out }: Standing): boolean => down || out === 'dead';

/** Barred from casting by anything but its wounds. */
export const isIncapacitated = ({ conditions }: Standing): boolean => conditions.some((each) => bars(each, 'casting'));

/** Whether one who had this target would go on attacking it. Those whom a condition has made allies do not. */
export const wouldAttack = (attacker: Standing, target: Standing): boolean =>
  !target.gone && (attacker.fightsFor !== target.side || attacker.sheet.enemy === target.sheet.enemy);

export const wardOf = ({ conditions }: Standing, against: (typeof WARDS)[number]): Condition | undefined =>
  conditions.find(({ wards }) => wards?.includes(against));

export const imagesOf = ({ conditions }: Standing): Condition | undefined =>
  conditions.find(({ imagesLeft }) => imagesLeft);

/** What we do not count that may touch one of its rolls. */
export function remindersOn({ sheet, conditions }: Standing, roll: Reminder['on'][number]): string[] {
  return [
    ...sheet.reminders.flatMap(({ text, on }) => (on.includes(roll) ? text : [])),
    ...conditions.flatMap(({ name, reminder }) => (reminder?.on.includes(roll) ? `${name} (${reminder.text})` : [])),
  ];
}
