import { capitalized, counted } from '../../base/text.ts';
import {
  amongGroup,
  armourWords,
  beforeConditions,
  type CasterStatus,
  type CombatantStatus,
  explain,
  notCountedLine,
  percent,
  reservesOf,
  sheetLine,
  statesOf,
  type TurnResult,
  turnsThisRound,
  wordRounds,
} from '../../index.ts';
import { Mark } from '../parts/bands.tsx';
import { KeepSafe } from '../parts/keep-safe.tsx';
import { does } from '../state/actions.tsx';
import { campaign } from '../state/campaign.ts';
import { isWide } from '../state/wide.ts';
import { Threat } from './chances.tsx';
import { showCombatant } from './dialogs/combatant.tsx';
import { showResult } from './dialogs/step.tsx';
import { byGroup, hindranceOf, shortName, stateClass } from './groups.ts';
import { chanceWords, liveOdds } from './live-odds.ts';
import { addCombatants, showRooms } from './manage/index.ts';
import { now } from './now.ts';
import { SpellButtons } from './spell-buttons.tsx';

const Blood = ({ of: { hp, maxHp } }: { of: CombatantStatus }) =>
  hp === null ? null : <i class="blood" style={{ '--left': hp / (maxHp || 1) }} />;

const aimOf = ({ target, now }: CombatantStatus) => (target && !now.cannotAttack ? [`→ ${target}`] : []);

const States = ({ words }: { words: readonly string[] }) =>
  words.length > 0 ? <em class="states">{words.join(', ')}</em> : null;

function Casting({ caster: { name, casting, acted }, result }: { caster: CasterStatus; result?: TurnResult }) {
  if (casting && !acted) {
    const odds = liveOdds(name).casting?.odds;
    const when = casting.state === 'delayed' ? 'Due now' : 'Cast';
    return (
      <button
        type="button"
        class={`spell ${casting.state}`}
        aria-label={`Cast ${casting.spell}`}
        onClick={does({ type: 'turn', name })}
      >
        <b dir="auto">{casting.spell}</b>
        <small>
          {casting.roundsLeft ? `In ${wordRounds(casting.roundsLeft)}` : when}
          <span class="odds">{odds && ` · ${chanceWords(odds)}`}</span>
        </small>
      </button>
    );
  }
  if (!result) return null;
  const account = explain(result);
  return (
    <button type="button" class={`spell done ${account.tone}`} onClick={() => showResult(name, result)}>
      <b dir="auto">{result.spellName ?? `Level ${result.spellLevel}`}</b>{' '}
      <small>
        <Mark of={account} />
        {account.label}
      </small>
    </button>
  );
}

function Danger({ name }: { name: string }) {
  const { danger, missing, notCounted = [] } = liveOdds(name);
  if (missing) return <em class="odds">{missing.message}</em>;
  return (
    <>
      {danger && <em class="odds">danger&nbsp;{percent(danger)}</em>}
      {danger && notCounted.length > 0 && <span class="odds">{notCountedLine(notCounted)}</span>}
    </>
  );
}

function Line({ of, caster, result }: { of: CombatantStatus; caster?: CasterStatus; result?: TurnResult }) {
  const { name, hp, maxHp, damageThisRound } = of;
  const notes = [
    ...(caster && damageThisRound > 0 && !of.now.gone ? [`${damageThisRound} damage`] : []),
    ...(caster ? reservesOf(caster) : []),
    ...aimOf(of),
  ];
  const sheet = isWide.value
    ? sheetLine({ ...of, enemy: false, ac: null }) + beforeConditions([of])
    : capitalized([of.class, of.level].filter(Boolean).join(' '));
  return (
    <article aria-label={name} class={`line ${caster ? 'caster' : ''} ${stateClass(of)}`}>
      <button type="button" class="who" onClick={() => showCombatant(name)}>
        <b dir="auto">{name}</b> <span class={of.now.ac === of.ac ? 'ac' : 'ac changed'}>{armourWords(of)}</span>{' '}
        <span class="hp">
          {hp !== null && (
            <>
              <b>{hp}</b>/{maxHp}
            </>
          )}
        </span>{' '}
        <small>
          <States words={statesOf(of)} />
          {caster && <Danger name={name} />}
          {notes.map((note) => (
            <span key={note}>{note}</span>
          ))}
          {sheet && <span class="sheet">{sheet}</span>}
        </small>
        <Blood of={of} />
      </button>
      {caster && <Casting caster={caster} result={result} />}
      {caster?.canDeclare && isWide.value && (
        <div class="at-hand">
          <SpellButtons all caster={caster} />
          <Threat name={name} />
        </div>
      )}
    </article>
  );
}

function Group({ name, members }: { name: string; members: readonly CombatantStatus[] }) {
  const standing = members.filter((each) => !each.now.gone);
  const [states, aims] = [amongGroup(standing, statesOf), amongGroup(standing, aimOf)];
  const armour = amongGroup(standing, (each) => [armourWords(each)].filter(Boolean));
  return (
    <article aria-label={name} class="line group">
      <button type="button" class="who" onClick={() => showCombatant(name)}>
        <b dir="auto">{name}</b>{' '}
        <small>
          {armour.length > 0 && <span class="ac">{armour.join('; ')}</span>}
          {states.length > 0 && <em class="states">{states.join('; ')}</em>}
          {aims.length > 0 && <span>{aims.join('; ')}</span>}
          {states.length + aims.length === 0 && <span>{`${standing.length} of ${members.length} standing`}</span>}
        </small>
      </button>
      <div class="chips">
        {members.map((each) => (
          <button
            key={each.name}
            type="button"
            class={stateClass(each)}
            aria-label={`${each.name}, ${[each.hp && `${each.hp} hp`, hindranceOf(each)].filter(Boolean).join(', ')}`}
            onClick={() => showCombatant(each.name)}
          >
            <small>{shortName(each)}</small>
            {each.now.gone ? <small>{each.now.gone}</small> : <b>{each.hp ?? '–'}</b>}
            <Blood of={each} />
          </button>
        ))}
      </div>
    </article>
  );
}

/** A line for each combatant and a chip for each member of a group, side by side. */
export function Roster() {
  const casters = new Map(now.value.casters.map((caster) => [caster.name, caster]));
  const results = turnsThisRound(campaign.value);
  const side = (title: string, enemy: boolean) => {
    const all = now.value.combatants.filter((each) => each.enemy === enemy);
    const { singles, groups } = byGroup(all.filter(({ name }) => !casters.has(name)));
    return (
      all.length > 0 && (
        <section class={enemy ? 'side enemy' : 'side'} aria-label={title}>
          <h3>{title}</h3>
          {[...all.filter(({ name }) => casters.has(name)), ...singles].map((each) => (
            <Line key={each.name} of={each} caster={casters.get(each.name)} result={results.get(each.id)} />
          ))}
          {groups.map(([name, members]) => (
            <Group key={name} name={name} members={members} />
          ))}
        </section>
      )
    );
  };
  const waiting = now.value.encounters.filter(({ entered }) => !entered).length;
  return (
    <div class="roster">
      {side('The party', false)}
      {side('The enemy', true)}
      {now.value.mode === 'exploring' && (
        <div class="more">
          <button type="button" class="clear" onClick={addCombatants}>
            Add a friend or foe…
          </button>
          <button type="button" class="clear" onClick={showRooms}>
            {waiting > 0 ? `${counted(waiting, 'room')} waiting…` : 'Prepare rooms…'}
          </button>
          <KeepSafe />
        </div>
      )}
    </div>
  );
}
