import { ifKnown } from '../base/errors.ts';
import { NUMBERS, readLabel, readNumber, type Whole } from '../base/values.ts';
import type { Rider } from '../combat/attack-schema.ts';
import { formatRoutines } from './attack/format.ts';
import { readRoutines } from './attacks.ts';

/** What a failed save against a rider commonly gives. Any other label will do as well. */
export const RIDER_RESULTS = ['dead', 'poisoned', 'paralysed', 'asleep', 'stuck', 'blind', 'stone'] as const;

/** The first rider of each name that `withRider` can change. Text that it could not write back whole has none. */
export function ridersIn(attacks: string): Rider[] {
  const read = ifKnown(() => readRoutines(attacks));
  if (!read || read.passedOver.length + read.reminders.length > 0) return [];
  const all = read.routines.flat().flatMap(({ rider }) => rider ?? []);
  return all.filter((rider, i) => all.findIndex(({ name }) => name === rider.name) === i);
}

export interface RiderChange {
  readonly gives?: string | undefined;
  readonly modifier?: Whole | undefined;
}

/** The same attacks, with another result or save modifier for each rider of this name. */
export function withRider(attacks: string, name: string, change: RiderChange): string {
  function changed({ lasts, ...rider }: Rider): Rider {
    const gives = readLabel(change.gives ?? rider.gives, 'gives');
    const modifier = readNumber(change.modifier ?? rider.modifier ?? 0, NUMBERS.bonus) || undefined;
    return { ...rider, gives, modifier, lasts: gives === 'dead' || gives === 'stone' ? undefined : lasts };
  }
  return formatRoutines(
    readRoutines(attacks).routines.map((routine) =>
      routine.map((attack) => (attack.rider?.name === name ? { ...attack, rider: changed(attack.rider) } : attack)),
    ),
  );
}
