import { NUMBERS, readNumber } from '../base/values.ts';
import { withMeaning } from '../conditions/named.ts';
import type { Condition, Parts } from '../conditions/schema.ts';
import { atLeastOne, isFixed } from '../dice/damage.ts';
import type { Procedure } from '../turn/asking/requests.ts';
import { roundsOf, throwOf } from '../turn/asking/throws.ts';
import type { Use } from '../turn/effect-schema.ts';
import { hits } from './attack.ts';
import { actFor } from './each-round.ts';
import type { CombatEvent } from './event-schema.ts';
import type { Field } from './field.ts';
import { endConditions, endOn, give, idAndName, mend, standingOn, weighed, wound } from './field.ts';
import type { Aiming, Meeting } from './reach.ts';
import { allowsSave, isOneOf, whomItTakes } from './reach.ts';
import { halved, resisted, saves } from './save.ts';
import type { Creature } from './standing.ts';
import { isFallen, remindersOn, wardOf } from './standing.ts';

/** A spell that has gone off, about to land. */
export interface Landing extends Aiming {
  readonly caster: Creature;
  readonly id: number;
  /** The time at which it stops running, if there is one. */
  readonly ends: number | null;
  readonly saveBonus?: number | undefined;
  /** By id, the referee's word on a save. */
  readonly said?: ReadonlyMap<number, boolean> | undefined;
}

/** What is the same for all the targets. */
export interface Shared {
  readonly isSole: boolean;
  /** The total of the use's damage or healing dice. */
  readonly total: number;
  /** Which missile it is. */
  readonly nth?: number;
  /** By a casting's id, whether it has been dispelled. */
  readonly dispelled: Map<number, boolean>;
}

export const diceOf = ({ damage, healing, healsAllBut }: Use): string | undefined => damage ?? healing ?? healsAllBut;

export function* totalOf({ spell }: Landing, use: Use, nth: number): Procedure<number> {
  const [dice, purpose] = [diceOf(use), use.damage ? ('damage' as const) : ('healing' as const)];
  if (!dice || isFixed(dice)) return Number(dice ?? 0);
  return readNumber(atLeastOne(yield* throwOf(dice, { purpose, nth, subject: spell })), NUMBERS[purpose]);
}

function* giveParts(field: Field, landing: Landing, target: Creature, parts: Parts, { lasts }: Use): Procedure<void> {
  if (lasts === 'fight' && field.mode === 'exploring') return;
  const { spell, id, effect, caster } = landing;
  const { changesSide, images, out } = withMeaning(parts, field.rules.options.edition);
  const about = { whose: caster, from: target.id };
  const imagesLeft =
    images && (yield* throwOf(images.dice, { purpose: 'effect', ...about, subject: `images for ${spell}` }));
  const rounds =
    typeof lasts === 'object' && (yield* roundsOf(lasts, { ...about, subject: `${spell} on ${target.name}` }));
  // No spell's end, and no Dispel Magic, undoes a death or a turning to stone.
  const isForGood = out === 'dead' || out === 'stone';
  const condition: Condition = {
    ...parts,
    source: spell,
    ...(!isForGood && { spell: { id, casterLevel: effect.casterLevel, ...(!caster.enemy && { ofParty: true }) } }),
    ...(changesSide && { side: standingOn(field, caster).side }),
    ...(imagesLeft && { imagesLeft }),
    began: field.clock,
    ends: isForGood ? null : rounds ? field.clock + rounds : lasts === 'fight' ? lasts : landing.ends,
  };
  give(field, target, condition, rounds ? { rounds } : {});
  yield* actFor(field, target, condition, landing.said?.get(target.id));
}

/** A spell by a caster of higher level stays on a d100 at or under 5 for each level short. */
function* dispel(
  field: Field,
  { effect, caster }: Landing,
  target: Creature,
  except: readonly string[],
  { dispelled }: Shared,
): Procedure<void> {
  const isOpen = (each: Condition) => each.spell && !isOneOf(each, except);
  for (const { spell, source = '' } of standingOn(field, target).conditions.filter(isOpen)) {
    if (!spell || dispelled.has(spell.id)) continue;
    const failsOn = Math.max(0, 5 * (spell.casterLevel - effect.casterLevel));
    const roll =
      failsOn > 0
        ? yield* throwOf('d100', {
            purpose: 'effect',
            whose: caster,
            from: spell.id,
            subject: `dispelling ${source}, needing ${failsOn + 1}`,
          })
        : undefined;
    const ended = (roll ?? 1) > failsOn;
    if (roll) field.log({ type: 'dispel', ...idAndName(target), spell: source, roll, failsOn, ended });
    dispelled.set(spell.id, ended);
  }
  endConditions(field, target, (each) => isOpen(each) && dispelled.get(each.spell?.id ?? 0));
}

function revive(field: Field, target: Creature, how: NonNullable<Use['revives']>): void {
  const { hp: own, maxHp } = field.current(target);
  const hp = own === null ? null : { one: 1, all: maxHp, unhealed: Math.max(1, own) }[how];
  endConditions(
    field,
    target,
    ({ out }) => out === 'dead',
    () => false,
  );
  field.put(target, { hp });
  field.log({ type: 'revived', ...idAndName(target), hp });
}

