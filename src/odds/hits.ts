import { type ArmourInput, readArmourClass } from '../base/armour.ts';
import { at, fail } from '../base/errors.ts';
import { sum } from '../base/range.ts';
import { grouped } from '../base/text.ts';
import type { OneOrMore } from '../base/values.ts';
import { USUAL_THAC0 } from '../combat/attack-schema.ts';
import { BLANK_SHEET, savesOf } from '../combat/sheet-numbers.ts';
import type { Sheet } from '../combat/sheet-schema.ts';
import type { Moment } from '../combat/standing.ts';
import type { Amounts } from '../dice/amounts.ts';
import { atLeastOne, isFixed } from '../dice/damage.ts';
import { distribution } from '../dice/distribution.ts';
import { diceIn } from '../dice/expression.ts';
import { parseDice } from '../dice/roll.ts';
import { zeros } from '../dice/weights.ts';
import { runsOf } from '../readers/attack/format.ts';
import { type AttackListing, readRoutines } from '../readers/attacks.ts';
import { FIRST_VALUES } from '../rules/options.ts';
import type { Blow } from './blows.ts';
import { blowOf } from './blows.ts';
import { limitHit } from './limits.ts';

const MOST_FACES = 3000;

function damageOdds(hit: string): Amounts {
  if (isFixed(hit)) return { weights: [...zeros(Number(hit)), 1n], outOf: 1n };
  const { totals, ways, outOf } = distribution(hit);
  limitHit({ totals });
  const weights = zeros(atLeastOne(totals.at(-1) as number) + 1);
  totals.forEach((total, i) => {
    (weights[atLeastOne(total)] as bigint) += ways[i] as bigint;
  });
  return { weights, outOf };
}

/** The limit comes first, since even one hit's odds can take a while. */
function limitFaces(damages: readonly string[]): void {
  const faces = sum(damages.flatMap((damage) => diceIn(parseDice(damage))));
  if (faces > MOST_FACES)
    fail('over-limit', `For exact odds, the limit is ${grouped(MOST_FACES)} faces on all of the damage dice.`);
}

export function oddsOfEach(damages: readonly string[]): Amounts[] {
  limitFaces(damages);
  return damages.map(damageOdds);
}

export interface AttackInput extends ArmourInput {
  /** Each as in "3 x 1d6 thac0 19", "1d4/1d4/2d8", "1d8 bonus +2" or "2 x claw (1d3 + paralysis)". Of choices, the first counts. */
  readonly attacks?: OneOrMore<AttackListing> | undefined;
}

const ANYONE = { ...BLANK_SHEET, name: 'The caster', conditions: [] };
const ANY_TIME: Moment = { clock: 0, rules: { options: FIRST_VALUES } };

/** One entry for each attack. Like attacks are the same object. Riders count only against a `caster`, who saves by the tables. */
export function readAttacks(input: AttackInput, caster?: { sheet: Partial<Sheet>; rules: Moment['rules'] }): Blow[] {
  const runs = runsOf(readRoutines(input.attacks).routines[0] ?? []);
  const ac = readArmourClass(input) ?? fail('missing-value', 'Attacks need an armour class to hit.', { field: 'ac' });
  const [attacker, target] = [
    { ...ANYONE, id: 1, thac0: USUAL_THAC0 },
    { ...ANYONE, ...caster?.sheet, id: 2, ac },
  ];
  const moment = { ...ANY_TIME, ...(caster && { rules: caster.rules }) };
  return at({ field: 'attacks' }, () => {
    if (caster && runs.some(({ attack }) => attack.rider) && !savesOf(target, moment.rules.options.edition))
      fail(
        'bad-value',
        'A rider calls for a save, and no table has this class and level. Ask about a caster of a campaign, who can be given saves.',
      );
    limitFaces(runs.flatMap(({ attack }) => attack.damage ?? []));
    return runs.flatMap(({ count, attack }) =>
      Array(count).fill(blowOf(moment, attacker, target, caster ? attack : { ...attack, rider: undefined })),
    );
  });
}
