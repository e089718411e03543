import { STOPS } from '../../../base/game.ts';
import { findName } from '../../../base/names.ts';
import { costOf, withCost } from '../../../formats/rule-edits.ts';
import { CONDITION_NAMES } from '../../../index.ts';
import { SAYS, wordsFor } from '../../../rules/compile/outcome-words.ts';
import type { OutcomeData, Path } from '../../../rules/read/data.ts';
import { Tick } from '../../parts/form.tsx';
import { Fold, Problems, useChange, useDoc } from './editing.tsx';
import { Act, AddNamed, Entry, Pick, PickAt, textOf } from './fields.tsx';
import { FollowUps } from './follow-ups.tsx';
import { choicesIn, namesUnder, withNew } from './names.ts';

const BOOSTS = { levels: 'More caster levels', missiles: 'More missiles', double: 'Doubled' };

/** A condition that is made of parts can be changed only in the text. */
function Gives({ path }: { path: Path }) {
  const doc = useDoc();
  const [gives, lasts] = [
    [...path, 'gives'],
    [...path, 'lasts'],
  ];
  const given = doc.get(gives);
  const isInParts = typeof given === 'object';
  return (
    <>
      <Pick
        label="It leaves the caster"
        value={isInParts ? 'as the text says' : textOf(given)}
        choices={[['', 'as they were'], ...CONDITION_NAMES.map((name) => [name, name] as const)]}
        edit={(chosen) => (chosen ? doc.set(gives, chosen) : doc.remove(lasts).remove(gives))}
      />
      {textOf(given) && <Entry path={lasts} label="For" hint="until ended, 1d4 rounds" empty="remove" />}
    </>
  );
}

/** What an outcome, or every casting, costs and leads to. */
function Consequences({ scope, path }: { scope: Path; path: Path }) {
  const doc = useDoc();
  const at = (...keys: string[]) => [...path, ...keys];
  const lists = [
    ...choicesIn(doc, [...scope, 'lists']),
    ...(doc.get([...scope, 'fumbles']) === 'none' ? [] : [['fumbles', 'Fumble ideas'] as const]),
  ];
  const checks = choicesIn(doc, [...scope, 'checks']);
  return (
    <>
      <PickAt
        path={at('lock')}
        label="It locks"
        choices={[
          ['', 'nothing'],
          ['spell', 'that spell'],
          ['level', 'that spell level'],
          ['all', 'all magic'],
        ]}
      />
      {textOf(doc.get(at('lock'))) && <Entry path={at('until')} label="Until" hint="rest, 1d4 rounds" empty="remove" />}
      <Gives path={path} />
      <Entry path={at('hp')} label="Hit points lost" hint="none, 1d4" empty="remove" />
      {doc.get([...scope, 'resource']) === 'points' && (
        <Entry path={at('points')} label="Spell points paid" hint="as usual" empty="remove" />
      )}
      {choicesIn(doc, [...scope, 'counters']).map(([name, label]) => (
        <Entry key={name} path={at('change', name)} label={`Change to ${label}`} hint="none, 1, -1" empty="remove" />
      ))}
      {lists.length > 0 && <PickAt path={at('roll')} label="It rolls on" choices={[['', 'no list'], ...lists]} />}
      {checks.length > 0 && <PickAt path={at('check')} label="It calls for" choices={[['', 'no check'], ...checks]} />}
      <Entry path={at('text')} label="What else happens" empty="remove" wide />
      <FollowUps scope={scope} path={path} />
    </>
  );
}

function Outcome({ scope, name }: { scope: Path; name: string }) {
  const doc = useDoc();
  const change = useChange();
  const path = [...scope, 'outcomes', name];
  const data = doc.get(path) as OutcomeData;
  const { effect } = data;
  const isInherited = findName(name, Object.keys(doc.parent.outcomes)) || scope.length > 0;
  const cost = costOf(doc, scope, name) ?? '';
  const isDelay = effect === 'next-round';
  const isAtWill = doc.get([...scope, 'resource']) === 'at-will';
  const costs = { spend: 'spent', keep: 'kept', lock: 'locked until a rest' };
  const note = [
    effect && SAYS[effect],
    (!isDelay || cost === 'keep') && (!isAtWill || cost === 'lock') && costs[cost as keyof typeof costs],
    textOf(data.lock) && 'locks',
  ];
  function withEffect(chosen: string) {
    // With nothing written under it, the outcome would go too.
    if (!chosen) return doc.set([...path, 'label'], wordsFor(name, data).label).unwrite([...path, 'effect']);
    return doc.set([...path, 'effect'], chosen);
  }
  const boosts = {
    values: Object.fromEntries(Object.keys(BOOSTS).map((key) => [key, textOf(doc.get([...path, key]) || '')])),
    set: (ticks: object) =>
      change(() => Object.entries(ticks).reduce((sofar, [key, tick]) => sofar.set([...path, key], Boolean(tick)), doc)),
  };
  return (
    <Fold
      title={wordsFor(name, data).label}
      note={note.filter(Boolean).join(', ')}
      paths={[path, [...scope, 'costs', name]]}
    >
      <div class="fields">
        {!findName(name, STOPS) && (
          <Pick
            wide
            label="The spell"
            value={effect ?? ''}
            edit={withEffect}
            choices={[
              ...(effect && isInherited ? [] : [['', 'does as it did before'] as const]),
              ...Object.entries(SAYS),
            ]}
          />
        )}
        <Pick
          label={isAtWill ? 'A scroll is' : 'It is'}
          value={cost}
          edit={(chosen) => withCost(doc, scope, name, chosen)}
          choices={[
            ...(effect ? [] : [['', 'as it was before'] as const]),
            ...Object.entries(costs).filter(([each]) => !isDelay || each !== 'lock'),
          ]}
        />
        <Consequences scope={scope} path={path} />
        <Entry path={[...path, 'label']} label="Shown as" hint={wordsFor(name, {}).label} empty="unwrite" wide />
        {(effect === 'now' || isDelay) && (
          <div class="ticks">
            {Object.entries(BOOSTS).map(([key, label]) => (
              <Tick key={key} form={boosts} name={key} label={label} />
            ))}
          </div>
        )}
        <Problems at={path} />
        <Problems at={[...scope, 'costs', name]} />
      </div>
      {doc.isWritten(path) && (
        <Act edit={() => doc.unwrite(path)}>{isInherited ? 'Take back these changes' : 'Remove this outcome'}</Act>
      )}
    </Fold>
  );
}

export function Outcomes({ scope }: { scope: Path }) {
  const doc = useDoc();
  const [path, always] = [
    [...scope, 'outcomes'],
    [...scope, 'always'],
  ];
  const names = namesUnder(doc, path).sort((a, b) => +!!findName(a, STOPS) - +!!findName(b, STOPS));
  return (
    <Fold title="Outcomes and their costs" paths={[path, always, [...scope, 'costs']]}>
      <div>
        {names.map((name) => (
          <Outcome key={name} scope={scope} name={name} />
        ))}
        <Fold title="Every casting" paths={[always]}>
          <div class="fields">
            <Consequences scope={scope} path={always} />
            <Problems at={always} />
          </div>
        </Fold>
      </div>
      <AddNamed what="an outcome" hint="backlash" edit={(name) => withNew(doc, path, name, { effect: 'none' })} />
    </Fold>
  );
}
