import { type ComponentChildren, createContext, Fragment } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { fold } from '../../../base/text.ts';
import type { RuleDocument } from '../../../formats/rule-document.ts';
import type { Path } from '../../../rules/read/data.ts';
import { attempt } from '../../state/attempt.ts';
import { type Finding, PutBack, shortened } from '../findings.tsx';
import type { RuleFileInHand } from '../use-rule-file.ts';

export const Editing = createContext<{ doc: RuleDocument; file: RuleFileInHand; findings: readonly Finding[] }>(
  undefined as never,
);

export const useDoc = (): RuleDocument => useContext(Editing).doc;

/** Makes a change, or says why it cannot be made. */
export function useChange(): (edit: () => RuleDocument) => void {
  const { file } = useContext(Editing);
  return (edit) => attempt(() => file.change(edit()));
}

const isUnder = (path: Path, top: Path) =>
  top.every((key, i) => i < path.length && fold(String(key)) === fold(String(path[i])));

/** The problems at or under a path, less those at `depth` keys further down, which are shown there. */
export function Problems({ at, depth = Infinity }: { at: Path; depth?: number }) {
  const { findings, file } = useContext(Editing);
  return (
    <>
      {findings
        .filter(({ path }) => isUnder(path, at) && path.length - at.length < depth)
        .map((finding) => (
          <Fragment key={`${finding.line} ${finding.message}`}>
            <p class="problem wide">{shortened(finding.message)}</p>
            <PutBack finding={finding} file={file} />
          </Fragment>
        ))}
    </>
  );
}

/** A part of the form that is made only once it is opened. It is marked while there is a problem under `paths`. */
export function Fold({
  title,
  note,
  paths,
  startsOpen = false,
  children,
}: {
  title: string;
  note?: string;
  paths: readonly Path[];
  startsOpen?: boolean;
  children: ComponentChildren;
}) {
  const { findings } = useContext(Editing);
  const [isOpen, setOpen] = useState(startsOpen);
  const hasProblem = findings.some(({ path }) => paths.some((top) => isUnder(path, top)));
  return (
    <details class="fold" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <b>{title}</b> {hasProblem ? <small class="flag">needs a look</small> : note && <small>{note}</small>}
      </summary>
      {isOpen && <div class="inside">{children}</div>}
    </details>
  );
}
