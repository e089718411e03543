import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { fail, ifKnown } from '../../../base/errors.ts';
import { STOPS } from '../../../base/game.ts';
import { findName } from '../../../base/names.ts';
import { listed } from '../../../base/text.ts';
import { parseRuleDice } from '../../../dice/real-dice.ts';
import type { RuleDocument } from '../../../formats/rule-document.ts';
import { type CheckKind, outcomeWords } from '../../../index.ts';
import { wordsFor } from '../../../rules/compile/outcome-words.ts';
import { WITHOUT_EXTREMES } from '../../../rules/options.ts';
import type { Path, RowData } from '../../../rules/read/data.ts';
import { dialog } from '../../parts/dialog.tsx';
import { type Choices, Form, Select, Text, useValues, type Values } from '../../parts/form.tsx';
import { Editing, Problems } from './editing.tsx';
import { Act, Entry, Pick, PickAt, Remove } from './fields.tsx';
import { choicesIn } from './names.ts';

const TESTS = {
  natural: { words: 'Dice show', hint: '12, or 1-2' },
  total: { words: 'Total is', hint: '6-7, or 13+' },
  if: { words: 'If', hint: 'alike = 2' },
};
type Test = keyof typeof TESTS;
const TEST_NAMES = Object.keys(TESTS) as Test[];

const kindWords = (tests: readonly Test[]) =>
  listed(
    tests.map((test, i) => (i === 0 ? TESTS[test].words : TESTS[test].words.toLowerCase())),
    'and',
  ) || 'Anything else';
const testsOf = (kind: string) => TEST_NAMES.filter((test) => kind.split(' ').includes(test));
const kindChoices = (more: readonly string[]): Choices =>
  [...new Set(['natural', 'total', 'if', ...more, 'else'])].map((kind) => [kind, kindWords(testsOf(kind))]);

function outcomeChoices(doc: RuleDocument, scope: Path, kind: CheckKind): Choices {
  const effect = (name: string) => doc.get([...scope, 'outcomes', name, 'effect']) ?? 'none';
  const fits = (name: string) =>
    kind === 'casting' ? !findName(name, STOPS) : name !== 'down' && (kind === 'own' || effect(name) === 'none');
  const passed = kind === 'casting' ? [] : [['cast', outcomeWords('cast', { check: kind }).label] as const];
  return [...passed, ...choicesIn(doc, [...scope, 'outcomes']).filter(([name]) => fits(name))];
}

/** One test in the place of another keeps its range. */
function withTests(doc: RuleDocument, path: Path, from: readonly Test[], to: readonly Test[]): RuleDocument {
  const [gone, fresh] = [from.filter((test) => !to.includes(test)), to.filter((test) => !from.includes(test))];
  if (gone.length === 1 && fresh.length === 1) return doc.rename([...path, gone[0] as Test], fresh[0] as Test);
  const without = gone.reduce((sofar, test) => sofar.remove([...path, test]), doc);
  return fresh.reduce((sofar, test) => sofar.set([...path, test], ''), without);
}

function NewRow({ first, outcomes, onRow }: { first: Values; outcomes: Choices; onRow: (row: RowData) => void }) {
  const form = useValues(first);
  const { kind = '', range = '', outcome = '' } = form.values;
  const [test] = testsOf(kind);
  function submit() {
    if (test && !range.trim()) fail('bad-value', `Say which rolls, such as ${TESTS[test].hint}.`, { field: 'range' });
    onRow({ ...(test && { [test]: range.trim() }), outcome });
  }
  return (
    <Form action="Add" onSubmit={submit}>
      <div class="fields">
        <Select form={form} name="kind" label="When" choices={kindChoices([])} />
        {test && (
          <Text
            form={form}
            name="range"
            label={test === 'if' ? 'Condition' : 'Number or range'}
            hint={TESTS[test].hint}
          />
        )}
        <Select form={form} name="outcome" label="Outcome" choices={outcomes} wide />
      </div>
      <p class="fine">
        {test
          ? 'It goes at the top, so it always counts. The other rows stay.'
          : 'It goes last, for the rolls that no other row takes.'}
      </p>
    </Form>
  );
}

