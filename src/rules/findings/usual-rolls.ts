import { orError, RolltocastError } from '../../base/errors.ts';
import { oncePer } from '../../base/memo.ts';
import { expressionFor } from '../../dice/dice-formula.ts';
import { evaluate, type Scope } from '../../dice/evaluate.ts';
import { type Case, countHands } from '../../dice/every-roll.ts';
import { diceIn, ownDice } from '../../dice/expression.ts';
import type { RuleDice } from '../../dice/real-dice.ts';
import type { Check, Sums } from '../checks/check.ts';
import { addUp, diceToRoll, rollsToTry } from '../checks/reading.ts';
import { readsFaces, SAVE_VALUES, SHEET_SLOTS } from '../checks/values.ts';
import { heldWithin, type OwnValues } from '../compile/own-values.ts';

// Where a file leaves its meaning open, we try each meaning on the casters of an ordinary table.

// biome-ignore format: a table
const CASTINGS = [[1, 1], [3, 1], [3, 2], [5, 2], [5, 3], [7, 3], [7, 4], [9, 4], [9, 5], [12, 6]] as const;
// biome-ignore format: a table
const CASTERS = [{ score: 10, rank: 15, damage: 6 }, { score: 13, rank: 30, damage: 4 }, { score: 16, rank: 50, damage: 2 }];

/** How far a counter is tried from its start. */
const DRIFTS = [0, 1, 0, 2, -1, 3, 5];

const MOST_HANDS = 500;

export interface UsualRoll {
  /** The caster's values, the number of dice, and the target. */
  readonly scope: Scope & { readonly target: number };
  readonly dice: RuleDice;
  readonly modifier: number;
}

/** The scope with one of many mixes of a rule file's own values, or undefined if that mix leaves nothing to choose. */
function withOwn({ scores, counters, choices }: OwnValues, given: Scope, mix: number): Scope | undefined {
  const scope = { ...given };
  for (const { name, min, max } of scores) scope[name] = min + Math.round(((max - min) * (1 + (mix % 3))) / 4);
  counters.forEach((counter, i) => {
    const start = evaluate(expressionFor(counter.start, scope), scope, (sides) => 1 + (mix % sides));
    const drifted = Math.max(Math.min(0, start), start + (DRIFTS[(mix + i) % DRIFTS.length] as number));
    scope[counter.name] = heldWithin(counter, drifted, scope);
  });
  for (const [i, { name, min, max }] of choices.entries()) {
    const [least, most] = [evaluate(min, scope), evaluate(max, scope)];
    if (least > most) return undefined;
    scope[name] = least + ((mix >> i) % Math.min(8, most - least + 1));
  }
  return scope;
}

/** What each usual caster rolls, or why they cannot. */
export const usualAttempts = oncePer((check: Sums): (UsualRoll | RolltocastError)[] =>
  CASTINGS.flatMap(([level, spellLevel], i) =>
    CASTERS.flatMap(({ score, rank, damage: hurt }, j): (UsualRoll | RolltocastError)[] => {
      const damage = check.kind === 'casting' ? 0 : hurt;
      const sheet = { level, int: score, con: score, wis: score, arcana: score, rank, hp: 4 * level, maxHp: 4 * level };
      const spell = {
        spellLevel,
        [SHEET_SLOTS]: 0,
        scroll: +(i % 4 === 3),
        damagedScroll: +(i === 7),
        book: +(i === 5),
        uncertain: +(i === 2),
        bonus: 0,
        ...Object.fromEntries(
          check.own.facts.map((name) => [name, SAVE_VALUES.has(name) ? 15 - (i >> 1) : (i + j) % 2]),
        ),
        ...(check.kind === 'own' && { castNatural: 1 + 2 * i, castTotal: 2 * i + j, castTarget: 10 }),
      };
      const roll = orError(() => {
        const values = withOwn(check.own, { ...sheet, ...spell, damage, hit: damage }, i * CASTERS.length + j);
        if (!values || (check.condition && !evaluate(check.condition, values))) return [];
        const dice = diceToRoll(check, values);
        const scope = { ...values, dice: diceIn(ownDice(dice.expression)).length };
        const { modifier, target } = addUp(check, scope);
        return [{ scope: { ...scope, target }, dice, modifier }];
      });
      return roll instanceof RolltocastError ? [roll] : roll;
    }),
  ),
);

export const usualRolls = (check: Sums): UsualRoll[] =>
  usualAttempts(check).filter((roll): roll is UsualRoll => !(roll instanceof RolltocastError));

/** The rolls that settle a meaning. A check that no usual casting calls for, such as one for cantrips, is tried on them all. */
export const trialRolls = (check: Sums): UsualRoll[] =>
  usualRolls(usualRolls(check).length > 0 ? check : { ...check, condition: undefined });

/** The rolls of a usual caster's dice that the check can tell apart, or none where they are too many to try. */
export function usualCases({ readsOfRoll }: Check, { dice }: UsualRoll): Case[] {
  return readsOfRoll.some(readsFaces) && countHands(dice.expression) > MOST_HANDS ? [] : rollsToTry(dice, readsOfRoll);
}