function* saveAgainst(field: Field, landing: Landing, { target, use }: Meeting, { isSole, nth }: Shared) {
  const { spell, effect, caster, saveBonus, said } = landing;
  const ward =
    effect.missiles === undefined || effect.noSave ? undefined : wardOf(standingOn(field, target), 'spell-missiles');
  if (!ward && !allowsSave(use)) return undefined;
  const modifiers = [
    { by: use.saveModifier, from: spell },
    { by: isSole ? use.soleModifier : 0, from: 'being the sole target' },
    { by: saveBonus, from: 'the referee' },
  ];
  const peril = {
    against: use.against ?? 'spells',
    name: spell,
    from: caster.id,
    nth,
    isMagic: true,
    element: effect.element,
  };
  return yield* saves(field, target, { ...peril, modifiers, said: said?.get(target.id) });
}

/** Whether it does anything but give a condition. */
export const doesMore = ({ ends, dispels, revives, ifSaved, ...use }: Use) =>
  diceOf(use) || ends || dispels || revives || ifSaved;

/** What a spell, or one of its missiles, does to one target that it takes. */
export function* landOn(field: Field, landing: Landing, meeting: Meeting, shared: Shared): Procedure<void> {
  const { spell, effect, caster } = landing;
  const { target, use } = meeting;
  const touch = { damage: null, thac0: null, name: spell };
  const isHostile = standingOn(field, caster).side !== standingOn(field, target).side || use.damage || use.gives;
  if (effect.touch && isHostile && !(yield* hits(field, caster, target, touch, { nth: target.id }))) return;
  const saved = yield* saveAgainst(field, landing, meeting, shared);
  const isSpared = saved !== undefined && saved !== Boolean(use.needsSave);
  if (use.damage && !effect.most && !effect.touch && effect.missiles === undefined) endOn(field, target, 'area');
  if (use.damage && (!isSpared || use.sureDamage || use.save === 'half')) {
    const [damage, counted] = resisted(standingOn(field, target), shared.total, use.damage, effect.element);
    wound(field, target, isSpared && !use.sureDamage ? halved(damage) : damage, counted);
  }
  if (saved === false && !use.needsSave) field.disturb(target, { failedSave: true });
  if (!isSpared) {
    if (use.revives && isFallen(standingOn(field, target))) revive(field, target, use.revives);
    if (use.ends) endConditions(field, target, (each) => isOneOf(each, use.ends, use.takes?.except));
    if (use.dispels) yield* dispel(field, landing, target, use.dispels.except ?? [], shared);
    const { hp, maxHp } = field.current(target);
    if (use.healing) mend(field, target, shared.total);
    if (use.healsAllBut) mend(field, target, Math.max(0, (maxHp ?? 0) - (hp ?? 0) - shared.total));
  }
  // A running spell that changes none of our numbers is still on its target, where it can be seen and dispelled.
  const parts = isSpared
    ? use.ifSaved
    : (use.gives ?? (effect.duration && !doesMore(use) ? { name: spell } : undefined));
  if (parts && standingOn(field, target).out !== 'dead') yield* giveParts(field, landing, target, parts, use);
}

/** Missiles are dealt to `shares` in turn, so one who is named twice draws two shares. */
export const missilesFor = (
  missiles: number,
  shares: readonly Creature[],
  taken: readonly Meeting[],
): (Meeting | undefined)[] =>
  Array.from({ length: missiles }, (_, nth) => taken.find(({ target }) => target === shares[nth % shares.length]));

/** A spell's landing. Dice and odds both come from here. An area's dice are rolled once, and each missile's apart. */
export function* land(field: Field, landing: Landing, shares: readonly Creature[]): Procedure<void> {
  const { spell, effect, caster } = landing;
  const targets = [...new Set(shares)];
  const told: CombatEvent[] = [];
  const taken = yield* whomItTakes(field, landing, targets, (event) => told.push(event));
  const meetings = effect.missiles === undefined ? taken : missilesFor(effect.missiles, shares, taken);
  const totals = new Map<Use | number, number>();
  const keyOf = (use: Use, nth: number) => (effect.missiles === undefined ? use : nth);
  for (const [nth, meeting] of meetings.entries())
    if (meeting && diceOf(meeting.use) && !totals.has(keyOf(meeting.use, nth)))
      totals.set(
        keyOf(meeting.use, nth),
        yield* totalOf(landing, meeting.use, effect.missiles === undefined ? 0 : nth),
      );
  const reminders = [
    ...new Set(
      taken.flatMap(({ target, use }) =>
        [use.reminder ?? [], remindersOn(standingOn(field, target), 'attacked')].flat(),
      ),
    ),
  ];
  // The damage that a spell leaves unhealed would be read as the amount that it heals.
  const rolled = effect.healsAllBut ? [] : [...totals.values()];
  field.log({
    type: 'applied',
    ...idAndName(caster),
    spell,
    targets: targets.map(idAndName),
    rolled,
    ...weighed([], reminders),
  });
  for (const event of told) field.log(event);
  const shared = { isSole: targets.length === 1, dispelled: new Map<number, boolean>() };
  for (const [nth, meeting] of meetings.entries())
    if (meeting)
      yield* landOn(field, landing, meeting, {
        ...shared,
        total: totals.get(keyOf(meeting.use, nth)) ?? 0,
        ...(effect.missiles !== undefined && { nth }),
      });
}
