import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { basename, dirname, extname, resolve } from 'node:path';
import { fail } from '../base/errors.ts';
import { findName, readName } from '../base/names.ts';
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
  if (!findName(typed, ruleSetNames()) && existsSync(`${typed}.yaml`)) {
    fail('unknown-name', `Unknown rule set ${quote(typed)}. For the file, write ${quote(`${typed}.yaml`)}.`);
  }
  const name = readName(typed, ruleSetNames(), 'rule set');
  return findName(name, BUILT_IN_NAMES) ? readRules(name) : loadRules(packageFile('examples', `${name}.yaml`));
}

function parentOf(reference: string, chain: readonly string[]): RuleSet {
  if (!/[./\\]/.test(reference)) return named(reference);
  const path = resolve(dirname(chain.at(-1) as string), reference);
  if (!isRuleFileName(path) || (existsSync(path) && !isRuleFileName(realpathSync(path)))) {
    fail(
      'bad-rules',
      `A rule file can extend only a named set or a .yaml, .yml or .json rule file, not ${quote(reference)}.`,
    );
  }
  if (chain.length >= LONGEST_CHAIN) fail('over-limit', `The limit is a chain of ${LONGEST_CHAIN} rule files.`);
  if (existsSync(path) && chain.includes(realpathSync(path))) {
    fail('bad-rules', `The file extends itself, by way of ${quote(reference)}. Extend hybrid, or another file.`);
  }
  const { rules, problems } = examine(path, chain);
  // The other file may be no rule file at all, so nothing that it says is repeated here.
  const circle = problems.find(({ message }) => /^The (file extends itself|limit is a chain)/.test(message));
  return (
    rules ??
    fail('bad-rules', circle?.message ?? `${quote(reference)} is not a sound rule file. Check that file first.`)
  );
}

function examine(path: string, chain: readonly string[]): RuleFileReport {
  const bytes = readUserFile(path, 'rule file');
  const findParent = (reference: string) => parentOf(reference, [...chain, realpathSync(path)]);
  return checkRuleFile(bytes, { name: stem(path), findParent });
}

export function checkRules(reference: string): RuleFileReport {
  const isPath = /[./\\]/.test(reference) || (existsSync(reference) && !findName(reference, ruleSetNames()));
  return isPath ? examine(reference, []) : { rules: named(reference), problems: [] };
}

export function soundRules(reference: string, { rules, problems }: RuleFileReport): RuleSet {
  return rules ?? fail('bad-rules', problems.map((problem) => `${reference}, ${problemLine(problem)}`).join('\n'));
}

export const loadRules = (reference: string): RuleSet => soundRules(reference, checkRules(reference));
