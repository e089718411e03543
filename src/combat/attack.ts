import { findName } from '../base/names.ts';
import { NUMBERS, readNumber } from '../base/values.ts';
import type { Counted } from '../conditions/schema.ts';
import { atLeastOne } from '../dice/damage.ts';
import type { Procedure } from '../turn/asking/requests.ts';
import { roundsOf, scoreOf, throwOf } from '../turn/asking/throws.ts';
import type { Attack, Rider } from './attack-schema.ts';
import type { Field } from './field.ts';
import { endOn, give, idAndName, standingOn, weighed, wound } from './field.ts';
import { added, armourClass, modifiersOf, multiplied } from './numbers.ts';
import { saves } from './save.ts';
import { isUndead, thac0Of } from './sheet-numbers.ts';
import type { Creature, Standing } from './standing.ts';
import { hasRunOut, imagesOf, remindersOn, wardOf } from './standing.ts';

/** The least that the d20 must show. A natural 1 misses and a natural 20 hits. */
const neededToHit = (thac0: number, ac: number): number => Math.min(20, Math.max(2, thac0 - ac));

export interface Swing {
  /** Its place among the attacker's attacks of this round. */
  readonly nth: number;
  /** To hit. */
  readonly bonus?: number | undefined;
}

export const occasionOf = ({ missile }: Attack) => (missile ? 'missile' : 'melee');

/** The armour class that an attack meets, and what is added to its d20. `own` is the class on the target's sheet. */
export function aimAt(attacker: Standing, target: Standing, attack: Attack, own: number) {
  const occasion = occasionOf(attack);
  const ignored = attacker.conditions.flatMap(({ ignores = [] }) => ignores);
  const seen = { ...target, conditions: target.conditions.filter(({ name }) => !ignored.includes(name)) };
  const ac = armourClass(seen, own, occasion);
  const toHit = [...modifiersOf(attacker, 'toHit', occasion), ...modifiersOf(seen, 'toBeHit', occasion)];
  return { ac: ac.value, toHit: added(toHit), counted: [...ac.counted, ...toHit] };
}

function* aimOf(attacker: Standing, target: Standing, attack: Attack, bonus = 0) {
  const { ac, toHit, counted } = aimAt(attacker, target, attack, yield* scoreOf('ac', target.sheet.ac, target));
  const thac0 = yield* scoreOf('thac0', attack.thac0 ?? thac0Of(attacker.sheet, attacker.edition), attacker);
  return { needed: neededToHit(thac0 - bonus - toHit, ac), counted };
}

/** Gives the images that are left. */
function takeImage(field: Field, target: Creature): number {
  const { conditions } = field.current(target);
  const images = conditions.findIndex((each) => each.imagesLeft && !hasRunOut(each, field.clock));
  const imagesLeft = (conditions[images]?.imagesLeft ?? 1) - 1;
  const left = conditions.flatMap((each, i) => (i === images ? (imagesLeft > 0 ? { ...each, imagesLeft } : []) : each));
  field.put(target, { conditions: left });
  return imagesLeft;
}

/** The attack roll, and all that may stand in its place. Gives whether the target itself was hit. */
export function* hits(
  field: Field,
  by: Creature,
  at: Creature,
  attack: Attack,
  { nth, bonus }: Swing,
): Procedure<boolean> {
  const [attacker, target] = [standingOn(field, by), standingOn(field, at)];
  const [ward, images] = [attack.missile && wardOf(target, 'missiles'), imagesOf(target)];
  const needsNoRoll = ward || images?.images?.take === 'attacks' || (target.helpless && !attack.missile);
  const aim = needsNoRoll ? undefined : yield* aimOf(attacker, target, attack, bonus);
  const reminders = [attack.reminder ?? [], remindersOn(attacker, 'attacking'), remindersOn(target, 'attacked')].flat();
  const why = weighed(aim?.counted ?? [], reminders);
  const asked = aim && { against: target.name, needed: aim.needed, ...why };
  const roll = asked
    ? yield* throwOf('d20', { purpose: 'attack', whose: attacker, nth, subject: attack.name, aim: asked })
    : null;
  const lands = (roll ?? 0) >= (aim?.needed ?? 0);
  const stop = ward
    ? { stoppedBy: ward.name }
    : lands && images && { stoppedBy: images.name, imagesLeft: takeImage(field, at) };
  field.log({
    type: 'attack',
    ...idAndName(attacker),
    target: idAndName(target),
    ...(attack.name && { with: attack.name }),
    roll,
    needed: aim?.needed ?? null,
    hits: lands && !stop,
    ...stop,
    ...why,
  });
  endOn(field, by, 'attacking');
  return lands && !stop;
}

/** Real dice are typed as they fell, and conditions are added after. */
function* damageOf(attacker: Standing, attack: Attack, dice: string, nth: number): Procedure<[number, Counted[]]> {
  const counted = modifiersOf(attacker, 'damage', occasionOf(attack));
  let total =
    (yield* throwOf(dice, { purpose: 'damage', whose: attacker, nth, subject: attack.name })) * multiplied(counted);
  for (const { dice: more, from } of counted)
    if (more)
      total += yield* throwOf(more, { purpose: 'damage', whose: attacker, nth, from: attacker.id, subject: from });
  return dice === '0' ? [0, []] : [readNumber(atLeastOne(Math.floor(total) + added(counted)), NUMBERS.damage), counted];
}

function* ride(field: Field, by: Creature, at: Creature, rider: Rider, nth: number): Procedure<void> {
  const { name, against, modifier, spares } = rider;
  const unfit =
    spares && findName(at.class, [spares])
      ? ({ why: 'warded', by: `being ${/^[aeiou]/i.test(spares) ? 'an' : 'a'} ${spares}` } as const)
      : undefined;
  const immune = against === 'death' && isUndead(at) ? ({ why: 'undead' } as const) : unfit;
  if (immune) return field.log({ type: 'passed-over', ...idAndName(at), from: name, ...immune });
  const modifiers = [{ by: modifier, from: name }];
  if (yield* saves(field, at, { against, name, from: by.id, nth, isMagic: false, modifiers })) return;
  const gives = field.milder(at) ?? rider.gives;
  const rounds = rider.lasts && (yield* roundsOf(rider.lasts, { whose: at, from: by.id, nth, subject: name }));
  const side = gives === 'charmed' && { side: standingOn(field, by).side };
  const condition = {
    name: gives,
    source: name,
    ...side,
    began: field.clock,
    ends: rounds ? field.clock + rounds : null,
  };
  give(field, at, condition, { rider: true, ...(rounds && { rounds }) });
  field.disturb(at, { failedSave: true });
}

/** One attack. Dice and odds both come from here. */
export function* strike(field: Field, by: Creature, at: Creature, attack: Attack, swing: Swing): Procedure<void> {
  if (!(yield* hits(field, by, at, attack, swing))) return;
  if (attack.damage !== null)
    wound(field, at, ...(yield* damageOf(standingOn(field, by), attack, attack.damage, swing.nth)));
  if (attack.rider && !standingOn(field, at).gone) yield* ride(field, by, at, attack.rider, swing.nth);
}
