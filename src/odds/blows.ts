import { oncePer, remembered } from '../base/memo.ts';
import { strike } from '../combat/attack.ts';
import type { Attack } from '../combat/attack-schema.ts';
import type { Field } from '../combat/field.ts';
import { standingOn } from '../combat/field.ts';
import type { Creature, Moment } from '../combat/standing.ts';
import { bars } from '../combat/standing.ts';
import type { Amounts, Chance } from '../dice/amounts.ts';
import { CERTAIN, Mixture, plus, sumOfAll } from '../dice/amounts.ts';
import { distribution } from '../dice/distribution.ts';
import { greatestDivisor } from '../dice/fraction.ts';
import type { Procedure } from '../turn/asking/requests.ts';
import { limitHit } from './limits.ts';
import { chanceThat, everyWay } from './sandbox.ts';

/**
 * What one attack can do to a caster, read off the procedure that plays it. The weights are those of each amount of damage
 * after which they can still cast. What they and `stops` leave out is a rider that kills.
 */
export interface Blow extends Amounts {
  /** The same, where a rider ends their casting. It has the same `outOf`. */
  readonly stops?: Amounts | undefined;
}

/** The target's hit points are left out: what its wounds come to is worked out by whoever adds the blows up. */
export function blowFrom(
  moment: Moment,
  whole: Creature,
  procedure: (field: Field, target: Creature) => Procedure<void>,
): Blow {
  const target = { ...whole, hp: null };
  const [goesOn, stops] = [new Mixture(), new Mixture()];
  for (const { result: after, chance } of everyWay(moment, (field) => procedure(field, target))) {
    const gained = standingOn(after, target).conditions.filter(({ name }) =>
      after.events.some((each) => each.type === 'condition' && each.condition === name),
    );
    const lands = { weights: [chance.ways], outOf: chance.outOf };
    const into = gained.some(({ out }) => out === 'dead')
      ? undefined
      : gained.some((each) => bars(each, 'casting'))
        ? stops
        : goesOn;
    for (const each of [goesOn, stops])
      each.add(
        each === into ? lands : { ...lands, weights: [0n] },
        CERTAIN,
        each === into ? after.damageTo(target) : 0,
      );
  }
  const shared = [...goesOn.weights, ...stops.weights].reduce(greatestDivisor, goesOn.outOf);
  const reduced = ({ weights, outOf }: Amounts) => ({
    weights: weights.map((ways) => ways / shared),
    outOf: outOf / shared,
  });
  return { ...reduced(goesOn), ...(stops.weights.some(Boolean) && { stops: reduced(stops) }) };
}

const withImages = (target: Creature, left: number): Creature => ({
  ...target,
  conditions: target.conditions.flatMap((each) =>
    each.imagesLeft ? (left > 0 ? { ...each, imagesLeft: left } : []) : each,
  ),
});

/** On a target with no images left. */
export function blowOf(moment: Moment, attacker: Creature, target: Creature, attack: Attack): Blow {
  if (attack.damage !== null) limitHit(distribution(attack.damage));
  return blowFrom(moment, withImages(target, 0), (field, at) => strike(field, attacker, at, attack, { nth: 0 }));
}

/** The chance that an attack takes one of its target's images. Otherwise it does nothing. */
export const takesImage = (moment: Moment, attacker: Creature, target: Creature, attack: Attack): Chance =>
  chanceThat(
    everyWay(moment, (field) => strike(field, attacker, target, attack, { nth: 0 })),
    ({ events }) => events.some((event) => event.type === 'attack' && event.imagesLeft !== undefined),
  );

/** Like blows are one object, and so are like lists of them, which each round and each spell of a caster meets again. */
function oncePerList<Value>(work: (blows: readonly Blow[], limit: number) => Value): typeof work {
  const known = oncePer((_: readonly Blow[]) => new Map<number, Value>());
  return (blows, limit) => remembered(known(blows), limit, () => work(blows, limit));
}

/** The odds of each sum of damage below `limit`, where no rider stops the caster. */
export const damageOf = oncePerList(sumOfAll);

/** The odds of each sum of damage at which a rider among these blows is the first to stop the caster. */
export const stopsIn = oncePerList((blows, limit) =>
  blows.reduceRight<Amounts | undefined>((later, blow) => {
    if (!later) return blow.stops;
    const all = new Mixture();
    all.add(plus(blow, later, limit));
    if (blow.stops) all.add(blow.stops);
    return all;
  }, undefined),
);