export function Rows({ scope, check, kind }: { scope: Path; check: Path; kind: CheckKind }) {
  const { doc, file } = useContext(Editing);
  const path = [...check, 'rows'];
  const rows = (doc.get(path) ?? []) as RowData[];
  const outcomes = outcomeChoices(doc, scope, kind);
  const box = useRef<HTMLFieldSetElement>(null);
  const moved = useRef<string>(undefined);
  useLayoutEffect(() => {
    box.current?.querySelector<HTMLElement>(`[aria-label="${moved.current}"]`)?.focus();
    moved.current = undefined;
  }, [doc]);

  function add() {
    const highest = ifKnown(() => parseRuleDice(String(doc.get([...check, 'dice']))).totals.at(-1));
    const best = outcomes.find(([name]) => name === 'oversuccess') ?? outcomes[0];
    const first = { kind: 'natural', range: String(highest ?? ''), outcome: best?.[0] ?? '' };
    dialog('Add a row', (close) => (
      <NewRow
        first={first}
        outcomes={outcomes}
        onRow={(row) => {
          const place = TEST_NAMES.some((test) => test in row) ? 0 : rows.length;
          file.change(rows.length > 0 ? doc.insert([...path, place], row) : doc.set(path, [row]));
          close();
        }}
      />
    ));
  }
  function toneOf(outcome: string) {
    const written = doc.get([...scope, 'outcomes', outcome]);
    return written ? wordsFor(outcome, written).tone : outcomeWords(outcome).tone;
  }
  const move = (index: number, to: number, way: string) => () => {
    moved.current = `Move row ${to + 1} ${way}`;
    return doc.move([...path, index], to);
  };
  return (
    <fieldset ref={box} class="lines-of">
      <legend>The chart: the first row that fits decides</legend>
      <button type="button" onClick={add}>
        Add a row
      </button>
      {rows.map((row, index) => {
        const [at, name] = [[...path, index], `row ${index + 1}`];
        const tests = TEST_NAMES.filter((test) => test in row);
        const mix = tests.join(' ') || 'else';
        const countsAs = !doc.data.options.extremes && WITHOUT_EXTREMES.get(row.outcome);
        return (
          <div key={name} class={`row ${toneOf(row.outcome)}`}>
            <div class="tests">
              <Pick
                bare
                wide={tests.length !== 1}
                label={`Test of ${name}`}
                value={mix}
                choices={kindChoices(['natural total', ...(tests.length > 0 ? [mix] : [])])}
                edit={(chosen) => withTests(doc, at, tests, testsOf(chosen))}
              />
              {tests.map((test) => (
                <Entry
                  key={test}
                  bare
                  path={[...at, test]}
                  label={`${TESTS[test].words}, ${name}`}
                  hint={TESTS[test].hint}
                />
              ))}
            </div>
            <div class="gives">
              <PickAt bare path={[...at, 'outcome']} label={`Outcome of ${name}`} choices={outcomes} />
              <Act label={`Move ${name} up`} disabled={index === 0} edit={move(index, index - 1, 'up')}>
                ↑
              </Act>
              <Act
                label={`Move ${name} down`}
                disabled={index === rows.length - 1}
                edit={move(index, index + 1, 'down')}
              >
                ↓
              </Act>
              <Remove label={`Remove ${name}`} disabled={rows.length === 1} edit={() => doc.remove(at)} />
            </div>
            {countsAs && (
              <p class="fine wide">
                This counts as {countsAs}, since fumbles and oversuccesses are off under Switches.
              </p>
            )}
            <Problems at={at} />
          </div>
        );
      })}
      <Problems at={path} depth={1} />
    </fieldset>
  );
}
