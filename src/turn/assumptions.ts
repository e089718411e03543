import { wordRounds } from '../base/time.ts';
import { KNOWING_VALUES } from '../rules/checks/values.ts';
import type { Casting } from './casting.ts';
import { roundsToCast } from './casting-time.ts';
import { factsApart, type SetInput } from './input/set.ts';
import { KNOWING_WORDS } from './prepare.ts';
import type { Stage } from './situation.ts';

/** What is taken to be so of a spell, where there is no sheet to say and `set` does not. */
export function factsAssumed({ facts, rules, source }: Casting, set: SetInput | undefined): string[] {
  const assumed = source === 'memory' ? KNOWING_VALUES.filter((name) => facts[name] !== undefined) : [];
  return assumed
    .filter((name) => factsApart(set, rules).facts[name] === undefined)
    .map(
      (name) =>
        `The spell is taken as ${facts[name] ? '' : 'not '}${KNOWING_WORDS[name]}. Otherwise, set ${name}=${+!facts[name]}.`,
    );
}

/** What one turn, away from any table, takes for granted. The casting must have been prepared. */
export function assumptionsOf(casting: Casting, set: SetInput | undefined, stage: Stage): string[] {
  const rounds = stage === 'declared' ? roundsToCast(casting) : 1;
  const time = rounds > 1 ? [`The casting takes ${wordRounds(rounds)}, and this is its last round.`] : [];
  return [...factsAssumed(casting, set), ...time];
}
