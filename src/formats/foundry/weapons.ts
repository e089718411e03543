import { ifKnown } from '../../base/errors.ts';
import { counted, listed, quote, signed } from '../../base/text.ts';
import { LONGEST_NAME, NUMBERS } from '../../base/values.ts';
import type { Attack, Routine } from '../../combat/attack-schema.ts';
import { isFixed } from '../../dice/damage.ts';
import { takeRider } from '../../readers/attack/rider.ts';
import { isPowerName } from '../../readers/attack/routine.ts';
import { readRoutines } from '../../readers/attacks.ts';
import { type ActorReader, descriptionOf, dig, field, itemsOf, nameOf, wordsIn } from './document.ts';

const isMissile = (weapon: unknown) => field(weapon, 'missile') === true && field(weapon, 'melee') !== true;

/** What is added to a weapon's roll to hit and to its damage, as the system adds it. */
function bonusesOf(reader: ActorReader, weapon: unknown, isMonster: boolean): [toHit: number, toDamage: number] {
  const bonus = reader.number('bonus', weapon) ?? 0;
  const toDamage = field(reader.actor, 'config.ignoreBonusDamage') === true ? 0 : bonus;
  if (isMonster) return [bonus, toDamage];
  if (isMissile(weapon)) return [bonus + reader.modifier('dex') + (reader.number('thac0.mod.missile') ?? 0), toDamage];
  const melee = reader.modifier('str') + (reader.number('thac0.mod.melee') ?? 0);
  return [bonus + melee, toDamage + melee];
}

const plus = (damage: string, bonus: number) =>
  damage.replace(/(\d*d\d+)([+-]\d+)$|$/, (_, dice = '', added = 0) => {
    const total = Number(added) + bonus;
    return dice + (total ? signed(total) : '');
  });

const named = (weapons: readonly unknown[]) =>
  listed(
    weapons.map((weapon) => quote(nameOf(weapon))),
    'and',
  );

const RIDER_BY_SAVE = new Map(Object.entries({ death: 'poison', paralysis: 'paralysis' }));

/** The rider that a weapon's name gives, as in "Bite (poison)", or else its description or the save that it calls for. */
function riderOf(weapon: unknown): Attack['rider'] {
  const bySave = RIDER_BY_SAVE.get(wordsIn(field(weapon, 'save')));
  const texts = bySave ? [nameOf(weapon), descriptionOf(weapon), bySave] : [nameOf(weapon)];
  return texts
    .map((text) => ifKnown(() => takeRider(text.slice(0, 500).toLowerCase().replace(/[.:]/g, ','), String).rider))
    .find(Boolean);
}

/** One use of a weapon. Undefined if its damage cannot be read. */
function attacksWith(reader: ActorReader, weapon: unknown, isMonster: boolean, thac0: number): Attack[] | undefined {
  const written = wordsIn(field(weapon, 'damage'));
  const isHarmless = /^(?:0|-|none|special|)$/i.test(written);
  const read: Routine | undefined = isHarmless
    ? [{ damage: null, thac0: null }]
    : ifKnown(() => readRoutines(written).routines[0]);
  const rider = isMonster ? riderOf(weapon) : undefined;
  const [, called = '', aside] =
    nameOf(weapon)
      .toLowerCase()
      .match(/^([^(]*)(?:\(([^()]*)\))?/) ?? [];
  const name = called.trim().slice(0, LONGEST_NAME);
  const [toHit, toDamage] = bonusesOf(reader, weapon, isMonster);
  if (isHarmless && !isMonster) return undefined;
  return read?.map(({ damage, ...attack }) => ({
    ...(name && { name }),
    ...(isMissile(weapon) && { missile: true as const }),
    ...(rider && { rider }),
    ...(isHarmless && !rider && { reminder: aside || name || 'special' }),
    ...attack,
    damage: damage && (isFixed(damage) ? String(Math.max(1, Number(damage) + toDamage)) : plus(damage, toDamage)),
    thac0: toHit === 0 ? null : thac0 - toHit,
  }));
}

/**
 * A monster's weapons of one colour are one routine, and so are those with no colour that have a number of attacks.
 * Missiles are a choice apart. A character has one weapon in hand at a time.
 */
function choicesOf(reader: ActorReader, weapons: readonly unknown[], isMonster: boolean): unknown[][] {
  const rank = (weapon: unknown) => (field(weapon, 'equipped') === true ? 0 : 2) + (isMissile(weapon) ? 1 : 0);
  if (!isMonster) return weapons.toSorted((a, b) => rank(a) - rank(b)).map((weapon) => [weapon]);
  const choices = new Map<unknown, unknown[]>();
  for (const weapon of weapons) {
    const colour =
      wordsIn(field(weapon, 'pattern')).replace('transparent', '') ||
      (reader.number('counter.max', weapon) && 'counted');
    const pattern = colour ? `${colour} ${isMissile(weapon)}` : weapon;
    choices.set(pattern, [...(choices.get(pattern) ?? []), weapon]);
  }
  return [...choices.values()];
}

const MOST_WEAPONS = 20;

/** The usual routine comes first. `powers` are the weapons that take no attack roll, such as a breath. */
export function weaponsOf(
  reader: ActorReader,
  isMonster: boolean,
  thac0: number,
): { routines: Routine[]; powers: string[] } {
  const place = (weapon: unknown) => Number(wordsIn(dig(weapon, 'sort'))) || 0;
  const all = itemsOf(reader.actor, 'weapon').sort((a, b) => place(a) - place(b));
  const beyond = all.splice(MOST_WEAPONS);
  if (beyond.length > 0) reader.notes.push(`passed over, after ${MOST_WEAPONS} weapons: ${named(beyond)}.`);
  const powers = all.filter((weapon) => isMonster && isPowerName(nameOf(weapon).toLowerCase()));
  const hits = new Map(
    all.map((weapon) => [weapon, powers.includes(weapon) ? undefined : attacksWith(reader, weapon, isMonster, thac0)]),
  );
  for (const weapon of all.filter((each) => !hits.get(each) && !powers.includes(each)))
    reader.notes.push(
      `${named([weapon])} is passed over, as its damage ${quote(wordsIn(field(weapon, 'damage')))} cannot be read.`,
    );

  const timesOf = (weapon: unknown) =>
    isMonster ? Math.min(Math.max(1, reader.number('counter.max', weapon) ?? 1), NUMBERS.attacks.max + 1) : 1;
  const choices = choicesOf(
    reader,
    all.filter((weapon) => hits.get(weapon)),
    isMonster,
  );
  const routines = choices.map((weapons) => {
    const routine = weapons.flatMap((weapon) =>
      Array<Attack[]>(timesOf(weapon))
        .fill(hits.get(weapon) ?? [])
        .flat(),
    );
    if (weapons.length > 1)
      reader.notes.push(
        `${named(weapons)} share a colour, so they make ${counted(routine.length, 'attack')} a round. If they are choices, put "or" between them in its attacks.`,
      );
    return routine;
  });
  if (choices.length > 1)
    reader.notes.push(
      `attacks with ${named(choices[0] ?? [])}. Kept as another choice: ${named(choices.slice(1).flat())}.`,
    );
  return { routines, powers: powers.map(nameOf) };
}
