import { at } from '../base/errors.ts';
import { VERDICTS, type Verdict } from '../base/game.ts';
import { readName } from '../base/names.ts';
import { NUMBERS, type OneOrMore, readFlag, readList, readNumber, type Whole } from '../base/values.ts';
import { diceIn, type Expression } from '../dice/expression.ts';
import { parseDice, rollExpression } from '../dice/roll.ts';
import type { Dice } from '../dice/sources.ts';
import type { Upsets } from './turn.ts';

/** What has befallen the caster this round, before their turn. */
export interface RoundInput {
  /** One entry a hit: a number, or dice. */
  readonly damage?: OneOrMore<Whole>;
  readonly incapacitated?: boolean;
  readonly failedSave?: boolean;
  /** This is last round's delayed spell. */
  readonly delayed?: boolean;
  readonly prayer?: string;
}

export const ROUND_KEYS = ['damage', 'incapacitated', 'failedSave', 'delayed', 'prayer'] as const;

/** A fixed amount, or dice that do at least 1. */
export type Damage = number | Expression;

export function readDamage(typed: Whole): Damage {
  if (typeof typed !== 'string' || !/d/i.test(typed)) return readNumber(typed, NUMBERS.damage);
  const dice = at({ field: 'damage' }, () => parseDice(typed));
  if (diceIn(dice).length === 0) return readNumber(typed, NUMBERS.damage);
  return { kind: 'binary', operator: 'max', left: dice, right: { kind: 'number', value: 1 } };
}

export const rollDamage = (damage: Damage, dice: Dice): number =>
  typeof damage === 'number' ? damage : readNumber(rollExpression(damage, dice).total, NUMBERS.damage);

export const readVerdict = (typed: string | undefined): Verdict | undefined =>
  typed === undefined ? undefined : readName(typed, VERDICTS, 'Prayer verdict', { field: 'prayer' });

export interface Round extends Upsets {
  readonly hits: readonly Damage[];
  readonly stage: 'declared' | 'due';
}

export const readRound = (input: RoundInput): Round => ({
  hits: readList(input.damage, 'damage').map(readDamage),
  incapacitated: readFlag(input.incapacitated, 'incapacitated'),
  failedSave: readFlag(input.failedSave, 'failedSave'),
  prayer: readVerdict(input.prayer),
  stage: readFlag(input.delayed, 'delayed') ? 'due' : 'declared',
});
