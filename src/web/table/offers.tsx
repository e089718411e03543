import { useState } from 'preact/hooks';
import {
  type AgendaItem,
  type CasterStatus,
  firstQuestion,
  namesWords,
  owedLine,
  type Purpose,
  questionTitle,
  reservesOf,
  totalsOf,
} from '../../index.ts';
import { Keys } from '../parts/keys.tsx';
import { does } from '../state/actions.tsx';
import { campaign } from '../state/campaign.ts';
import { diceMode } from '../state/preferences.ts';
import { CastingOdds, Missing, Threat } from './chances.tsx';
import { showAttack } from './dialogs/attack.tsx';
import { now } from './now.ts';
import { Picker } from './picker.tsx';
import { SpellButtons } from './spell-buttons.tsx';
import { useAttackers } from './use-attackers.tsx';

// The body of the sheet, for spells, initiative, turns and attacks.

export type Offer<What> = AgendaItem & { what: What };

/** One caster's spells at a time. Once they have declared, the next caster's follow. */
export function SpellOffer({ casters }: { casters: readonly CasterStatus[] }) {
  const [chosen, choose] = useState('');
  const order = now.value.casters.map(({ name }) => name);
  const caster = casters.find(({ name }) => order.indexOf(name) >= order.indexOf(chosen)) ?? casters[0];
  if (!caster) return null;
  const { name } = caster;
  const reserves = reservesOf(caster).join(', ');
  return (
    <>
      <fieldset class="tabs" aria-label="Who casts">
        {casters.map((each) => (
          <button key={each.name} type="button" aria-pressed={each === caster} onClick={() => choose(each.name)}>
            <span dir="auto">{each.name}</span>
          </button>
        ))}
      </fieldset>
      {reserves && <p class="fine">{reserves}</p>}
      <SpellButtons key={name} caster={caster} onChosen={() => choose(name)} />
      <Threat name={name} />
    </>
  );
}

/** Two rows of keys fit in the sheet. */
const MOST_KEYS = 12;

/** With real dice, the keys for a step's first roll are already in the sheet, which saves a tap. */
function firstRoll(command: Parameters<typeof firstQuestion>[1], purpose: Purpose) {
  const question = diceMode.value === 'real' ? firstQuestion(campaign.value, command) : undefined;
  if (question?.kind !== 'roll' || question.purpose !== purpose) return undefined;
  const keys = totalsOf(question).length;
  return keys > 0 && keys <= MOST_KEYS ? question : undefined;
}

export function InitiativeOffer() {
  const question = firstRoll({ type: 'initiative' }, 'initiative');
  return question ? (
    <>
      <b>{questionTitle(question)}</b>
      <Keys question={question} answer={(party) => does({ type: 'initiative', roll: { party } })()} />
    </>
  ) : null;
}

export function TurnOffer({ offer: { name, owed } }: { offer: Offer<'turn'> }) {
  const question = firstRoll({ type: 'turn', name }, 'casting');
  const caster = now.value.casters.find((each) => each.name === name) as CasterStatus;
  return (
    <>
      <p class={owed.what === 'turn' ? 'owed' : 'owed due'}>
        <b>{owedLine(owed)}</b>{' '}
        {question ? <small>What does the {question.dice.notation} show?</small> : <CastingOdds caster={caster} />}
      </p>
      {question ? (
        <Keys question={question} answer={(roll) => does({ type: 'turn', name, roll })()} />
      ) : (
        <Missing name={name} />
      )}
    </>
  );
}

export function AttackOffer({ offer: { attackers, targets } }: { offer: Offer<'attack'> }) {
  const { plan, who, how, attack, foes, sleepers } = useAttackers({ attackers, some: [] });
  const { name } = attack;
  const aimedAt = targets.filter((_, index) => name.includes(attackers[index] as string));
  const victims = sleepers.slice(0, name.length);
  return (
    <>
      <div class="ask">
        <p>
          <b dir="auto">{namesWords(name)}</b> {name.length > 1 ? 'attack' : 'attacks'}
          {targets.length === 0 && ' whom?'}
        </p>
        <button type="button" onClick={() => showAttack(plan)}>
          Other…
        </button>
        <button type="button" onClick={does({ type: 'skip', what: 'attack', name })}>
          Skip
        </button>
      </div>
      <div class="asides">
        {how}
        {victims.length > 0 && (
          <button
            type="button"
            onClick={does({ type: 'attack', name: name.slice(0, victims.length), target: victims, slay: true })}
          >
            Slay {namesWords(victims)}
          </button>
        )}
      </div>
      {who}
      {targets.length > 0 ? (
        <button type="button" class="primary" onClick={does(attack)}>
          <span>Attack {namesWords(aimedAt)}</span>
        </button>
      ) : (
        <Picker label="Target" names={foes} onPick={(target) => does({ ...attack, target })()} />
      )}
    </>
  );
}
