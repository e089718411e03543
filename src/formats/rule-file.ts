import { type Document, isMap, isNode, LineCounter, stringify, visit } from 'yaml';
import { fail, orError, RolltocastError } from '../base/errors.ts';
import { isPath } from '../base/names.ts';
import { fold } from '../base/text.ts';
import { LONGEST_NAME } from '../base/values.ts';
import { doubtsIn, examineRules, isWhole } from '../rules/define.ts';
import { type Path, type Problem, type RuleFile, splitAtClass } from '../rules/read/data.ts';
import { RULE_SET_NAMES, type RuleSet, type Rules, readRules } from '../rules/rule-set.ts';
import { withTrueName } from '../rules/shipped/true-name.ts';
import { childOf, documentOf, pairIn, valueIn } from './rule-nodes.ts';
import { type FileContent, textOf } from './text.ts';

export interface LineProblem {
  readonly line: number;
  readonly message: string;
  /** The keys that lead to the fault, which may lie in what the file inherits. */
  readonly path?: Path;
}

export interface RuleFileReport {
  /** Given whenever the file can be played, which a row that never fits or an unclear direction does not prevent. */
  readonly rules?: RuleSet;
  readonly parent?: RuleSet;
  /** The file leaves nothing to its parent. */
  readonly isWhole?: true;
  readonly problems: readonly LineProblem[];
}

export interface RuleFileOptions {
  /** The name of a set that gives none. */
  readonly name?: string | undefined;
  /** Finds what `extends` names. By default, a built-in set or a shipped example. */
  readonly findParent?: ((name: string) => RuleSet) | undefined;
}

const MOST_PROBLEMS = 50;
const YAML_HINT =
  'Put a space after each colon, indent with spaces, and put quotation marks around text that starts with {, [ or >. Inside { }, text with a comma or a brace needs them too.';

/** Where the path leads in the text, or as far along it as the file itself goes. */
function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const step of path) {
    const child = childOf(node, step);
    const found = pairIn(node, String(step))?.key ?? child;
    if (!isNode(found)) break;
    offset = found.range?.[0] ?? offset;
    node = child;
  }
  return offset;
}

const CUT_SHORT = 'A # starts a comment, so the rest of this line would be lost. Put quotation marks around the text.';

/** Text such as "roll on table #2". */
function cutShortIn(document: Document): { offset: number; message: string }[] {
  const found: { offset: number; message: string }[] = [];
  visit(document, {
    Scalar: (_, { comment, range }) => {
      if (/^\d/.test(comment ?? '')) found.push({ offset: range?.[0] ?? 0, message: CUT_SHORT });
    },
  });
  return found;
}

/** A check that is `like` another repeats that one's faults, which can be mended only there. */
function withoutEchoes(problems: readonly Problem[]): Problem[] {
  const fromCheck = ({ path }: Problem) => splitAtClass(path)[1];
  const keyOf = (problem: Problem, depth: number) => [...fromCheck(problem).slice(depth), problem.message].join();
  const isOwnCheck = (problem: Problem) => fromCheck(problem)[0] === 'checks';
  const main = new Set(problems.filter((each) => !isOwnCheck(each)).map((each) => keyOf(each, 1)));
  const isBorrowed = (problem: Problem) => isOwnCheck(problem) && fromCheck(problem)[2] !== 'rows';
  return problems.filter((each) => !isBorrowed(each) || !main.has(keyOf(each, 2)));
}

/** Every problem in a rule file, each with its line. */
export function checkRuleFile(content: FileContent, options?: RuleFileOptions): RuleFileReport {
  return readRuleFile(content, doubtsIn, options);
}

/** `review` looks for more in a file that can be played. */
function readRuleFile(
  content: FileContent,
  review: (rules: RuleSet, file: RuleFile) => Problem[],
  { name, findParent = namedRules }: RuleFileOptions = {},
): RuleFileReport {
  const text = orError(() => textOf(content, 'rule file'));
  if (text instanceof RolltocastError) return { problems: [{ line: 1, message: text.message }] };
  const lineCounter = new LineCounter();
  const report = (problems: { offset: number; message: string; path?: Path }[]) =>
    problems
      .map(({ offset, ...problem }) => ({ line: lineCounter.linePos(offset).line || 1, ...problem }))
      .sort((a, b) => a.line - b.line)
      .slice(0, MOST_PROBLEMS);

  const document = documentOf(text, lineCounter);
  const [error] = document.errors;
  if (error)
    return {
      problems: report([{ offset: error.pos[0], message: `This is not valid YAML (${error.message}). ${YAML_HINT}` }]),
    };

  const value = orError(() => valueIn(document));
  if (value instanceof RolltocastError) return { problems: [{ line: 1, message: value.message }] };
  if (!value) return { problems: [{ line: 1, message: 'The file is empty. Start with "extends: hybrid".' }] };
  const unnamed = name && isMap(document.contents) && !Object.keys(value).some((key) => fold(key) === 'name');
  const { rules, problems, file, ...sets } = examineRules(
    unnamed ? { name: name.slice(0, LONGEST_NAME), ...value } : value,
    findParent,
  );
  const cutShort = cutShortIn(document);
  const located = withoutEchoes(rules && file ? review(rules, file) : problems)
    .slice(0, 10 * MOST_PROBLEMS)
    .map(({ path, message }) => ({ offset: offsetOf(document, path), message, path }));
  return {
    ...(cutShort.length === 0 && {
      ...sets,
      ...(rules && { rules: withTrueName(rules, RULE_SET_NAMES, namedRules, sets.parent) }),
    }),
    ...(file && isWhole(file) && { isWhole: true }),
    problems: report([...cutShort, ...located]),
  };
}

export const problemLine = ({ line, message }: LineProblem): string => `line ${line}: ${message}`;

export function parseRuleFile(content: FileContent, options?: RuleFileOptions): RuleSet {
  const { rules, problems } = readRuleFile(content, () => [], options);
  return rules ?? fail('bad-rules', problems.map(problemLine).join('\n'), { line: problems[0]?.line });
}

/** A built-in set or a shipped example. */
export function namedRules(typed: string): RuleSet {
  if (isPath(typed))
    fail('bad-rules', 'This rule file cannot extend another file. Extend a named set, such as hybrid.');
  return readRules(typed);
}

/** A rule set written out whole, so that it needs no other file. */
export const formatRuleFile = (rules: Rules): string =>
  stringify(readRules(rules).data, { aliasDuplicateObjects: false, lineWidth: 0 });
