import { fail } from '../../base/errors.ts';
import { remembered } from '../../base/memo.ts';
import { readName } from '../../base/names.ts';
import { sum } from '../../base/range.ts';
import type { Check } from '../checks/check.ts';
import { CAST_NAMES } from '../checks/values.ts';
import { type CheckData, entriesOf, type Guard, type Path, type WholeClassData } from '../read/data.ts';
import type { Trigger } from '../read/keywords.ts';
import { type CheckSetting, compileCheck } from './check.ts';
import { type Consequences, outcomesAfter } from './consequences.ts';
import type { OutcomeRule } from './outcomes.ts';

/** One of a rule file's `checks`. With no trigger, it is made only when an outcome calls for it. */
export interface OwnCheck {
  readonly name: string;
  readonly check: Check;
  readonly when: readonly Trigger[];
  /** For `hit` and `round`: whether it guards every running spell, or only those that need concentration. */
  readonly forEverySpell: boolean;
}

/** `like` lends its dice, terms and target, but not its rows. */
function withLike(written: CheckData, data: WholeClassData): CheckData {
  if (written.like === undefined) return written;
  const { casting, interruption, prayer } = data;
  const others = new Map(
    entriesOf<CheckData>({ ...data.checks, casting, interruption, prayer }).filter(([, each]) => !each.like),
  );
  const { dice, keepHigher, keepLower, terms, target } =
    others.get(readName(written.like, [...others.keys()], 'check')) ?? {};
  return { dice, keepHigher, keepLower, terms, target, ...written };
}

export function compileOwnChecks(data: WholeClassData, setting: CheckSetting, guard: Guard): OwnCheck[] {
  return entriesOf<CheckData>(data.checks).flatMap(([name, written]) => {
    const whole = guard(['checks', name, 'like'], () => withLike(written, data));
    const check = whole && compileCheck('own', ['checks', name], whole, setting, guard);
    const isOfRunningSpell = [written.when ?? []].flat().some((trigger) => trigger !== 'casting');
    guard(['checks', name], () => {
      if (isOfRunningSpell && check?.reads.some((each) => CAST_NAMES.includes(each)))
        fail('bad-rules', 'The casting roll is not kept once its turn is over. To keep it, "set" a counter to it.');
    });
    return check
      ? { name, check, when: [written.when ?? []].flat(), forEverySpell: written.for === 'every-spell' }
      : [];
  });
}

const LONGEST_CHAIN = 30;

/** Reports an outcome that can lead back to itself, or on to more outcomes than a table could follow. */
export function guardChains(
  outcomes: ReadonlyMap<string, OutcomeRule>,
  always: Consequences,
  checks: readonly OwnCheck[],
  guard: Guard,
): void {
  const lengths = new Map<string, number>();
  /** The most outcomes that can follow, in one turn. */
  function lengthAfter(rule: Consequences, path: Path, trail: readonly string[]): number {
    const from = (name: string) => 1 + visit(name, trail);
    const rows = [...(checks.find(({ name }) => name === rule.check)?.check.outcomes.keys() ?? [])];
    const length =
      sum(rule.also.map(({ outcome }) => from(outcome))) + Math.max(0, ...[...rows, ...rule.choose].map(from));
    if (length <= LONGEST_CHAIN) return length;
    guard(path, () =>
      fail('over-limit', `This can lead to ${length} more outcomes in one turn. The limit is ${LONGEST_CHAIN}.`),
    );
    return 0;
  }
  function visit(name: string, trail: readonly string[]): number {
    const rule = outcomes.get(name) as OutcomeRule;
    if (trail.includes(name)) {
      const loop = [...trail.slice(trail.indexOf(name)), name];
      const key = outcomesAfter(rule).includes(loop[1] as string)
        ? rule.choose.includes(loop[1] as string)
          ? 'choose'
          : 'also'
        : 'check';
      guard(['outcomes', name, key], () =>
        fail('bad-rules', `These outcomes could lead to each other for ever: ${loop.join(' → ')}.`),
      );
      return 0;
    }
    return remembered(lengths, name, () => lengthAfter(rule, ['outcomes', name], [...trail, name]));
  }
  for (const name of outcomes.keys()) visit(name, []);
  lengthAfter(always, ['always'], []);
}
