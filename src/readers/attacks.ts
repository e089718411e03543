import * as v from 'valibot';
import { at } from '../base/errors.ts';
import { quote } from '../base/text.ts';
import { NUMBERS, type OneOrMore, onlyKeys, readList, readNumber, readOptional, type Whole } from '../base/values.ts';
import { ATTACK, type Attack, type Routine } from '../combat/attack-schema.ts';
import type { Reminder } from '../conditions/schema.ts';
import { parseDamage, type RangeRead, readHit } from '../dice/damage.ts';
import { refuseAttack } from './attack/mention.ts';
import { limitAttacks, newReading, type Reading } from './attack/routine.ts';
import { readTyped } from './attack/typed.ts';

interface AttackParts extends Partial<Omit<Attack, 'damage' | 'thac0'>> {
  readonly count?: Whole | undefined;
  /** Null does none. */
  readonly damage: Whole | null;
  readonly thac0?: Whole | null | undefined;
}

/** Text such as "3 x 1d6 thac0 19" or "bite (1d4 + poison) or bow (1d6)", one attack's parts, or a whole choice of them. */
export type AttackListing = string | AttackParts | readonly AttackParts[];

export interface RoutinesRead {
  /** The first is the usual one. With no attacks, there is none. */
  readonly routines: Routine[];
  readonly ranges: RangeRead[];
  /** Words that change nothing, such as "or by weapon". */
  readonly passedOver: string[];
  /** What was listed with the attacks and takes no attack roll, such as a gaze. */
  readonly reminders: Reminder[];
}

const checkKeys = onlyKeys(['count', ...Object.keys(ATTACK.entries)]);

function readParts(parts: AttackParts, { ranges }: Reading): Routine {
  checkKeys(parts);
  const { count, damage, thac0, ...more } = parts;
  const read = damage === null ? undefined : parseDamage(damage);
  ranges.push(...(read?.ranges ?? []));
  const given = Object.fromEntries(Object.entries(more).filter(([, value]) => value !== undefined));
  return (read?.hits ?? [null]).flatMap((hit) => {
    const found = v.safeParse(ATTACK, { damage: hit, thac0: readOptional(thac0, NUMBERS.thac0) ?? null, ...given });
    if (!found.success)
      return refuseAttack(`${quote(v.getDotPath(found.issues[0]))} is not sound. ${found.issues[0].message}.`);
    if (found.output.rider?.lasts) readHit(found.output.rider.lasts.dice, []);
    return Array<Attack>(readNumber(count ?? 1, NUMBERS.attacks)).fill(found.output);
  });
}

export const powerReminders = ({ powers }: Reading): Reminder[] =>
  [...new Set(powers)].map((text) => ({ text, on: ['attacking'] }));

/**
 * Reads "3 x 1d6 thac0 19", "1d4/1d4/2-16" and "2 × claw (1d3 + paralysis), bite (1d6) or bow (1d6)".
 * Several listings add up to one usual routine, but each list of parts after the first is another choice.
 */
export function readRoutines(typed: OneOrMore<AttackListing> | undefined): RoutinesRead {
  const reading = newReading(false);
  const usual: Attack[] = [];
  const others: Routine[] = [];
  for (const listing of readList(typed, 'attacks')) {
    const read = () => {
      if (typeof listing !== 'object') return readTyped(listing, reading);
      const routine = readList(listing, 'attacks').flatMap((parts) => readParts(parts, reading));
      limitAttacks(routine.length);
      return Array.isArray(listing) && usual.length > 0 ? [[], routine] : [routine];
    };
    const [first = [], ...rest] = at({ field: 'attacks' }, read, `In the attack ${quote(listing)}: `);
    limitAttacks(usual.length + first.length);
    usual.push(...first);
    others.push(...rest.filter(({ length }) => length > 0));
  }
  return {
    routines: usual.length > 0 ? [usual, ...others] : [],
    ranges: reading.ranges,
    passedOver: [...new Set(reading.passedOver)],
    reminders: powerReminders(reading),
  };
}
