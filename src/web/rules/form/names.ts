import { fail } from '../../../base/errors.ts';
import { findName } from '../../../base/names.ts';
import { countUp } from '../../../base/range.ts';
import { capitalized, fold, labelFor, quote } from '../../../base/text.ts';
import type { RuleDocument } from '../../../formats/rule-document.ts';
import { entriesOf, type Path } from '../../../rules/read/data.ts';
import type { Choices } from '../../parts/form.tsx';

/** The entries in force in a section, whether written or inherited. */
export function namesUnder(doc: RuleDocument, path: Path): string[] {
  const section = doc.get(path);
  return typeof section === 'object' && section !== null
    ? entriesOf<unknown>({ ...section }).map(([name]) => name)
    : [];
}

export const choicesIn = (doc: RuleDocument, path: Path): Choices =>
  namesUnder(doc, path).map((name) => [name, String(doc.get([...path, name, 'label']) ?? labelFor(name))]);

export const freeName = (wanted: string, taken: readonly string[]): string =>
  countUp(1, taken.length + 1)
    .map((count) => (count === 1 ? wanted : `${wanted} ${count}`))
    .find((name) => !findName(name, taken)) as string;

/** "Magic dice" as "magicDice", which a formula can read. */
export const asOneWord = (name: string): string =>
  name
    .split(/\s+/)
    .map(fold)
    .map((word, i) => (i === 0 ? word : capitalized(word)))
    .join('');

export function withNew(doc: RuleDocument, section: Path, name: string, value: unknown): RuleDocument {
  if (!fold(name)) fail('bad-value', 'Give a name.', { field: 'name' });
  if (findName(name, namesUnder(doc, section)))
    fail('bad-value', `There is a ${quote(name)} already.`, { field: 'name' });
  return doc.set([...section, name], value);
}
