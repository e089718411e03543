import { goesOff, OUTCOMES, type Outcome } from '../base/game.ts';
import type { Casting } from '../casting/casting.ts';
import { fateOf } from '../casting/turn.ts';
import { type Fraction, fractionOver } from '../dice/fraction.ts';
import { sumOf } from '../dice/weights.ts';
import type { DamageOdds } from './hits.ts';

export type Ending = Outcome | 'unresolved';
const ENDINGS: readonly Ending[] = [...OUTCOMES, 'unresolved'];

export interface Odds {
  /** Impossible outcomes are left out. */
  readonly odds: Readonly<Partial<Record<Ending, Fraction>>>;
  /** For one turn: now, or next round if nothing more disturbs it. Under attack: within the rounds. */
  readonly goesOff: Fraction;
  /** The spell is spent or locked without going off. Going down counts. */
  readonly losesSpell: Fraction;
  /** Under attack only: the chance that it goes off in each round. */
  readonly byRound?: readonly Fraction[];
}

/** The ways to each ending, over one denominator. */
export class Tally {
  private readonly ways = new Map<Ending, bigint>();

  add(ending: Ending, ways: bigint): void {
    this.ways.set(ending, (this.ways.get(ending) ?? 0n) + ways);
  }

  scale(factor: bigint): void {
    for (const [ending, ways] of this.ways) this.ways.set(ending, ways * factor);
  }

  sum(counts: (ending: Ending) => boolean = () => true): bigint {
    return sumOf([...this.ways].filter(([ending]) => counts(ending)).map(([, ways]) => ways));
  }

  odds(casting: Casting, outOf: bigint, base: bigint): Odds {
    const chance = (counts: (ending: Ending) => boolean) => fractionOver(base, this.sum(counts), outOf);
    const possible = ENDINGS.filter((ending) => this.ways.get(ending));
    const lost = (ending: Ending) =>
      ending !== 'unresolved' && !goesOff(ending) && ['spent', 'locked'].includes(fateOf(casting, ending));
    return {
      odds: Object.fromEntries(possible.map((ending) => [ending, chance((other) => other === ending)])),
      goesOff: chance((ending) => goesOff(ending) || ending === 'delay'),
      losesSpell: chance(lost),
    };
  }
}

/** A small number with every prime that can divide a denominator. */
export function baseOf({ rules }: Casting, hits: readonly DamageOdds[]): bigint {
  const sizes = new Set([6n, rules.casting.dice.outOf, rules.interruptionDice.outOf, ...hits.map((hit) => hit.outOf)]);
  return [...sizes].reduce((product, size) => product * size);
}
