import { fail } from '../../base/errors.ts';
import { firstSide } from '../../base/game.ts';
import { countUp, sum } from '../../base/range.ts';
import { NUMBERS } from '../../base/values.ts';
import type { Landing } from '../../combat/landing.ts';
import { land } from '../../combat/landing.ts';
import { routinesOf } from '../../combat/sheet-numbers.ts';
import type { Creature } from '../../combat/standing.ts';
import { bars, remindersOn, standing, wouldAttack } from '../../combat/standing.ts';
import { withMeaning } from '../../conditions/named.ts';
import type { Condition } from '../../conditions/schema.ts';
import type { Fraction } from '../../dice/fraction.ts';
import { addFractions, fraction, multiplyFractions } from '../../dice/fraction.ts';
import { roundsOn } from '../../odds/assailants.ts';
import type { Blow } from '../../odds/blows.ts';
import { dangerOf } from '../../odds/danger.ts';
import { oddsOfEach } from '../../odds/hits.ts';
import { limitWork } from '../../odds/limits.ts';
import type { Initiative } from '../../odds/model.ts';
import { oddsOfFight } from '../../odds/of-fight.ts';
import type { Progress } from '../../odds/progress.ts';
import { everyWay, merged } from '../../odds/sandbox.ts';
import type { Siege, Way } from '../../odds/siege.ts';
import { roundOf, siegeOf } from '../../odds/siege.ts';
import type { Odds } from '../../odds/tally.ts';
import type { Casting } from '../../turn/casting.ts';
import { usualRoundsToCast } from '../../turn/casting-time.ts';
import { damageThisRound, isUnderWay } from '../round.ts';
import type { Caster, Combatant, Table } from '../state.ts';

const needs = ({ name }: Combatant, field: 'hp'): never =>
  fail('missing-value', `Odds under attack need ${name}'s ${NUMBERS[field].label}.`, { field, caster: name });

/** A caster under attack, from what is known of this round on. */
export class Threat {
  /** Whoever has the caster as a target, and may attack in these rounds. */
  readonly attackers: readonly Combatant[];
  /** Without the conditions that their casting ends. */
  readonly caster: Caster;
  /** The names of the conditions that are left out for that reason. */
  private readonly endedByCasting: readonly string[];
  private readonly table: Table;
  private readonly rounds: number;
  private siege: Siege | undefined;
  private known: Fraction | undefined;

  constructor(table: Table, caster: Caster, rounds: number) {
    // To cast is to be seen, and to stop concentrating.
    const dropped = table.running.filter((each) => each.concentration && each.caster?.id === caster.id);
    const once = <Who extends Combatant>(who: Who, ends = (_: Condition) => false): Who => ({
      ...who,
      conditions: who.conditions.filter((each) => !ends(each) && !dropped.some(({ id }) => id === each.spell?.id)),
    });
    this.caster = once(caster, (each) =>
      Boolean(withMeaning(each, table.rules.options.edition).endsOn?.includes('casting')),
    );
    const mayAttack = (each: Combatant) =>
      countUp(0, rounds).some((round) => {
        const moment = roundsOn(table, round);
        const attacker = standing(each, moment);
        return (
          (round < rounds || each.attacked) && !attacker.cannotAttack && wouldAttack(attacker, standing(caster, moment))
        );
      });
    this.attackers = table.combatants
      .flatMap((each) => (each.target === caster.id ? once(each) : []))
      .filter(mayAttack);
    const lostBy = ({ id, conditions }: Combatant) =>
      table.combatants.find((each) => each.id === id)?.conditions.filter((each) => !conditions.includes(each)) ?? [];
    const lost = this.attackers.length > 0 ? [this.caster, ...this.attackers].flatMap(lostBy) : [];
    this.endedByCasting = lost.map(({ name, source }) => source ?? `being ${name}`);
    this.table = table;
    this.rounds = rounds;
  }

