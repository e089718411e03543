import type { SaveName } from '../base/game.ts';
import type { Counted, Occasion } from '../conditions/schema.ts';
import { atLeastOne } from '../dice/damage.ts';
import { diceIn } from '../dice/expression.ts';
import { parseDice } from '../dice/roll.ts';
import type { Procedure } from '../turn/asking/requests.ts';
import { scoreOf, throwOf } from '../turn/asking/throws.ts';
import type { Field } from './field.ts';
import { idAndName, standingOn, weighed } from './field.ts';
import { added, modifiersOf, wisdomModifier } from './numbers.ts';
import { savesOf } from './sheet-numbers.ts';
import type { Creature, Standing } from './standing.ts';
import { remindersOn } from './standing.ts';

export interface Peril {
  readonly against: SaveName;
  /** The spell or the rider, and the id of whoever it comes from. */
  readonly name?: string | undefined;
  readonly from?: number | undefined;
  readonly nth?: number | undefined;
  /** A spell or a wand calls for it. */
  readonly isMagic: boolean;
  readonly element?: Occasion | undefined;
  readonly modifiers?: readonly { readonly by: number | undefined; readonly from: string }[];
  /** The referee's word, in place of a roll. */
  readonly said?: boolean | undefined;
}

/** Any other save is against magic only if what calls for it says so. */
export const isAlwaysMagic = (against: SaveName): boolean => against === 'spells' || against === 'wands';

export function countedOn(who: Standing, { against, isMagic, element, modifiers = [] }: Peril): Counted[] {
  const isResisted = isMagic && against !== 'breath';
  const isWise = who.edition === 'bx' ? isResisted : against === 'spells';
  const own = [
    { by: isWise ? wisdomModifier(who.sheet.wis) : 0, from: 'Wisdom' },
    { by: isResisted ? who.sheet.magicBonus : 0, from: 'a bonus against magic' },
    ...modifiers,
  ];
  return [
    ...own.flatMap(({ by, from }) => (by ? { of: 'saves' as const, by, from } : [])),
    ...modifiersOf(who, 'saves', element),
  ];
}

/** A saving throw. Gives whether it was made. */
export function* saves(field: Field, creature: Creature, peril: Peril): Procedure<boolean> {
  const { against, name, from, nth, said } = peril;
  const who = standingOn(field, creature);
  const told = { type: 'save', ...idAndName(who), against, ...(name && { from: name }) } as const;
  if (said !== undefined) {
    field.log({ ...told, roll: null, needed: null, saved: said });
    return said;
  }
  const own = yield* scoreOf('save', savesOf(who.sheet, who.edition)?.[against] ?? null, who);
  const counted = countedOn(who, peril);
  const [needed, why] = [own - added(counted), weighed(counted, remindersOn(who, 'saving'))];
  const aim = { against: name ?? against, needed, ...why };
  const roll = yield* throwOf('d20', { purpose: 'save', whose: who, from, nth, aim });
  field.log({ ...told, roll, needed, saved: roll >= needed, ...why });
  return roll >= needed;
}

/** Half damage is rounded down, and is at least 1. */
export const halved = (damage: number): number => damage && atLeastOne(Math.floor(damage / 2));

/** The damage of `dice` that came to `total`, less what the target resists. It never comes to under 1 a die. */
export function resisted(
  target: Standing,
  total: number,
  dice: string,
  element: Occasion | undefined,
): [number, Counted[]] {
  const counted = modifiersOf(target, 'damageDie', element);
  const count = counted.length > 0 ? diceIn(parseDice(dice)).length : 0;
  return count > 0 ? [Math.max(Math.min(count, total), total + count * added(counted)), counted] : [total, []];
}
