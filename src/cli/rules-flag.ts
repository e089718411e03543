import { findName, isPath } from '../base/names.ts';
import { BUILT_IN_NAMES } from '../rules/built-in.ts';
import { type RuleSet, readRules } from '../rules/rule-set.ts';

/** The YAML reader takes longer to load than a cast, so it is loaded only for a file. */
export async function rulesFrom(reference = 'hybrid'): Promise<RuleSet> {
  if (!isPath(reference) && findName(reference, BUILT_IN_NAMES)) return readRules(reference);
  return (await import('./rule-files.ts')).loadRules(reference);
}
