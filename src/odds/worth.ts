import { woundsThatFell } from '../base/hit-points.ts';
import { oncePer, remembered } from '../base/memo.ts';
import type { Field } from '../combat/field.ts';
import { standingOn } from '../combat/field.ts';
import type { Landing } from '../combat/landing.ts';
import { landOn, missilesFor, totalOf } from '../combat/landing.ts';
import type { Meeting } from '../combat/reach.ts';
import { whomItTakes } from '../combat/reach.ts';
import type { Creature, Moment } from '../combat/standing.ts';
import { bars, standing } from '../combat/standing.ts';
import type { Amounts, Chance } from '../dice/amounts.ts';
import { both, chanceBelow, Mixture, NOTHING, sumOfAll } from '../dice/amounts.ts';
import type { Fraction } from '../dice/fraction.ts';
import { fractionOver } from '../dice/fraction.ts';
import { zeros } from '../dice/weights.ts';
import type { Procedure } from '../turn/asking/requests.ts';
import type { Use } from '../turn/effect-schema.ts';
import { Explorer } from './explore.ts';
import { chanceThat, everyWay, likenessOf, merged, Sandbox } from './sandbox.ts';
import { opposite } from './tally.ts';

// How many of its targets a spell, or turning undead, puts out of the fight.

export interface Toll {
  /** The chance of each number of the targets. Impossible numbers are left out. */
  readonly out: Readonly<Record<number, Fraction>>;
  readonly mean: Fraction;
}

/** Whether what was done in this sandbox leaves the target unable to attack, or on the other side. */
export function isStopped(after: Sandbox, target: Creature): boolean {
  const [was, now] = [standing(target, after), standingOn(after, target)];
  if (was.gone || now.gone) return !was.gone;
  const isNew = (name: string) =>
    after.events.some((event) => event.type === 'condition' && event.id === target.id && event.condition === name);
  const hasTurned = now.side !== was.side || now.fightsFor !== was.fightsFor;
  return hasTurned || now.conditions.some((each) => bars(each, 'attacking') && isNew(each.name));
}

function tollFrom({ weights, outOf }: Amounts, base = outOf): Toll {
  const out = weights.flatMap((ways, count) => (ways > 0n ? [[count, fractionOver(base, ways, outOf)]] : []));
  const all = weights.reduce((total, ways, count) => total + ways * BigInt(count), 0n);
  return { out: Object.fromEntries(out), mean: fractionOver(base, all, outOf) };
}

/** The general method: the whole procedure, played in every way. */
export function tollOf(
  moment: Moment,
  targets: readonly Creature[],
  procedure: (field: Field) => Procedure<void>,
): Toll {
  const counts = new Mixture();
  for (const { result, chance } of everyWay(moment, procedure))
    counts.add(NOTHING, chance, targets.filter((each) => isStopped(result, each)).length);
  return tollFrom(counts);
}

/** The odds of how many of these independent things happen. Like chances are multiplied out at once. */
function howMany(chances: readonly Chance[]): Amounts {
  const kinds = new Map<string, Amounts>();
  const sure = chances.filter(({ ways, outOf }) => ways === outOf).length;
  const unsure = chances.flatMap(({ ways, outOf }) => {
    if (ways === 0n || ways === outOf) return [];
    return remembered(kinds, `${ways}/${outOf}`, () => ({ weights: [outOf - ways, ways], outOf }));
  });
  const { weights, outOf } = sumOfAll(unsure, Infinity);
  return { weights: [...zeros(sure), ...weights], outOf };
}

const isSame = (a: Chance, b: Chance) => a.ways * b.outOf === b.ways * a.outOf;

/** The value at each place from 0 to `last`, of something that only rises, worked out only around its steps. */
function rising(last: number, at: (place: number) => Chance): Chance[] {
  const all = Array<Chance>(last + 1);
  function fill(from: number, low: Chance, to: number, high: Chance): void {
    if (to - from < 2 || isSame(low, high)) return void all.fill(low, from, to).fill(high, to, to + 1);
    const middle = (from + to) >> 1;
    const between = at(middle);
    fill(from, low, middle, between);
    fill(middle, between, to, high);
  }
  const low = at(0);
  fill(0, low, last, last === 0 ? low : at(last));
  return all;
}

/**
 * The fast path. Once it is known whom a spell takes and what its dice came to, each target's fate is its own,
 * and more damage never stops fewer. A property test holds it equal to `tollOf` for `land`.
 */
export function tollOfSpell(moment: Moment, landing: Landing, shares: readonly Creature[]): Toll {
  const targets = [...new Set(shares)];
  const explorer = new Explorer();
  const { missiles } = landing.effect;
  const totalsOf = oncePer((use: Use) =>
    explorer.explore(() => totalOf(landing, use.damage ? use : {}, 0)).toSorted((a, b) => a.result - b.result),
  );
  const landed = (meeting: Meeting, total: number) =>
    everyWay(
      moment,
      (field) => landOn(field, landing, meeting, { isSole: targets.length === 1, total, dispelled: new Map() }),
      explorer,
    );

  const known = oncePer((_: Use) => new Map<string, Chance[]>());
  /** By the place of the total. */
  function chancesOf(meeting: Meeting): Chance[] {
    const { target, use } = meeting;
    const totals = totalsOf(use);
    const at = (place: number) =>
      chanceThat(landed(meeting, totals[place]?.result ?? 0), (after) => isStopped(after, target));
    const wounds = Boolean(use.damage || use.gives?.eachRound || use.ifSaved?.eachRound);
    const kind = `${target.id === landing.caster.id} ${likenessOf(target, wounds)}`;
    return remembered(known(use), kind, () => rising(totals.length - 1, at));
  }

  function byArea(taken: readonly Meeting[]): Amounts {
    const uses = [...new Set(taken.map(({ use }) => use))];
    const byUse = uses.map((use) => {
      const [counts, each] = [new Mixture(), taken.filter((meeting) => meeting.use === use).map(chancesOf)];
      totalsOf(use).forEach(({ chance }, place) => {
        counts.add(howMany(each.map((chances) => chances[place] as Chance)), chance);
      });
      return counts;
    });
    return sumOfAll(byUse, Infinity);
  }

  function byMissiles(taken: readonly Meeting[], count: number): Amounts {
    const dealt = missilesFor(count, shares, taken);
    const chances = taken.map((meeting) => {
      const [{ target, use }, spared] = [meeting, new Mixture()];
      const whole = { ...target, hp: null };
      for (const total of totalsOf(use))
        for (const { result, chance } of landed({ target: whole, use }, total.result))
          if (!isStopped(result, whole)) spared.add(NOTHING, both(total.chance, chance), result.damageTo(whole));
      const limit = standing(target, moment).gone ? Infinity : woundsThatFell(target.hp);
      const own = dealt.filter((each) => each === meeting).map(() => spared);
      return opposite(chanceBelow(sumOfAll(own, limit), NOTHING, limit));
    });
    return howMany(chances);
  }

  const takings = explorer.explore(() => whomItTakes(new Sandbox(moment), landing, targets, () => {}));
  const counts = new Mixture();
  for (const { result: taken, chance } of merged(takings, (all) => all.map(({ target }) => target.id).join()))
    counts.add(missiles === undefined ? byArea(taken) : byMissiles(taken, missiles), chance);
  return tollFrom(counts, explorer.base);
}
