import { fail } from '../base/errors.ts';
import { type Named, readName } from '../base/names.ts';
import { NUMBERS, onlyKeys, readList, readNumber, type Whole } from '../base/values.ts';
import { sumOfAll } from '../dice/amounts.ts';
import type { Distribution } from '../dice/distribution.ts';
import { givenForTurn } from '../turn/asking/given.ts';
import { factsAssumed } from '../turn/assumptions.ts';
import { CAST_KEYS, type CastInput } from '../turn/cast.ts';
import { readCasting, spellLevelOf } from '../turn/casting.ts';
import { usualRoundsToCast } from '../turn/casting-time.ts';
import { readRound } from '../turn/input/round.ts';
import { chanceOfFalling } from './danger.ts';
import { type AttackInput, readAttacks } from './hits.ts';
import { limitWork } from './limits.ts';
import { INITIATIVES, type Initiative, ordersOf, sameEachRound, usualRounds } from './model.ts';
import { oddsOfFight } from './of-fight.ts';
import type { MethodFor } from './of-rounds.ts';
import { oddsOfTurn } from './of-turn.ts';
import { type Odds, withNotes } from './tally.ts';

export interface OddsInput extends CastInput, AttackInput {
  /** 3 by default, or more for a long casting. */
  readonly rounds?: Whole | undefined;
  /** `roll` (the default), `attackers` or `caster`. */
  readonly initiative?: Named<Initiative> | undefined;
}

const checkKeys = onlyKeys([...CAST_KEYS, 'attacks', 'aac', 'rounds', 'initiative']);
const ONE_TURN_ONLY = ['damage', 'incapacitated', 'failedSave', 'roll', 'interruptRoll'] as const;
const FIGHT_ONLY = ['rounds', 'initiative'] as const;

const isGiven = (value: unknown) =>
  value !== undefined && value !== false && !(Array.isArray(value) && value.length === 0);

/** One of `times` like questions, which share the limit on work. */
export function oddsAmong(times: number, input: OddsInput, method?: MethodFor): Odds {
  checkKeys(input);
  const casting = readCasting(input);
  spellLevelOf(casting);
  const round = readRound(input);
  const underAttack = readList(input.attacks, 'attacks').length > 0;
  const field = (underAttack ? ONE_TURN_ONLY : FIGHT_ONLY).find((key) => isGiven(input[key]));
  if (field) {
    const reason = underAttack ? 'describes one turn, so it cannot go with attacks' : 'applies only under attack';
    fail('bad-value', `This ${reason}. ${underAttack ? 'Leave one out' : 'Give the attacks too'}.`, { field });
  }
  if (isGiven(input.otherRoll))
    fail('bad-value', "The odds cannot take a rule file's other dice as already rolled. Leave them out.", {
      field: 'otherRoll',
    });
  const given = givenForTurn(input, casting.rules);
  const known = {
    castingRoll: given.typedFor('casting')[0],
    interruptRolls: given.typedFor('interruption'),
    verdict: given.verdict,
    choose: given.choices,
  };
  const assumed = factsAssumed(casting, input.set);
  if (!underAttack) return withNotes(oddsOfTurn(casting, round, { known, times, method }), assumed);
  if (casting.hp === undefined)
    fail('missing-value', "Odds under attack need the caster's hit points.", { field: 'hp' });
  const sheet = { class: casting.rules.base, level: casting.level ?? null };
  const [attacks, rounds] = [
    readAttacks(input, { sheet, rules: casting.rules }),
    readNumber(input.rounds ?? usualRounds(usualRoundsToCast(casting)), NUMBERS.rounds),
  ];
  const first = sameEachRound(
    ordersOf(attacks, readName(input.initiative ?? 'roll', INITIATIVES, 'initiative', { field: 'initiative' })),
  );
  const result = oddsOfFight(casting, { stage: round.stage, first, attacks, rounds }, { known, times, method });
  return { ...withNotes(result, assumed), downWithin: chanceOfFalling(Array(rounds).fill(attacks).flat(), casting.hp) };
}

/** The exact odds of one turn or, with `attacks`, of trying a spell round after round under attack. */
export const odds = (input: OddsInput): Odds => oddsAmong(1, input);

const checkAttackKeys = onlyKeys(['attacks', 'ac', 'aac']);

/** The exact distribution of the damage from one round of attacks. */
export function attackDamage(input: AttackInput): Distribution {
  checkAttackKeys(input);
  const attacks = readAttacks(input);
  limitWork(attacks, 0);
  const { weights, outOf } = sumOfAll(attacks, Infinity);
  const totals = [...weights.keys()].filter((damage) => weights[damage]);
  return { totals, ways: totals.map((damage) => weights[damage] as bigint), outOf };
}
