import { oncePer } from '../base/memo.ts';
import { clamp } from '../base/range.ts';
import { NUMBERS } from '../base/values.ts';
import { CERTAIN, type Chance } from '../dice/amounts.ts';
import type { Blow } from './blows.ts';

// The question under attack: a caster keeps trying one spell while the same attacks come every round.

export const INITIATIVES = ['roll', 'attackers', 'caster'] as const;
export type Initiative = (typeof INITIATIVES)[number];

/** Three, or enough for a casting that takes this many and a delay. */
export const usualRounds = (toCast: number): number => clamp({ min: 3, max: NUMBERS.rounds.max }, toCast + 1);

/** Hits land, and then the caster does whatever they owe. */
export interface Volley {
  /** The odds of each hit's damage. A miss does 0. */
  readonly hits: readonly Blow[];
  /** Damage from earlier in the round, which an earlier volley has already dealt. */
  readonly damageBefore?: number;
  readonly incapacitated?: boolean;
  readonly failedSave?: boolean;
}

/** One order in which a round can go. */
export interface Order {
  readonly chance: Chance;
  readonly volleys: readonly Volley[];
}

/** A round of a fight: the ways in which it can go, and the round that follows each. Equal rounds are one object. */
export interface Round {
  readonly orders: () => readonly (Order & { readonly next: Round })[];
}

/** On 1d6 a side, the attackers are first 15 times in 36. A tie does not interrupt. */
const ATTACKERS_FIRST = { ways: 5n, outOf: 12n };

// A volley's checks are worked out once, so like volleys should be one object.
const volleyOf = oncePer((hits: readonly Blow[]): Volley => ({ hits }));
const NO_HITS: Volley = { hits: [] };

/** `taken` has landed already, whoever is first, and came to `damageTaken`. */
export function ordersOf(attacks: readonly Blow[], initiative: Initiative, taken?: Volley, damageTaken = 0): Order[] {
  const volley = volleyOf(attacks);
  const attackersFirst = [taken ? { ...taken, hits: [...taken.hits, ...attacks] } : volley];
  const casterFirst = taken ? [taken, { ...volley, damageBefore: damageTaken }] : [NO_HITS, volley];
  if (initiative !== 'roll')
    return [{ chance: CERTAIN, volleys: initiative === 'caster' ? casterFirst : attackersFirst }];
  const { ways, outOf } = ATTACKERS_FIRST;
  return [
    { chance: ATTACKERS_FIRST, volleys: attackersFirst },
    { chance: { ways: outOf - ways, outOf }, volleys: casterFirst },
  ];
}

/** A round that is followed by its like. */
export function sameEachRound(orders: readonly Order[]): Round {
  const round: Round = { orders: () => orders.map((order) => ({ ...order, next: round })) };
  return round;
}
