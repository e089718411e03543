import { Fragment } from 'preact';
import { labelFor, listed, spaced } from '../../../base/text.ts';
import type { CheckKind } from '../../../index.ts';
import type { CheckData, Path } from '../../../rules/read/data.ts';
import { valueAt } from '../../../rules/read/value-at.ts';
import { CHECK_WORDS } from '../../../wording/account.ts';
import { Fold, Problems, useDoc } from './editing.tsx';
import { Act, Entry, PickAt, textOf } from './fields.tsx';
import { namesUnder } from './names.ts';
import { Rows } from './rows.tsx';
import { Sum } from './sum.tsx';

const againstTen = (passed: string, failed: string): CheckData => ({
  dice: 'd20',
  target: { base: 10, spell: 'spellLevel' },
  rows: [{ total: 'target or more', outcome: passed }, { outcome: failed }],
});

const MAIN = {
  casting: { title: CHECK_WORDS.casting, none: 'Spells go off with no roll.', first: againstTen('success', 'fail') },
  interruption: { title: 'Roll when hit', none: 'A hit calls for no roll.', first: againstTen('cast', 'lost') },
  prayer: {
    title: "A cleric's Prayer",
    none: 'There is no roll for it: the referee gives the verdict.',
    first: againstTen('cast', 'lost'),
  },
};

const CASES = [
  ['if', 'Roll only if', 'such as spellLevel > 1'],
  ['keepHigher', 'Roll twice and keep the higher if', 'such as level > 8'],
  ['keepLower', 'Roll twice and keep the lower if', 'such as damage > 0'],
] as const;

/** A change for every class does not reach a class that has its own. */
function Apart({ path }: { path: Path }) {
  const { data } = useDoc();
  const lines = Object.keys(path[0] === 'classes' ? {} : data.classes).flatMap((name) => {
    const own = valueAt(data.classes[name], path);
    const parts = typeof own === 'object' && own !== null ? listed(Object.keys(own), 'and') : 'rule';
    return own === undefined
      ? []
      : `The ${name} has its own ${parts} here. To change those, choose it under "Changes are for".`;
  });
  return lines.length > 0 ? <p class="fine">{lines.join(' ')}</p> : null;
}

function CheckFields({ scope, path, kind }: { scope: Path; path: Path; kind: CheckKind }) {
  const doc = useDoc();
  const like = doc.get([...path, 'like']);
  const isOwn = (key: string) => like === undefined || doc.get([...path, key]) !== undefined;
  return (
    <>
      <Apart path={path} />
      <Problems at={path} depth={1} />
      {like !== undefined && <p class="fine">It borrows the dice and the sums of the {spaced(String(like))} roll.</p>}
      <div class="fields">
        {isOwn('dice') && <Entry path={[...path, 'dice']} label="Dice" hint="2d6, d20" />}
        <Entry path={[...path, 'label']} label="Name of the roll" empty="unwrite" />
        <Problems at={[...path, 'dice']} />
      </div>
      <Rows scope={scope} check={path} kind={kind} />
      {isOwn('terms') && <Sum path={[...path, 'terms']} legend="Added to the dice" noun="term" />}
      {isOwn('target') && (
        <Sum path={[...path, 'target']} legend='The target, for rows such as "target or more"' noun="target term" />
      )}
      <Fold title="Special cases" paths={CASES.map(([key]) => [...path, key])}>
        {CASES.filter(([key]) => key !== 'if' || kind === 'casting' || kind === 'own').map(([key, label, hint]) => (
          <Fragment key={key}>
            <Entry path={[...path, key]} label={label} hint={hint} empty="remove" />
            <Problems at={[...path, key]} />
          </Fragment>
        ))}
      </Fold>
      {kind === 'casting' && (
        <PickAt
          path={[...path, 'bonuses']}
          label="A bonus goes"
          choices={[
            ...(doc.get([...path, 'bonuses']) ? [] : [['', 'whichever way helps'] as const]),
            ['add', 'onto the total'],
            ['subtract', 'off the total'],
            ['target', 'onto the target'],
          ]}
        />
      )}
    </>
  );
}

function MainCheck({ scope, kind }: { scope: Path; kind: keyof typeof MAIN }) {
  const doc = useDoc();
  const path = [...scope, kind];
  const { title, none, first } = MAIN[kind];
  const isMade = doc.get(path) !== 'none';
  function add() {
    const inherited = doc.unwrite(path);
    return inherited.get(path) === 'none' ? doc.set(path, first) : inherited;
  }
  const prays =
    kind === 'interruption' && scope[1] === 'cleric' && doc.data.options.clerics === 'prayer' && !doc.isWritten(path);
  const note = isMade ? textOf(doc.get([...path, 'dice'])) : 'none';
  return (
    <Fold
      title={title}
      note={note}
      paths={[path]}
      startsOpen={
        isMade && (kind === 'casting' || (kind === 'interruption' && doc.get([...scope, 'casting']) === 'none'))
      }
    >
      {isMade && prays && (
        <p class="fine">
          A cleric who is hit prays. Change anything here, and they make this roll in place of the referee's verdict.
        </p>
      )}
      {isMade ? <CheckFields scope={scope} path={path} kind={kind} /> : <p>{none}</p>}
      <Act edit={isMade ? () => doc.remove(path) : add}>{isMade ? 'Do without this roll' : 'Add this roll'}</Act>
    </Fold>
  );
}

export function Checks({ scope }: { scope: Path }) {
  const doc = useDoc();
  const hasPrayer = doc.data.options.clerics === 'prayer' || doc.get([...scope, 'prayer']) !== 'none';
  return (
    <>
      <MainCheck scope={scope} kind="casting" />
      <MainCheck scope={scope} kind="interruption" />
      {hasPrayer && <MainCheck scope={scope} kind="prayer" />}
      {namesUnder(doc, [...scope, 'checks']).map((name) => {
        const path = [...scope, 'checks', name];
        return (
          <Fold key={name} title={`${labelFor(name)} check`} paths={[path]}>
            <CheckFields scope={scope} path={path} kind="own" />
            <Act edit={() => doc.remove(path)}>Do without this roll</Act>
          </Fold>
        );
      })}
    </>
  );
}
