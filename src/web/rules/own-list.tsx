import { counted } from '../../base/text.ts';
import { textOf } from '../../formats/text.ts';
import { confirmed } from '../parts/dialog.tsx';
import { bytesOf } from '../parts/files.ts';
import { FoldedPanel } from '../parts/fold.tsx';
import { FileButton } from '../parts/sharing.tsx';
import { attempt } from '../state/attempt.ts';
import { addOwnFile, isSameSet, labelOf, nameOf, rulesInForce } from '../state/own-files.ts';
import { keepOwnFile, type OwnFile, ownFiles } from '../state/own-rules.ts';
import { goTo } from '../state/route.ts';
import { putInForce } from './put-in-force.ts';

function Entry({ file }: { file: OwnFile }) {
  const { rules, problems } = file.report;
  const name = labelOf(file);
  const inForce = rulesInForce();
  const isInForce = isSameSet(rules, inForce);
  const state = !rules
    ? `${counted(problems.length, 'problem')} to mend`
    : isInForce
      ? 'in force'
      : nameOf(file) === inForce.name && 'changed since it was put in force';
  async function remove() {
    const message = 'It goes from this browser for good. A campaign that is played under it keeps its rules.';
    if (await confirmed(`Delete ${name}?`, message, 'Delete')) keepOwnFile(file.id, null);
  }
  return (
    <li>
      <p dir="auto">
        <b>{name}</b> {state && <small>{state}</small>}
      </p>
      <div class="buttons">
        {rules && !isInForce && (
          <button type="button" aria-label={`Use ${name}`} onClick={() => attempt(() => putInForce(rules))}>
            Use
          </button>
        )}
        <a class="button" aria-label={`Edit ${name}`} href={`#rules?own=${file.id}`}>
          Edit
        </a>
        <button type="button" aria-label={`Delete ${name}`} onClick={() => attempt(remove)}>
          Delete
        </button>
      </div>
    </li>
  );
}

async function openFile(file: File) {
  goTo(`#rules?own=${addOwnFile(textOf(await bytesOf(file, 'rule file'), 'rule file')).id}`);
}

export const OwnList = () => (
  <FoldedPanel
    title="Your rule sets"
    note={ownFiles.value.map(labelOf).join(', ') || 'none yet'}
    startsOpen={ownFiles.value.length > 0}
  >
    {ownFiles.value.length === 0 ? (
      <p class="fine">Whatever you change is kept here, in this browser, for any campaign.</p>
    ) : (
      <ul class="own-list">
        {ownFiles.value.map((file) => (
          <Entry key={file.id} file={file} />
        ))}
      </ul>
    )}
    <div class="buttons">
      <a class="button" href="#rules?edit=new">
        Start a new set
      </a>
      <FileButton label="Open a file" accept=".yaml,.yml,.json,.txt" onFile={openFile} />
    </div>
  </FoldedPanel>
);
