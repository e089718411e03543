import { remembered } from '../base/memo.ts';
import { kindOfClass } from '../rules/class-kind.ts';
import type { RuleSet } from '../rules/rule-set.ts';

/** All that is said of the first set's classes, each thing once, with those that it holds for. `say` may read any of the sets. */
export function byClass<Said>(
  sets: readonly [RuleSet, ...RuleSet[]],
  say: (casterClass: string) => readonly Said[],
): { said: Said; classes: string[] }[] {
  const byKind = new Map<string, readonly Said[]>();
  const found = new Map<string, { said: Said; classes: string[] }>();
  for (const name of sets[0].classes)
    for (const said of remembered(byKind, kindOfClass(sets, name), () => say(name)))
      remembered(found, JSON.stringify(said), () => ({ said, classes: [] })).classes.push(name);
  return [...found.values()];
}
