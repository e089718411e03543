import { capitalized, spaced } from '../../base/text.ts';
import type { RuleDocument } from '../../formats/rule-document.ts';
import type { LineProblem } from '../../formats/rule-file.ts';
import { droppedRows } from '../../rules/findings/dropped-rows.ts';
import type { Path } from '../../rules/read/data.ts';
import { attempt } from '../state/attempt.ts';
import type { RuleFileInHand } from './use-rule-file.ts';

export interface Finding extends LineProblem {
  readonly path: Path;
}

export const findingsOf = ({ report }: RuleFileInHand): Finding[] =>
  report.problems.map((problem) => ({ ...problem, path: problem.path ?? [] }));

/** "Casting, row 3" */
export function placeWords(path: Path): string {
  const steps = path.flatMap((key, i) =>
    typeof key === 'number' ? `row ${key + 1}` : typeof path[i + 1] === 'number' ? [] : spaced(key),
  );
  return capitalized(steps.join(', '));
}

/** The form has no use for the lines of text that follow a message. */
export const shortened = (message: string): string =>
  message.replace(/, put back after yours:\n.*/s, ', put them back.');

/** Offered with a problem whose advice is to copy the parent's rows back in. */
export function PutBack({ finding: { path, message }, file }: { finding: Finding; file: RuleFileInHand }) {
  const { doc } = file;
  const rows = doc && message.includes('\n- ') ? droppedRows(path, doc.file, doc.parent) : [];
  if (!doc || rows.length === 0) return null;
  const withRow = (sofar: RuleDocument, row: unknown) =>
    sofar.insert([...path, (sofar.get(path) as unknown[]).length], row);
  return (
    <button type="button" onClick={() => attempt(() => file.change(rows.reduce(withRow, doc)))}>
      Put the dropped rows back
    </button>
  );
}