  /** What bears on the odds and is not in them. */
  get notCounted(): string[] {
    const own = standing(this.caster, this.table);
    const theirs = this.attackers.flatMap((each) => {
      const [routine = []] = routinesOf(each);
      const riders = routine.flatMap(({ reminder, rider }) => {
        const result = rider && withMeaning({ name: rider.gives }, own.edition);
        return [reminder ?? [], rider && result && !bars(result, 'casting') ? rider.name : []].flat();
      });
      return [...riders, ...remindersOn(standing(each, this.table), 'attacking')].map(
        (text) => `${each.group ?? each.name}'s ${text}`,
      );
    });
    const onCaster = this.attackers.length > 0 ? remindersOn(own, 'attacked') : [];
    const ended = this.endedByCasting.map((name) => `${name}, which casting ends`);
    return [...new Set([...ended, ...remindersOn(own, 'casting'), ...onCaster, ...theirs])];
  }

  /** One who is casting in a round makes no attack in it. */
  private firstRoundOf({ attacked, acted, casting }: Combatant): number {
    const working = Math.max(0, (casting?.readyAt ?? 0) - this.table.clock);
    return casting?.delayed && acted ? 2 : working + Number(attacked || acted || casting !== null);
  }

  /** The chance that each attacker's next rounds of attacks put the caster out of action. `caster` is them with more conditions. */
  dangerTo(caster: Creature): Fraction {
    const { table, rounds } = this;
    const assailants = this.attackers.map((creature) => ({
      creature,
      from: this.firstRoundOf(creature),
      until: rounds + Number(creature.attacked),
    }));
    const siege = siegeOf(table, caster, assailants, rounds);
    limitWork(siege.ways()[0]?.blows ?? [], 0);
    return dangerOf(siege, rounds + 1, caster.hp ?? needs(this.caster, 'hp'));
  }

  get danger(): Fraction {
    this.known ??= this.dangerTo(this.caster);
    return this.known;
  }

  /** Every way that a spell which guards the caster could land on them, and the danger after it. */
  dangerAfter(landing: Landing): Fraction {
    const ways = everyWay(this.table, (field) => land(field, landing, [this.caster]));
    const dangers = merged(ways, (after) => JSON.stringify(after.current(this.caster).conditions)).map(
      ({ result, chance }) =>
        multiplyFractions(this.dangerTo(result.current(this.caster)), fraction(chance.ways, chance.outOf)),
    );
    return dangers.length === 1 ? (dangers[0] as Fraction) : addFractions(dangers);
  }

  /** With no initiative rolled, the agenda has turns before attacks. */
  private get initiative(): Initiative {
    const { table, caster } = this;
    if (caster.acted) return 'attackers';
    if (!table.initiative) return isUnderWay(table) ? 'caster' : 'roll';
    const winner = firstSide(table.initiative);
    return winner && winner !== standing(caster, table).side ? 'attackers' : 'caster';
  }

  /** `times` like questions share the limit on work. */
  oddsOf(casting: Casting, stage: Progress['stage'], times: number): Odds {
    const { table, caster, rounds } = this;
    this.siege ??= siegeOf(
      table,
      caster,
      this.attackers.map((creature) => ({ creature, from: this.firstRoundOf(creature), until: rounds })),
      rounds,
    );
    // Hits that no check has covered are dealt again, from the hit points before them.
    const unchecked = stage === 'idle' ? [] : caster.hits.slice(stage === 'declared' ? 0 : caster.checked);
    const damage = damageThisRound(caster);
    const volley = {
      hits: oddsOfEach(unchecked.map(String)),
      damageBefore: damage - sum(unchecked),
      failedSave: caster.failedSave,
    };
    const first = roundOf(this.siege, {
      // Before a long casting's last round, all of a round's hits are checked at its end.
      initiative: stage !== 'due' && usualRoundsToCast(casting) > 1 ? 'attackers' : this.initiative,
      taken: damage > 0 || caster.failedSave ? volley : undefined,
      damageTaken: damage,
    });
    const hp = (caster.hp ?? needs(caster, 'hp')) + sum(unchecked);
    const attacks = heaviestIn(this.siege, rounds);
    return {
      ...oddsOfFight({ ...casting, hp }, { stage, first, rounds, attacks }, { times }),
      downWithin: this.danger,
    };
  }
}

function heaviestIn(first: Siege, rounds: number): readonly Blow[] {
  let [heaviest, siege]: [readonly Blow[], Siege | undefined] = [[], first];
  for (let round = 0; round < rounds && siege; round++) {
    const way: Way | undefined = siege
      .ways()
      .reduce((most, each) => (each.blows.length > most.blows.length ? each : most));
    if (way.blows.length > heaviest.length) heaviest = way.blows;
    siege = way.next;
  }
  return heaviest;
}
