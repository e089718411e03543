import { fail } from '../base/errors.ts';
import { readName } from '../base/names.ts';
import { NUMBERS, onlyKeys, readList, readNumber, type Whole } from '../base/values.ts';
import { CAST_KEYS, type CastInput } from '../casting/cast.ts';
import { readCasting, spellLevelOf } from '../casting/casting.ts';
import { readRound } from '../casting/round.ts';
import type { Distribution } from '../dice/distribution.ts';
import { fightOdds, INITIATIVES } from './fight.ts';
import { type AttackInput, readAttacks, sumOfHits } from './hits.ts';
import { limitWork } from './limits.ts';
import type { Odds } from './tally.ts';
import { turnOdds } from './turn.ts';

export interface OddsInput extends CastInput, AttackInput {
  /** 3 by default. */
  readonly rounds?: Whole;
  /** `roll` (the default), `attackers` or `caster`. */
  readonly initiative?: string;
}

const checkKeys = onlyKeys([...CAST_KEYS, 'attacks', 'aac', 'rounds', 'initiative']);
const ONE_TURN_ONLY = ['damage', 'incapacitated', 'failedSave', 'roll', 'interruptRoll'] as const;
const FIGHT_ONLY = ['rounds', 'initiative'] as const;

const isGiven = (value: unknown) =>
  value !== undefined && value !== false && !(Array.isArray(value) && value.length === 0);

/** One of `times` like questions, which share the limit on work. */
export function oddsAmong(times: number, input: OddsInput): Odds {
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
  if (!underAttack) return turnOdds(casting, round, input, times);
  const fight = {
    hp: casting.hp ?? fail('missing-value', "Odds under attack need the caster's hit points.", { field: 'hp' }),
    attacks: readAttacks(input),
    rounds: readNumber(input.rounds ?? 3, NUMBERS.rounds),
    initiative: readName(input.initiative ?? 'roll', INITIATIVES, 'initiative', { field: 'initiative' }),
  };
  limitWork(fight.attacks, fight.rounds, casting, times);
  return fightOdds(casting, round, fight);
}

/** The exact odds of one turn or, with `attacks`, of trying a spell round after round under attack. */
export const odds = (input: OddsInput): Odds => oddsAmong(1, input);

/** The exact distribution of the damage from one round of attacks. */
export function attackDamage(input: AttackInput): Distribution {
  const attacks = readAttacks(input);
  limitWork(attacks, 0);
  const { weights, outOf } = sumOfHits(attacks, Infinity);
  const totals = [...weights.keys()].filter((damage) => weights[damage]);
  return { totals, ways: totals.map((damage) => weights[damage] as bigint), outOf };
}
