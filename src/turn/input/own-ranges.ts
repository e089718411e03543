import { ifKnown } from '../../base/errors.ts';
import { clamp } from '../../base/range.ts';
import { NUMBERS } from '../../base/values.ts';
import { type Expression, namesIn } from '../../dice/expression.ts';
import type { Counter, OwnValues } from '../../rules/compile/own-values.ts';
import type { Casting } from '../casting.ts';
import { scopeOf, workOut } from '../checks/scope.ts';
import { rangeOf, rolledValue, withCounterAt } from '../prepare.ts';

/** What one of a rule file's own numbers can be, as far as a half-described casting tells. */
export interface OwnRange {
  readonly limits: { readonly min: number; readonly max: number };
  readonly usual: number | undefined;
  /** Whether the usual value depends on the caster or the spell. */
  readonly varies?: boolean;
}

const harmOf = ({ hp }: Casting) => ({ damage: 0, hp });

/** Undefined if it must be rolled for. */
function startOf(counter: Counter, casting: Casting): number | undefined {
  const { name, start } = counter;
  return ifKnown(() => {
    const { done, value } = rolledValue(start, scopeOf(start.reads, casting, harmOf(casting)), 'counter').next();
    return done ? withCounterAt(casting, counter, value).own[name] : undefined;
  });
}

export function counterRange(counter: Counter, casting: Casting | undefined): OwnRange {
  const at = (end: Expression | undefined) => end && casting && ifKnown(() => workOut(end, casting, harmOf(casting)));
  return {
    limits: { min: at(counter.min) ?? NUMBERS.counter.min, max: at(counter.max) ?? NUMBERS.counter.max },
    usual: casting && startOf(counter, casting),
    varies: counter.start.reads.length > 0,
  };
}

/** A counter that is not given is taken to be at its start. */
export function choiceRange(
  choice: OwnValues['choices'][number],
  counters: OwnValues['counters'],
  asked: Casting | undefined,
): OwnRange {
  const casting = asked && {
    ...asked,
    own: {
      ...asked.own,
      ...Object.fromEntries(counters.map((it) => [it.name, asked.own[it.name] ?? startOf(it, asked)])),
    },
  };
  const limits = (casting && ifKnown(() => rangeOf(choice, casting, harmOf(casting)))) ?? NUMBERS.counter;
  const usual = casting && ifKnown(() => workOut(choice.usual, casting, harmOf(casting)));
  return {
    limits,
    usual: usual === undefined ? usual : clamp(limits, usual),
    varies: namesIn(choice.usual).length > 0,
  };
}
