import { NUMBERS } from '../base/values.ts';
import type { Counted } from '../conditions/schema.ts';
import type { Procedure } from '../turn/asking/requests.ts';
import { scoreOf, throwOf } from '../turn/asking/throws.ts';
import type { Field } from './field.ts';
import { give, standingOn, weighed } from './field.ts';
import { added, modifiersOf } from './numbers.ts';
import type { Creature, Standing } from './standing.ts';
import { bars, lastsOneRound, ownSide } from './standing.ts';

export const NEVER_CHECKS = 12;

/** Those who are helpless, stuck, charmed or gone count towards the half of a side that is out of action. The surprised do not. */
export const isOutOfAction = (who: Standing): boolean =>
  who.side !== ownSide(who.sheet) ||
  who.helpless ||
  who.conditions.some((each) => !lastsOneRound(each) && bars(each, 'attacking') && bars(each, 'casting')) ||
  who.gone !== null;

export const flee = (field: Field, creature: Creature, source: string) =>
  give(field, creature, { name: 'fled', source, began: field.clock, ends: 'fight' });

/** Nothing changes the worst score, or the best. */
export function moraleOf(who: Standing, own: number, bonus = 0): { score: number; counted: Counted[] } {
  const said: Counted[] = bonus ? [{ of: 'morale', by: bonus, from: 'the referee' }] : [];
  const counted = own === NUMBERS.morale.min || own === NEVER_CHECKS ? [] : [...modifiersOf(who, 'morale'), ...said];
  return { score: own + added(counted), counted };
}

/** One roll for a group. Each who can move reads it against their own score as it stands. Gives whether all held. */
export function* checkMorale(
  field: Field,
  group: string,
  members: readonly [Creature, ...Creature[]],
  bonus: number,
): Procedure<boolean> {
  const own = yield* scoreOf('morale', members[0].morale, members[0]);
  const nerves = members.map((member) => ({
    member,
    ...moraleOf(standingOn(field, member), member.morale ?? own, bonus),
  }));
  const { score, counted } = nerves.reduce((worst, each) => (each.score < worst.score ? each : worst));
  const whose = { id: members[0].id, name: group };
  const roll =
    score >= NEVER_CHECKS
      ? null
      : yield* throwOf('2d6', { purpose: 'morale', whose, subject: `holds on ${score} or less` });
  const holds = (roll ?? 0) <= score;
  field.log({ type: 'morale', group, roll, score, holds, ...weighed(counted) });
  for (const each of nerves) if ((roll ?? 0) > each.score) flee(field, each.member, 'morale');
  return holds;
}
