import { findName } from '../../base/names.ts';
import { counted } from '../../base/text.ts';
import { type Path, type Problem, type RowData, type RuleData, type RuleFile, splitAtClass } from '../read/data.ts';
import { valueAt } from '../read/value-at.ts';
import { ADD_A_ROW } from './coverage.ts';

const TESTS = ['natural', 'total', 'if'] as const;

function rowText(row: RowData): string {
  const entry = (key: keyof RowData, value = String(row[key])) =>
    `${key}: ${value.includes(',') ? JSON.stringify(value) : value}`;
  return `- { ${[...TESTS.filter((key) => key in row), 'outcome' as const].map((key) => entry(key)).join(', ')} }`;
}

/** The inherited rows that those at this path leave out, if the dice are the same and a whole outcome goes with them. */
export function droppedRows(path: Path, file: RuleFile, parent: RuleData): RowData[] {
  const inherited = (at: Path) => {
    const [section, rest] = splitAtClass(at);
    return valueAt(parent, at) ?? (section.length > 0 ? (valueAt(file, rest) ?? valueAt(parent, rest)) : undefined);
  };
  const dicePath = [...path.slice(0, -1), 'dice'];
  const [written, old, dice] = [valueAt(file, path), inherited(path), valueAt(file, dicePath)];
  if (path.at(-1) !== 'rows' || !Array.isArray(written) || !Array.isArray(old)) return [];
  if (dice !== undefined && dice !== inherited(dicePath)) return [];
  const outcomes = written.map(({ outcome }) => outcome);
  if (old.every(({ outcome }) => findName(outcome, outcomes))) return [];
  return old.filter((row) => !written.map(rowText).includes(rowText(row)));
}

/** Such rows were most likely meant to join the parent's, and a last resort would hide their loss. */
export function withRowAdvice(problem: Problem, file: RuleFile, parent: RuleData): Problem {
  const { path, message } = problem;
  const dropped = message.endsWith(ADD_A_ROW) ? droppedRows(path, file, parent) : [];
  if (dropped.length === 0) return problem;
  const advice = `Your rows are the whole chart, so they drop ${counted(dropped.length, 'row')} that it had. Unless you mean that, put back after yours:`;
  return { path, message: [message.replace(ADD_A_ROW, advice), ...dropped.map(rowText)].join('\n') };
}
