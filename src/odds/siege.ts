import { fail } from '../base/errors.ts';
import { oncePer, remembered } from '../base/memo.ts';
import { actsEachRound, beginRound } from '../combat/each-round.ts';
import { attacksThisRound } from '../combat/numbers.ts';
import { routinesOf, thac0Of } from '../combat/sheet-numbers.ts';
import type { Creature, Moment, Standing } from '../combat/standing.ts';
import { hasRunOut, imagesOf, standing, wouldAttack } from '../combat/standing.ts';
import type { Chance } from '../dice/amounts.ts';
import { both, CERTAIN } from '../dice/amounts.ts';
import type { Blow } from './blows.ts';
import { blowFrom, blowOf, takesImage } from './blows.ts';
import type { Branch } from './explore.ts';
import { tooMuchWork } from './explore.ts';
import type { Initiative, Round, Volley } from './model.ts';
import { ordersOf } from './model.ts';
import { everyWay, merged } from './sandbox.ts';
import { NEVER, opposite } from './tally.ts';

// A caster's attackers, round by round, with everyone as they will stand then.

/** One who attacks the caster in the rounds `from` to before `until`, counting this one as 0, whenever they can. */
export interface Assailant {
  readonly creature: Creature;
  readonly from: number;
  readonly until: number;
}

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

/** One attack of one round. Like ones are one object. */
interface Swipe {
  readonly key: number;
  readonly blow: Blow;
  readonly takesImage: Chance;
}

interface Sofar {
  readonly images: number;
  readonly landing: readonly Swipe[];
  readonly after: readonly Assailant[];
}

const MOST_WAYS = 3000;

/** Gives each distinct text a small number. */
function numbering() {
  const known = new Map<string, number>();
  return (text: string) => remembered(known, text, () => known.size);
}

/** Attacks come in the order given, and the caster's own conditions act as each round up to `rounds` begins. */
export function siegeOf(now: Moment, caster: Creature, assailants: readonly Assailant[], rounds: number): Siege {
  const [sieges, swipes, lists] = [
    new Map<string, Siege>(),
    new Map<string, Swipe>(),
    new Map<string, readonly Blow[]>(),
  ];
  const numberOf = numbering();
  const momentOf = (round: number): Moment => ({ clock: now.clock + round, rules: now.rules });
  const inForce = ({ conditions }: Standing) =>
    conditions.map(({ began: _, ends: __, spell, ...parts }) => [parts, Boolean(spell)]);
  // Hit points matter only to one whose conditions wear them down.
  const kindOf = oncePer(({ creature, from, until }: Assailant) => {
    const { id: _, name: __, hp, maxHp: ___, ...rest } = creature;
    return numberOf(JSON.stringify([rest, from, until, actsEachRound(creature) && hp]));
  });

  function swipesOf({ creature, from, until }: Assailant, round: number): Swipe[] {
    const moment = momentOf(round);
    const [attacker, target] = [standing(creature, moment), standing(caster, moment)];
    if (round < from || round >= until || attacker.cannotAttack || !wouldAttack(attacker, target)) return [];
    const [routine] = routinesOf(creature);
    if (!routine)
      fail('missing-value', `Odds under attack need ${creature.name}'s attacks.`, {
        field: 'attacks',
        caster: creature.name,
      });
    const scene = JSON.stringify([thac0Of(creature, attacker.edition), inForce(attacker), inForce(target)]);
    return attacksThisRound(attacker, routine).map(({ name: _, reminder: __, ...attack }) =>
      remembered(swipes, JSON.stringify(attack) + scene, () => ({
        key: swipes.size,
        blow: blowOf(moment, creature, caster, attack),
        takesImage: imagesOf(target) ? takesImage(moment, creature, caster, attack) : NEVER,
      })),
    );
  }

  /** How it may stand once a round has begun, with the attacks that it then makes. */
  const beginnings = new Map<string, Branch<{ after: Assailant[]; swipes: Swipe[] }>[]>();
  function begun(assailant: Assailant, round: number) {
    const { creature } = assailant;
    return remembered(beginnings, `${kindOf(assailant)} ${round}`, () => {
      if (round === 0 || !actsEachRound(creature))
        return [{ result: { after: [assailant], swipes: swipesOf(assailant, round) }, chance: CERTAIN }];
      const branches = everyWay(momentOf(round), (field) => beginRound(field, creature)).map(
        ({ result: field, chance }) => {
          const inRound = field.current(creature);
          const later = {
            ...inRound,
            conditions: inRound.conditions.filter((each) => !hasRunOut(each, field.clock + 1)),
          };
          const after = standing(later, field).gone ? [] : [{ ...assailant, creature: later }];
          return { result: { after, swipes: swipesOf({ ...assailant, creature: inRound }, round) }, chance };
        },
      );
      return merged(branches, (each) => `${each.after.map(kindOf)}|${each.swipes.map(({ key }) => key)}`);
    });
  }

  const keyOf = ({ images, landing, after }: Sofar) =>
    `${images}|${landing.map(({ key }) => key)}|${after.map(kindOf)}`;
  function onward(all: Branch<Sofar>[], fork: (sofar: Sofar) => Branch<Sofar>[]): Branch<Sofar>[] {
    const forks = all.flatMap(({ result, chance }) =>
      fork(result).map((each) => ({ ...each, chance: both(chance, each.chance) })),
    );
    if (forks.length > MOST_WAYS) tooMuchWork();
    return forks.length > 1
      ? merged(
          forks.filter(({ chance }) => chance.ways > 0n),
          keyOf,
        )
      : forks;
  }

  const swung =
    (swipe: Swipe) =>
    (sofar: Sofar): Branch<Sofar>[] =>
      sofar.images === 0
        ? [{ result: { ...sofar, landing: [...sofar.landing, swipe] }, chance: CERTAIN }]
        : [
            { result: { ...sofar, images: sofar.images - 1 }, chance: swipe.takesImage },
            { result: sofar, chance: opposite(swipe.takesImage) },
          ];

  function waysOf(round: number, left: number, present: readonly Assailant[]): Way[] {
    const moment = momentOf(round);
    const images = imagesOf(standing(caster, moment)) ? left : 0;
    let all: Branch<Sofar>[] = [{ result: { images, landing: [], after: [] }, chance: CERTAIN }];
    for (const assailant of present) {
      all = onward(all, (sofar) =>
        begun(assailant, round).flatMap(({ result: { after, swipes: own }, chance }) =>
          own.reduce<Branch<Sofar>[]>(
            (ways, swipe) => onward(ways, swung(swipe)),
            [{ result: { ...sofar, after: [...sofar.after, ...after] }, chance }],
          ),
        ),
      );
    }
    const suffers = round > 0 && round < rounds && actsEachRound(standing(caster, moment));
    const opening = suffers ? [blowFrom(moment, caster, beginRound)] : [];
    return all.map(({ result, chance }) => ({
      chance,
      opening,
      blows: remembered(lists, result.landing.map(({ key }) => key).join(), () =>
        result.landing.map(({ blow }) => blow),
      ),
      next: siegeAt(round + 1, result.images, result.after),
    }));
  }

  function siegeAt(round: number, images: number, present: readonly Assailant[]): Siege {
    let ways: readonly Way[] | undefined;
    return remembered(sieges, `${round}|${images}|${present.map(kindOf)}`, () => ({
      ways: () => (ways ??= waysOf(round, images, present)),
    }));
  }

  return siegeAt(0, imagesOf(standing(caster, now))?.imagesLeft ?? 0, assailants);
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
