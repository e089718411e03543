import { isDown } from '../base/down.ts';
import type { Mode } from '../base/game.ts';
import { hpAfter } from '../base/hit-points.ts';
import { NUMBERS } from '../base/values.ts';
import { withMeaning } from '../conditions/named.ts';
import type { Condition, Counted, ENDS_ON } from '../conditions/schema.ts';
import type { CombatEvent } from './event-schema.ts';
import type { Creature, Moment, Standing } from './standing.ts';
import { hasRunOut, standing } from './standing.ts';

/** Where the procedures of a fight act: the table in play, and a scrap of it in a question of odds. */
export interface Field extends Moment {
  /** A question of odds is about a fight. */
  readonly mode?: Mode;
  /** The same creature, with all that has befallen it since. */
  current(earlier: Creature): Creature;
  put(creature: Creature, fields: Partial<Creature>): Creature;
  log(event: CombatEvent): void;
  /** The damage, healing or rider's result that it is about to have, unless a correction has put that right. */
  corrected(creature: Creature, amount: number): number;
  milder(creature: Creature): string | undefined;
  /** Something has happened to it that may bear on its spells. */
  disturb(creature: Creature, how: { readonly hit?: number; readonly failedSave?: boolean }): void;
}

export const standingOn = (field: Moment & Pick<Field, 'current'>, creature: Creature): Standing =>
  standing(field.current(creature), field);

/** Whom an event is about. */
export const idAndName = ({ id, name }: Pick<Creature, 'id' | 'name'>) => ({ id, name });

/** For an event or a prompt. */
export const weighed = (counted: readonly Counted[], reminders: readonly string[] = []) => ({
  ...(counted.length > 0 && { counted }),
  ...(reminders.length > 0 && { reminders }),
});

/** One that it has already from the same source gives way, unless that lasts longer. */
export function give(
  field: Field,
  creature: Creature,
  condition: Condition,
  told: { rounds?: number; rider?: boolean } = {},
): void {
  const { name, source, imagesLeft, ends } = condition;
  const outlasts = (old: Condition) => !imagesLeft && typeof ends === 'number' && !hasRunOut(old, ends);
  const kept = field
    .current(creature)
    .conditions.filter((old) => old.name !== name || old.source !== source || outlasts(old));
  field.put(creature, { conditions: [...kept, condition] });
  field.log({
    type: 'condition',
    ...idAndName(creature),
    condition: name,
    ...(source && { source }),
    ...(imagesLeft && { images: imagesLeft }),
    ...told,
  });
  field.disturb(creature, {});
}

/** `ends` sees each with all its parts. Gives those that ended. */
export function endConditions(
  field: Field,
  creature: Creature,
  ends: (condition: Condition) => unknown,
  isTold = (_: Condition) => true,
): Condition[] {
  const { conditions } = field.current(creature);
  const over = conditions.filter((each) => ends(withMeaning(each, field.rules.options.edition)));
  if (over.length > 0) field.put(creature, { conditions: conditions.filter((each) => !over.includes(each)) });
  for (const { name, source } of over.filter(isTold))
    field.log({ type: 'condition-ended', ...idAndName(creature), condition: name, ...(source && { source }) });
  return over;
}

export const endOn = (field: Field, creature: Creature, deed: (typeof ENDS_ON)[number]) =>
  endConditions(field, creature, ({ endsOn }) => endsOn?.includes(deed));

export function wound(field: Field, victim: Creature, dealt: number, counted: readonly Counted[] = []): void {
  const amount = field.corrected(victim, dealt);
  const hp = hpAfter(field.current(victim).hp, amount);
  field.put(victim, { hp });
  const dead = isDown(hp) && standingOn(field, victim).out === 'dead';
  field.log({ type: 'hit', ...idAndName(victim), amount, hp, ...(dead && { dead }), ...weighed(counted) });
  if (amount > 0 && !isDown(hp)) endOn(field, victim, 'hurt');
  field.disturb(victim, { hit: amount });
}

/** Healing stops at the maximum. */
export function mend(field: Field, patient: Creature, offered: number): void {
  const given = field.corrected(patient, offered);
  const { hp: before, maxHp } = field.current(patient);
  const hp = before === null ? null : Math.min(before + given, maxHp ?? NUMBERS.hp.max);
  const amount = hp === null ? given : hp - (before ?? 0);
  field.put(patient, { hp });
  field.log({ type: 'healed', ...idAndName(patient), amount, ...(amount !== given && { given }), hp });
}
