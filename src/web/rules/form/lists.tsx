import { useEffect, useState } from 'preact/hooks';
import { fail, ifKnown } from '../../../base/errors.ts';
import { parseRange } from '../../../base/range.ts';
import { labelFor } from '../../../base/text.ts';
import type { RuleDocument } from '../../../formats/rule-document.ts';
import type { Path } from '../../../rules/read/data.ts';
import { Fold, Problems, useDoc } from './editing.tsx';
import { Act, AddNamed, Entry, Remove, Typed } from './fields.tsx';
import { asOneWord, freeName, namesUnder, withNew } from './names.ts';

/** A step after the last. One that was open at the top, such as 11+, hands that on. */
function withNextStep(doc: RuleDocument, path: Path): RuleDocument {
  const last = doc.names(path).at(-1) ?? '0';
  const { min, max } = ifKnown(() => parseRange(last)) ?? { min: 0, max: 0 };
  const value = doc.get([...path, last]) ?? 0;
  if (max < Infinity) return doc.set([...path, `${max + 1}`], value);
  return doc.rename([...path, last], `${min}`).set([...path, `${min + 1}+`], value);
}

/** Names or ranges, each with its value. */
function Pairs({
  path,
  of,
  heads,
  isText,
  add,
}: {
  path: Path;
  of: string;
  heads: readonly [string, string];
  isText?: boolean;
  add: () => RuleDocument;
}) {
  const doc = useDoc();
  const names = doc.names(path);
  return (
    <div class="lines-of">
      <div class={isText ? 'entry ranged fine' : 'entry fine'} aria-hidden="true">
        <span>{heads[0]}</span>
        <span>{heads[1]}</span>
      </div>
      {names.map((name, index) => (
        <div key={`${index}`} class={isText ? 'entry ranged' : 'entry'}>
          <Typed
            bare
            label={`${of}: ${heads[0]} ${index + 1}`}
            value={name}
            edit={(typed) => doc.rename([...path, name], typed)}
          />
          <Entry bare label={`${of}: ${heads[1]} ${index + 1}`} path={[...path, name]} lines={isText ? 3 : undefined} />
          <Remove
            label={`${of}: remove ${name}`}
            disabled={names.length === 1}
            edit={() => doc.remove([...path, name])}
          />
        </div>
      ))}
      <Act edit={add}>Add a line</Act>
    </div>
  );
}

export function Lookups({ scope }: { scope: Path }) {
  const doc = useDoc();
  const section = [...scope, 'tables'];
  return (
    <Fold title="Tables" note={namesUnder(doc, section).map(labelFor).join(', ')} paths={[section]}>
      <div>
        {namesUnder(doc, section).map((name) => (
          <Fold key={name} title={labelFor(name)} note={`${name}(…) in a formula`} paths={[[...section, name]]}>
            <Pairs
              path={[...section, name]}
              of={labelFor(name)}
              heads={['Range', 'Gives']}
              add={() => withNextStep(doc, [...section, name])}
            />
            <Problems at={[...section, name]} />
            {doc.isWritten([...section, name]) && (
              <Act edit={() => doc.unwrite([...section, name])}>Take back these changes</Act>
            )}
          </Fold>
        ))}
      </div>
      <AddNamed
        what="a table"
        hint="armour penalty"
        edit={(name) => withNew(doc, section, asOneWord(name), { '1-4': 0, '5+': 1 })}
      />
    </Fold>
  );
}

export function Bonuses({ scope }: { scope: Path }) {
  const doc = useDoc();
  const at = (key: string) => [...scope, key];
  const [bonuses, ranks, ownBlood] = [at('bonuses'), at('ranks'), at('ownBlood')];
  return (
    <Fold title="Bonuses and ranks" paths={[bonuses, ranks, ownBlood]}>
      <div class="lines-of">
        {namesUnder(doc, bonuses).map((name) => (
          <div key={name} class="entry single">
            <Entry
              label={labelFor(name)}
              path={[...bonuses, name, ...(typeof doc.get([...bonuses, name]) === 'object' ? ['value'] : [])]}
            />
            <Remove label={`Remove ${labelFor(name)}`} edit={() => doc.remove([...bonuses, name])} />
          </div>
        ))}
        <Entry label="Each hit point of own blood" path={ownBlood} />
        <AddNamed what="a bonus" hint="full moon" edit={(name) => withNew(doc, bonuses, name, 1)} />
      </div>
      {doc.get(ranks) !== 'none' && (
        <Pairs
          path={ranks}
          of="Ranks"
          heads={['Rank', 'Bonus']}
          add={() => doc.set([...ranks, freeName('new rank', doc.names(ranks))], 0)}
        />
      )}
    </Fold>
  );
}

function withLine(doc: RuleDocument, path: Path, typed: string): RuleDocument {
  if (!typed.trim()) fail('bad-value', 'A line cannot be blank.');
  return doc.get(path) === undefined ? doc.insert(path, typed) : doc.set(path, typed);
}

function List({ path, title }: { path: Path; title: string }) {
  const doc = useDoc();
  const hasDice = !Array.isArray(doc.get(path));
  const at = hasDice ? [...path, 'entries'] : path;
  const entries = doc.get(at);
  // A new line joins the file only once it says something.
  const [blankAt, setBlankAt] = useState<number>();
  useEffect(() => setBlankAt(undefined), [Array.isArray(entries) && entries.length]);
  return (
    <Fold title={title} paths={[path]}>
      {hasDice && <Entry path={[...path, 'dice']} label={`Dice for ${title}`} empty="remove" />}
      {Array.isArray(entries) ? (
        <div class="lines-of">
          {[...entries, ...(blankAt === entries.length ? [''] : [])].map((entry, index) => (
            <div key={`${index}`} class="entry single">
              <Typed
                bare
                label={`${title} ${index + 1}`}
                value={entry}
                lines={3}
                edit={(typed) => withLine(doc, [...at, index], typed)}
              />
              {index < entries.length && (
                <Remove
                  label={`Remove ${title} ${index + 1}`}
                  disabled={entries.length === 1}
                  edit={() => doc.remove([...at, index])}
                />
              )}
            </div>
          ))}
          <button type="button" onClick={() => setBlankAt(entries.length)}>
            Add a line
          </button>
        </div>
      ) : (
        <Pairs path={at} of={title} heads={['Roll', 'Result']} isText add={() => withNextStep(doc, at)} />
      )}
      <Problems at={path} />
      <Act edit={() => doc.remove(path)}>Remove this list</Act>
    </Fold>
  );
}

export function Lists({ scope }: { scope: Path }) {
  const doc = useDoc();
  const [section, fumbles] = [
    [...scope, 'lists'],
    [...scope, 'fumbles'],
  ];
  return (
    <Fold title="Lists to roll on" paths={[section, fumbles]}>
      <div>
        {doc.get(fumbles) !== 'none' && <List path={fumbles} title="Fumble ideas" />}
        {namesUnder(doc, section).map((name) => (
          <List key={name} path={[...section, name]} title={labelFor(name)} />
        ))}
      </div>
      <p class="fine">To use a list, open an outcome and choose it under "It rolls on".</p>
      <AddNamed
        what="a list"
        hint="wild surges"
        edit={(name) => withNew(doc, section, name, ['Something odd happens.'])}
      />
    </Fold>
  );
}
