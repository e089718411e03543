import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { basename, dirname, extname, resolve } from 'node:path';
import { fail } from '../base/errors.ts';
import { findName, isPath, readName } from '../base/names.ts';
import { quote } from '../base/text.ts';
import { checkRuleFile, problemLine, type RuleFileReport } from '../formats/rule-file.ts';
import { BUILT_IN_NAMES } from '../rules/built-in.ts';
import { type RuleSet, readRules } from '../rules/rule-set.ts';
import { readUserFile } from './files.ts';
import { packageFile } from './package-files.ts';

const LONGEST_CHAIN = 10;
const isRuleFileName = (path: string) => /\.(ya?ml|json)$/i.test(path);
const stem = (path: string) => basename(path, extname(path));

export const ruleSetNames = (): string[] => [
  ...BUILT_IN_NAMES,
  ...readdirSync(packageFile('examples')).filter(isRuleFileName).map(stem),
];

/** A built-in set or a shipped example. */
function named(typed: string): RuleSet {
  const names = ruleSetNames();
  if (!findName(typed, names) && existsSync(`${typed}.yaml`)) {
    fail('unknown-name', `Unknown rule set ${quote(typed)}. For the file, write ${quote(`${typed}.yaml`)}.`);
  }
  const name = readName(typed, names, 'rule set');
  return findName(name, BUILT_IN_NAMES) ? readRules(name) : loadRules(packageFile('examples', `${name}.yaml`));
}

/** The files that have led here. A fault of the chain as a whole is passed back to its first file. */
interface Chain {
  readonly files: string[];
  fault?: string;
}

function parentOf(reference: string, chain: Chain): RuleSet {
  if (!isPath(reference)) return named(reference);
  const path = resolve(dirname(chain.files.at(-1) as string), reference);
  const real = existsSync(path) ? realpathSync(path) : path;
  if (!isRuleFileName(path) || !isRuleFileName(real)) {
    fail(
      'bad-rules',
      `A rule file can extend only a named set or a .yaml, .yml or .json rule file, not ${quote(reference)}.`,
    );
  }
  if (chain.files.length >= LONGEST_CHAIN) chain.fault = `The limit is a chain of ${LONGEST_CHAIN} rule files.`;
  if (chain.files.includes(real))
    chain.fault = 'The file extends itself, or a file that does. Extend hybrid, or another file.';
  const rules = chain.fault ? undefined : examine(path, chain).rules;
  // The other file may be no rule file at all, so nothing that it says is repeated here.
  return (
    rules ?? fail('bad-rules', chain.fault ?? `${quote(reference)} is not a sound rule file. Check that file first.`)
  );
}

function examine(path: string, chain: Chain = { files: [] }): RuleFileReport {
  const bytes = readUserFile(path, 'rule file');
  chain.files.push(realpathSync(path));
  return checkRuleFile(bytes, { name: stem(path), findParent: (reference) => parentOf(reference, chain) });
}

export function checkRules(reference: string): RuleFileReport {
  const isFile = isPath(reference) || (existsSync(reference) && !findName(reference, ruleSetNames()));
  return isFile ? examine(reference) : { rules: named(reference), problems: [] };
}

export function soundRules(reference: string, { rules, problems }: RuleFileReport): RuleSet {
  return rules ?? fail('bad-rules', problems.map((problem) => `${reference}, ${problemLine(problem)}`).join('\n'));
}

export const loadRules = (reference: string): RuleSet => soundRules(reference, checkRules(reference));
