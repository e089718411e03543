import { STOPS } from '../../../base/game.ts';
import { findName } from '../../../base/names.ts';
import type { Path } from '../../../rules/read/data.ts';
import type { Choices } from '../../parts/form.tsx';
import { Fold, useDoc } from './editing.tsx';
import { AddPicked, Entry, PickAt, Remove } from './fields.tsx';
import { choicesIn } from './names.ts';

const KINDS = {
  also: { legend: 'These come as well', noun: 'follow-up' },
  choose: { legend: 'The player picks one of these', noun: 'pick' },
};

function Following({ of, kind, outcomes }: { of: Path; kind: keyof typeof KINDS; outcomes: Choices }) {
  const doc = useDoc();
  const path = [...of, kind];
  const written = doc.get(path);
  const entries = Array.isArray(written) ? written : [];
  const { legend, noun } = KINDS[kind];
  const isAlso = kind === 'also';
  function add(outcome: string) {
    const entry = isAlso ? { outcome } : outcome;
    return entries.length > 0 ? doc.insert([...path, entries.length], entry) : doc.set(path, [entry]);
  }
  return (
    <fieldset class="lines-of">
      <legend>{legend}</legend>
      {entries.map((_, index) => {
        const [at, name] = [[...path, index], `${noun} ${index + 1}`];
        return (
          <div key={name} class={isAlso ? 'entry' : 'entry single'}>
            <PickAt bare path={isAlso ? [...at, 'outcome'] : at} label={`Outcome of ${name}`} choices={outcomes} />
            {isAlso && (
              <Entry bare path={[...at, 'if']} label={`Condition of ${name}`} hint="always, or if…" empty="remove" />
            )}
            <Remove label={`Remove ${name}`} edit={() => doc.remove(entries.length > 1 ? at : path)} />
          </div>
        );
      })}
      <AddPicked noun={noun} edit={add} choices={outcomes} />
    </fieldset>
  );
}

/** The outcomes that follow an outcome, or every casting. */
export function FollowUps({ scope, path }: { scope: Path; path: Path }) {
  const doc = useDoc();
  const outcomes = choicesIn(doc, [...scope, 'outcomes']).filter(
    ([name]) => name !== path.at(-1) && !findName(name, STOPS),
  );
  const kinds = Object.keys(KINDS) as (keyof typeof KINDS)[];
  const paths = kinds.map((kind) => [...path, kind]);
  return (
    <div class="wide">
      <Fold title="Outcomes that follow" paths={paths} startsOpen={paths.some((at) => Array.isArray(doc.get(at)))}>
        {kinds.map((kind) => (
          <Following key={kind} of={path} kind={kind} outcomes={outcomes} />
        ))}
        <p class="fine">
          One whose spell "does as it did before" comes with the first outcome. Any other takes its place. A condition
          is a formula, such as alike = 2. The odds suppose the first pick.
        </p>
      </Fold>
    </div>
  );
}
