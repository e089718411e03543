import { at } from '../../base/errors.ts';
import type { Verdict } from '../../base/game.ts';
import type { Named } from '../../base/names.ts';
import { type OneOrMore, readFlag, readList, type Whole } from '../../base/values.ts';
import { parseDamage } from '../../dice/damage.ts';
import type { Stage } from '../situation.ts';

/** What has befallen the caster this round, before their turn. */
export interface RoundInput {
  /** A number, dice or a range for each hit. One entry may hold several, as "1d4/1d4/2d8" does. */
  readonly damage?: OneOrMore<Whole> | undefined;
  readonly incapacitated?: boolean | undefined;
  readonly failedSave?: boolean | undefined;
  /** This is last round's delayed spell. */
  readonly delayed?: boolean | undefined;
  readonly prayer?: Named<Verdict> | undefined;
}

export const ROUND_KEYS = ['damage', 'incapacitated', 'failedSave', 'delayed', 'prayer'] as const;

/** The dice or the number of each hit. */
export const readHits = (typed: OneOrMore<Whole> | undefined): readonly string[] =>
  at({ field: 'damage' }, () =>
    readList(
      readList(typed, 'damage').flatMap((each) => parseDamage(each).hits),
      'damage',
    ),
  );

/** A round so far, with its damage still to be rolled. */
export interface RoundSoFar {
  readonly stage: Stage;
  readonly hits: readonly string[];
  readonly incapacitated: boolean;
  readonly failedSave: boolean;
}

export const readRound = (input: RoundInput): RoundSoFar => ({
  stage: readFlag(input.delayed, 'delayed') ? 'due' : 'declared',
  hits: readHits(input.damage),
  incapacitated: readFlag(input.incapacitated, 'incapacitated'),
  failedSave: readFlag(input.failedSave, 'failedSave'),
});
