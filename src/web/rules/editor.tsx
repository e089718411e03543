import { useMemo, useRef, useState } from 'preact/hooks';
import { fail, orError } from '../../base/errors.ts';
import { namedRules, packRuleFile, parentOf } from '../../formats/index.ts';
import { RolltocastError, type RuleSet } from '../../index.ts';
import { checksOf } from '../../rules/in-use.ts';
import { playAlike } from '../../rules/shipped/true-name.ts';
import { checkFormulas, conditionNotes, titleOf } from '../../wording/check-charts.ts';
import { rowsOf } from '../../wording/how-a-turn-goes.ts';
import { FoldedPanel } from '../parts/fold.tsx';
import { Problem } from '../parts/form.tsx';
import { RuleSetSelect } from '../parts/rule-set-select.tsx';
import { showLink } from '../parts/sharing.tsx';
import { Switch } from '../parts/switch.tsx';
import { takeStep } from '../state/actions.tsx';
import { attempt } from '../state/attempt.ts';
import { fileFrom, isSameSet, ownFileOf, rulesInForce } from '../state/own-files.ts';
import { newFileId, ownFiles, unstored } from '../state/own-rules.ts';
import { goTo, linkTo } from '../state/route.ts';
import { isWide } from '../state/wide.ts';
import { Changes } from './changes.tsx';
import { findingsOf, placeWords, shortened } from './findings.tsx';
import { RuleForm } from './form/rule-form.tsx';
import { Glance, Preview, usePreview } from './preview.tsx';
import { putInForce } from './put-in-force.ts';
import { TextTab } from './text-tab.tsx';
import { Toolbar } from './toolbar.tsx';
import { RowChart } from './turn.tsx';
import { type Opened, useRuleFile } from './use-rule-file.ts';
import './editor.css';

const UNSTORED =
  'The browser would not store this rule set, so it lasts only while this tab is open. Save it as a file, under Text.';

/** `own` names one's own file. `edit` is a shipped set to start from, "new" for the rules in force, or empty to go on with those. */
function openedBy(query: URLSearchParams): Opened {
  const [own, from] = [query.get('own'), query.get('edit')];
  if (own !== null)
    return (
      ownFiles.value.find(({ id }) => id === own) ??
      fail('unknown-name', 'This rule set is not in this browser. To pass one on, use Share in the editor.')
    );
  const rules = from && from !== 'new' ? namedRules(from) : rulesInForce();
  return (from ? undefined : ownFileOf(rules)) ?? { id: newFileId(), text: fileFrom(rules) };
}

const StartFrom = ({ from }: { from: string }) => (
  <RuleSetSelect
    label="Start from"
    value={from}
    onChoose={(name) => goTo(`#rules?edit=${name}`)}
    first={[['new', `the rules in force (${rulesInForce().name})`]]}
  />
);

const Rolls = ({ rules, casterClass }: { rules: RuleSet; casterClass: string | undefined }) => (
  <>
    {checksOf(rules.of(rules.findClass(casterClass)))
      .filter(({ kind }) => kind !== 'own')
      .map((check) => (
        <div key={check.path.join()}>
          <h4>{titleOf(check)}</h4>
          <p>{[...checkFormulas(check), ...conditionNotes(check)].join(' ')}</p>
          <RowChart rows={rowsOf(check)} />
        </div>
      ))}
  </>
);

function Workbench({ opened, from }: { opened: Opened; from: string }) {
  const file = useRuleFile(opened);
  const { rules } = file.report;
  const parent = parentOf(file.report);
  const [tab, setTab] = useState(file.doc ? 'form' : 'text');
  const previewed = usePreview(rules && parent && { rules, parent });
  const [firstFinding] = findingsOf(file);
  const results = useRef<HTMLDivElement>(null);
  const began = useRef(rules);

  // The odds arrive later, and must not have the whole form drawn again.
  const pane = useMemo(
    () =>
      tab === 'text' ? (
        <TextTab file={file} />
      ) : (
        <RuleForm file={file} onClass={(name) => previewed.form.set({ class: name })} />
      ),
    [tab, file.text, file.isKept],
  );

  async function use(set: RuleSet) {
    file.keep();
    // The rules that this file began as are not lost by it: they are what it has become.
    await (began.current && playAlike(began.current, rulesInForce())
      ? takeStep({ type: 'rules', rules: set })
      : putInForce(set));
    goTo('#rules');
  }
  const share = () => showLink('Share these rules', linkTo('rules', { file: packRuleFile(file.text) }));
  const isUnstored = unstored.value.includes(opened.id);
  const inForce = rulesInForce();

  return (
    <>
      <div class="split even workbench" aria-busy={previewed.working}>
        <div class="parts">
          <div class="origin">
            {file.isKept ? (
              <p class="fine">
                {!isUnstored && 'Kept in this browser as you go. '}
                {isSameSet(rules, inForce)
                  ? 'These rules are in force.'
                  : `Not in force yet: the campaign is still played under ${inForce.name}.`}
              </p>
            ) : (
              <StartFrom from={from} />
            )}
          </div>
          <Problem message={isUnstored ? UNSTORED : undefined} />
          <Switch
            label="Edit as"
            value={tab}
            onChoose={setTab}
            choices={[
              ['form', 'Form'],
              ['text', 'Text'],
            ]}
          />
          {pane}
        </div>
        <div ref={results} class="parts results">
          {rules && parent ? (
            <>
              <Changes rules={rules} parent={parent} ifNone="Nothing is changed yet." />
              <Preview rules={rules} parent={parent} previewed={previewed} />
              <FoldedPanel title="The rolls" note="as they now read" startsOpen={isWide.peek()}>
                <Rolls rules={rules} casterClass={previewed.form.values.class} />
              </FoldedPanel>
            </>
          ) : (
            <p class="fine">The changes and the odds come back when the problems are mended.</p>
          )}
        </div>
      </div>
      <section class={firstFinding ? 'dock urgent' : 'dock'} aria-label="These rules at a glance">
        {firstFinding ? (
          <p class="glance">
            <b>{(tab === 'form' && placeWords(firstFinding.path)) || `Line ${firstFinding.line}`}:</b>{' '}
            {shortened(firstFinding.message)}
          </p>
        ) : (
          <Glance previewed={previewed} onMore={() => results.current?.scrollIntoView()} />
        )}
        <div class="buttons">
          <button type="button" data-repeats disabled={!file.undo} onClick={file.undo}>
            Undo
          </button>
          <button type="button" disabled={!rules} onClick={() => attempt(share)}>
            Share
          </button>
          <button type="button" class="primary" disabled={!rules} onClick={() => rules && attempt(() => use(rules))}>
            Use these rules
          </button>
        </div>
      </section>
    </>
  );
}

export function Editor({ query }: { query: URLSearchParams }) {
  const opened = useMemo(() => orError(() => openedBy(query)), [query]);
  return (
    <>
      <Toolbar title="House rules" />
      {opened instanceof RolltocastError ? (
        <Problem message={opened.message} />
      ) : (
        <Workbench opened={opened} from={query.get('edit') || 'new'} />
      )}
    </>
  );
}
