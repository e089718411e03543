import { isCollection, isMap, type YAMLMap } from 'yaml';
import { ifKnown } from '../base/errors.ts';
import { findClass } from '../base/game.ts';
import { findName } from '../base/names.ts';
import { dataFor } from '../rules/compile/class.ts';
import { examineRules } from '../rules/define.ts';
import { type Path, type RuleData, type RuleFile, sectionsOf } from '../rules/read/data.ts';
import { extend } from '../rules/read/extend.ts';
import { tidyRuleFile } from '../rules/read/tidy.ts';
import { valueAt } from '../rules/read/value-at.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { isAlike, isSection } from '../rules/shipped/true-name.ts';
import { childOf, documentOf, put, textOfDocument, valueIn, yamlOf } from './rule-nodes.ts';

export function withValueAt<File>(file: File, [key, ...rest]: Path, fresh: unknown): File {
  if (key === undefined) return fresh as File;
  const section: Record<string, unknown> = isSection(file) ? file : {};
  const name =
    findName(String(key), Object.keys(section)) ?? Object.keys(section).find((each) => findClass(each) === key) ?? key;
  return { ...section, [name]: withValueAt(section[name], rest, fresh) } as File;
}

const DIRECTION = ['casting', 'bonuses'];

const directionAt = (data: RuleData, [, casterClass]: Path) =>
  valueAt(casterClass ? dataFor(data, String(casterClass)).data : data, DIRECTION);

/** The file with each direction of bonuses that `played` has, and that it does not yet say over `parent`. */
export const withDirectionsOf = (played: RuleSet, file: RuleFile, parent: RuleSet): RuleFile =>
  sectionsOf(played.data).reduce((now, [place]) => {
    const found = directionAt(played.data, place);
    const isSaid = !found || found === directionAt(extend(parent.data, now), place);
    return isSaid ? now : withValueAt(now, [...place, ...DIRECTION], found);
  }, file);

/** Makes a document that holds `before` hold `after`, which only changes values and adds keys. */
function putChanges(root: YAMLMap, path: Path, before: unknown, after: unknown): void {
  if (isAlike(before, after)) return;
  const node = path.reduce(childOf, root);
  // A short form has no parts to change.
  if (!isSection(before) || !isSection(after) || !isCollection(node)) put(root, path, after);
  else
    for (const [key, inner] of Object.entries(after))
      putChanges(root, [...path, Array.isArray(after) ? Number(key) : key], before[key], inner);
}

/** A rule file's text with what it holds rewritten, and its comments kept. Text that is no rule file stays as it is. */
export function rewrittenRuleFile(text: string, rewrite: (written: unknown) => unknown): string {
  const document = documentOf(text);
  const root = document.contents;
  const written = document.errors.length === 0 && ifKnown(() => valueIn(document));
  if (!written || !isMap(root)) return text;
  const [before, after] = [tidyRuleFile(written).file, rewrite(written)];
  if (after === written || isAlike(before, after)) return text;
  putChanges(root, [], before, after);
  // An alias shares one part between places that may now differ, or has lost its anchor.
  const changed = ifKnown(() => valueIn(document));
  return changed && isAlike(tidyRuleFile(changed).file, after) ? textOfDocument(document) : yamlOf(after);
}

/** What goes into a link, so that it plays the same in every later release. */
export const withMeaningWritten = (text: string): string =>
  rewrittenRuleFile(text, (written) => {
    const { rules, file, parent } = examineRules(written);
    return rules && file && parent ? withDirectionsOf(rules, file, parent) : written;
  });
