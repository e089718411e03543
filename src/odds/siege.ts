import { oncePer, remembered } from '../base/memo.ts';
import { actsEachRound, beginRound } from '../combat/each-round.ts';
import type { Creature, Moment } from '../combat/standing.ts';
import { imagesOf, standing } from '../combat/standing.ts';
import type { Chance } from '../dice/amounts.ts';
import { both, CERTAIN } from '../dice/amounts.ts';
import { type Assailant, assailing, roundsOn, type Swipe } from './assailants.ts';
import type { Blow } from './blows.ts';
import { blowFrom } from './blows.ts';
import type { Branch } from './explore.ts';
import { tooMuchWork } from './explore.ts';
import { Lineup } from './lineup.ts';
import type { Initiative, Round, Volley } from './model.ts';
import { ordersOf } from './model.ts';
import { merged } from './sandbox.ts';
import { opposite } from './tally.ts';

// A caster's attackers, round by round, with everyone as they will stand then.

/** One way in which a round can go, before anything lands on the caster. */
export interface Way {
  readonly chance: Chance;
  /** What the caster's own conditions do as it begins. */
  readonly opening: readonly Blow[];
  /** The attacks that are left when the images have taken theirs. */
  readonly blows: readonly Blow[];
  readonly next: Siege;
}

/** How things stand as a round begins. Equal ones are one object. */
export interface Siege {
  readonly ways: () => readonly Way[];
}

interface Sofar {
  readonly images: number;
  readonly landing: Lineup<Blow>;
  readonly after: Lineup<Assailant>;
}

const MOST_WAYS = 3000;

const keyOf = ({ images, landing, after }: Sofar) => `${images} ${landing.key} ${after.key}`;

function onward(all: Branch<Sofar>[], fork: (sofar: Sofar) => Branch<Sofar>[]): Branch<Sofar>[] {
  const forks = all.flatMap(({ result, chance }) =>
    fork(result).flatMap((each) => (each.chance.ways > 0n ? { ...each, chance: both(chance, each.chance) } : [])),
  );
  if (forks.length > MOST_WAYS) tooMuchWork();
  return forks.length > 1 ? merged(forks, keyOf) : forks;
}

const swung = (sofar: Sofar, { key, blow, takesImage }: Swipe): Branch<Sofar>[] =>
  sofar.images === 0
    ? [{ result: { ...sofar, landing: sofar.landing.with(blow, key) }, chance: CERTAIN }]
    : [
        { result: { ...sofar, images: sofar.images - 1 }, chance: takesImage },
        { result: sofar, chance: opposite(takesImage) },
      ];

/** Attacks come in the order given, and the caster's own conditions act as each round up to `rounds` begins. */
export function siegeOf(now: Moment, caster: Creature, assailants: readonly Assailant[], rounds: number): Siege {
  const sieges = new Map<string, Siege>();
  const { kindOf, inRound } = assailing(now, caster);
  const [noBlows, nobody] = [new Lineup<Blow>(), new Lineup<Assailant>()];
  const joined = (line: Lineup<Assailant>, one: Assailant | undefined) => (one ? line.with(one, kindOf(one)) : line);

  function waysOf(round: number, left: number, present: readonly Assailant[]): Way[] {
    const moment = roundsOn(now, round);
    const images = imagesOf(standing(caster, moment)) ? left : 0;
    let all: Branch<Sofar>[] = [{ result: { images, landing: noBlows, after: nobody }, chance: CERTAIN }];
    for (const assailant of present) {
      all = onward(all, (sofar) =>
        inRound(assailant, round).flatMap(({ result: { after, swipes }, chance }) =>
          swipes.reduce<Branch<Sofar>[]>(
            (ways, swipe) => onward(ways, (way) => swung(way, swipe)),
            [{ result: { ...sofar, after: joined(sofar.after, after) }, chance }],
          ),
        ),
      );
    }
    const suffers = round > 0 && round < rounds && actsEachRound(standing(caster, moment));
    const opening = suffers ? [blowFrom(moment, caster, beginRound)] : [];
    return all.map(({ result, chance }) => ({
      chance,
      opening,
      blows: result.landing.items,
      next: siegeAt(round + 1, result.images, result.after),
    }));
  }

  function siegeAt(round: number, images: number, present: Lineup<Assailant>): Siege {
    let ways: readonly Way[] | undefined;
    return remembered(sieges, `${round}|${images}|${present.key}`, () => ({
      ways: () => (ways ??= waysOf(round, images, present.items)),
    }));
  }

  return siegeAt(0, imagesOf(standing(caster, now))?.imagesLeft ?? 0, assailants.reduce(joined, nobody));
}

/** What is known of the round that is under way. */
export interface UnderWay {
  readonly initiative: Initiative;
  readonly taken?: Volley | undefined;
  readonly damageTaken?: number;
}

const laterRound = oncePer((siege: Siege): Round => roundOf(siege, { initiative: 'roll' }));

export function roundOf(siege: Siege, { initiative, taken, damageTaken }: UnderWay): Round {
  let orders: ReturnType<Round['orders']> | undefined;
  const work = () =>
    siege.ways().flatMap(({ chance, opening, blows, next }) => {
      const [blow] = opening;
      const each = blow
        ? ordersOf(blows, initiative, { hits: opening }, blow.weights.length - 1)
        : ordersOf(blows, initiative, taken, damageTaken);
      return each.map((order) => ({ ...order, chance: both(chance, order.chance), next: laterRound(next) }));
    });
  return { orders: () => (orders ??= work()) };
}
