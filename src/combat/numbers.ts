import { sum } from '../base/range.ts';
import type { Counted, Modifier, Occasion } from '../conditions/schema.ts';
import { diceIn } from '../dice/expression.ts';
import { parseDice } from '../dice/roll.ts';
import type { Routine } from './attack-schema.ts';
import type { Standing } from './standing.ts';

// A combatant's numbers as they stand, each with what went into it.

const meanOf = ({ by = 0, dice }: Modifier) =>
  by + (dice ? sum(diceIn(parseDice(dice)).map((sides) => (sides + 1) / 2)) : 0);

/** In B/X, only the best bonus and the worst penalty from spells count on one number. */
function withoutRivals(all: readonly Counted[], fromSpells: readonly Counted[]): Counted[] {
  const ranked = fromSpells.filter(meanOf).sort((a, b) => meanOf(a) - meanOf(b));
  const isBeaten = (each: Counted) => ranked.includes(each) && each !== ranked.at(meanOf(each) > 0 ? -1 : 0);
  return all.filter((each) => !isBeaten(each));
}

/** What its conditions do to one number. A condition that it has twice counts once. */
export function modifiersOf(
  { conditions, edition }: Pick<Standing, 'conditions' | 'edition'>,
  number: Modifier['of'],
  occasion?: Occasion,
): Counted[] {
  const all: Counted[] = [];
  const fromSpells: Counted[] = [];
  for (const { name, changes = [], spell } of conditions) {
    if (all.some(({ from }) => from === name)) continue;
    const own = changes.flatMap((each) =>
      each.of === number && (each.only ?? occasion) === occasion ? { ...each, from: name } : [],
    );
    all.push(...own);
    if (spell) fromSpells.push(...own);
  }
  return edition === 'bx' ? withoutRivals(all, fromSpells) : all;
}

export const added = (counted: readonly Modifier[]): number => sum(counted.map(({ by = 0 }) => by));
export const multiplied = (counted: readonly Modifier[]): number =>
  counted.reduce((all, { times = 1 }) => all * times, 1);

const UNARMOURED = 9;

/** `own` is the sheet's. */
export function armourClass(
  who: Standing,
  own: number,
  occasion: 'melee' | 'missile',
): { value: number; counted: Counted[] } {
  const exposed = who.edition === 'becmi' && occasion === 'missile' && who.conditions.find(({ helpless }) => helpless);
  const bare: Counted[] = exposed ? [{ of: 'ac', is: UNARMOURED, from: exposed.name }] : [];
  const all = modifiersOf(who, 'ac', occasion);
  const base = exposed ? UNARMOURED : own;
  const best = Math.min(base, ...all.map(({ is = base }) => is));
  const set = best < base ? all.filter(({ is }) => is === best).slice(0, 1) : bare;
  return { value: best - added(all), counted: [...set, ...all.filter(({ by }) => by)] };
}

/** Null if its sheet gives none. */
export const acNow = (who: Standing, occasion: 'melee' | 'missile'): number | null =>
  who.sheet.ac === null ? null : armourClass(who, who.sheet.ac, occasion).value;

/** All the attacks that it makes in this round, with this routine. */
export function attacksThisRound(who: Standing, routine: Routine): Routine {
  const counted = modifiersOf(who, 'attacks');
  const times = multiplied(counted);
  if (times >= 1) return Array.from({ length: times }, () => routine).flat();
  const slowed = who.conditions.find(({ name }) => counted.some(({ from, times }) => from === name && times === 0.5));
  return (who.clock - (slowed?.began ?? 0)) % (1 / times) === 0 ? routine : [];
}

/** The highest score of each step, from -3 up. */
const WISDOM_STEPS = [3, 5, 8, 12, 15, 17, Infinity];

export const wisdomModifier = (wis: number | null): number =>
  wis === null ? 0 : WISDOM_STEPS.findIndex((top) => wis <= top) - 3;
