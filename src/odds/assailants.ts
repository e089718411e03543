import { fail } from '../base/errors.ts';
import { oncePer, remembered } from '../base/memo.ts';
import type { Attack } from '../combat/attack-schema.ts';
import { actsEachRound, beginRound } from '../combat/each-round.ts';
import { attacksThisRound } from '../combat/numbers.ts';
import { routinesOf, thac0Of } from '../combat/sheet-numbers.ts';
import type { Creature, Moment, Standing } from '../combat/standing.ts';
import { hasRunOut, imagesOf, standing, wouldAttack } from '../combat/standing.ts';
import { CERTAIN, type Chance } from '../dice/amounts.ts';
import { fraction } from '../dice/fraction.ts';
import { type Blow, blowOf, takesImage } from './blows.ts';
import type { Branch } from './explore.ts';
import { everyWay, likenessOf, merged } from './sandbox.ts';
import { NEVER } from './tally.ts';

// What one of a caster's attackers does in one round, with both as they will stand then.

/** One who attacks the caster in the rounds `from` to before `until`, counting this one as 0, whenever they can. */
export interface Assailant {
  readonly creature: Creature;
  readonly from: number;
  readonly until: number;
}

/** One attack of one round. Those with the same odds are one object, or each order of them would be a way of its own. */
export interface Swipe {
  readonly key: number;
  readonly blow: Blow;
  readonly takesImage: Chance;
}

interface Deeds {
  readonly swipes: readonly Swipe[];
  /** How it stands for the next round, unless it is gone. */
  readonly after: Assailant | undefined;
}

export const roundsOn = ({ clock, rules }: Moment, rounds: number): Moment => ({ clock: clock + rounds, rules });

const inForce = ({ conditions }: Standing) =>
  conditions.map(({ began: _, ends: __, spell, ...parts }) => [parts, Boolean(spell)]);

export function assailing(now: Moment, caster: Creature) {
  const kinds = new Map<string, number>();
  const [byScene, byOdds] = [new Map<string, Swipe>(), new Map<string, Swipe>()];
  const known = new Map<string, Branch<Deeds>[]>();

  /** The same for those who will do alike. Hit points matter only to one whose conditions wear them down. */
  const kindOf = oncePer(({ creature, from, until }: Assailant) => {
    const isWorn = creature.conditions.some(({ eachRound }) => eachRound?.damage);
    return remembered(kinds, `${from} ${until} ${likenessOf(creature, isWorn)}`, () => kinds.size);
  });

  function swipeOf(moment: Moment, attacker: Creature, attack: Attack): Swipe {
    const blow = blowOf(moment, attacker, caster, attack);
    const onImage = imagesOf(standing(caster, moment)) ? takesImage(moment, attacker, caster, attack) : NEVER;
    const odds = [blow.weights, blow.stops?.weights, blow.outOf, fraction(onImage.ways, onImage.outOf)].join(' ');
    return remembered(byOdds, odds, () => ({ key: byOdds.size, blow, takesImage: onImage }));
  }

  function swipesOf({ creature, from, until }: Assailant, round: number): Swipe[] {
    const moment = roundsOn(now, round);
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
      remembered(byScene, JSON.stringify(attack) + scene, () => swipeOf(moment, creature, attack)),
    );
  }

  function deedsOf(assailant: Assailant, round: number): Branch<Deeds>[] {
    const { creature } = assailant;
    if (round === 0 || !actsEachRound(creature))
      return [{ result: { after: assailant, swipes: swipesOf(assailant, round) }, chance: CERTAIN }];
    const ways = everyWay(roundsOn(now, round), (field) => beginRound(field, creature));
    const branches = ways.map(({ result: field, chance }) => {
      const inRound = field.current(creature);
      const later = { ...inRound, conditions: inRound.conditions.filter((each) => !hasRunOut(each, field.clock + 1)) };
      const after = standing(later, field).gone ? undefined : { ...assailant, creature: later };
      return { result: { after, swipes: swipesOf({ ...assailant, creature: inRound }, round) }, chance };
    });
    return merged(branches, ({ after, swipes }) => `${after && kindOf(after)} ${swipes.map(({ key }) => key)}`);
  }

  return {
    kindOf,
    inRound: (assailant: Assailant, round: number) =>
      remembered(known, `${kindOf(assailant)} ${round}`, () => deedsOf(assailant, round)),
  };
}
