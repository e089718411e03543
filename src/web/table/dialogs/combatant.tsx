import { useState } from 'preact/hooks';
import { countUp } from '../../../base/range.ts';
import {
  amongGroup,
  armourWords,
  attackersIn,
  beforeConditions,
  type CasterStatus,
  type CombatantStatus,
  conditionLine,
  declaredWords,
  namesWords,
  notCountedLine,
  reservesOf,
  riderDeaths,
  routineWords,
  sheetLine,
  spellsInHand,
} from '../../../index.ts';
import { dialog } from '../../parts/dialog.tsx';
import { Switch } from '../../parts/switch.tsx';
import { does } from '../../state/actions.tsx';
import { campaign, rules } from '../../state/campaign.ts';
import { makeMilder, milderWords } from '../asides.tsx';
import { CastingOdds, Threat } from '../chances.tsx';
import { editCombatant } from '../manage/index.ts';
import { now } from '../now.ts';
import { SpellButtons } from '../spell-buttons.tsx';
import { showApply } from './apply.tsx';
import { showAttack } from './attack.tsx';
import { showCondition } from './condition.tsx';
import { Actions, closing, type Item, type Items, menu } from './menu.tsx';
import { showSave } from './save.tsx';
import { showWounds, type Wound } from './wounds.tsx';

/** Each of these amounts has a key that acts at once, so no number is ever left typed and unused. */
const AMOUNTS = countUp(1, 20);

function casterItems({ name, casting, acted, restorable, ...caster }: CasterStatus): Items {
  const outcomes = [...rules.value.of(caster.class).outcomes].map(
    ([outcome, { words }]): Item => [words.label, does({ type: 'turn', name, outcome })],
  );
  const spent = restorable.map((spell): Item => [spell, does({ type: 'restore', name, spell })]);
  return [
    casting && !acted && ['Cast', does({ type: 'turn', name })],
    casting && ['Cancel the spell', does({ type: 'cancel', name })],
    casting && ['Set outcome…', () => menu('Set the outcome', outcomes)],
    ...spellsInHand(campaign.value, name).map(
      ({ id, spell, state }): Item | false => state !== 'applied' && [`Apply ${spell}…`, () => showApply(name, id)],
    ),
    spent.length > 0 && ['Give back…', () => menu('Give back', spent)],
  ];
}

function itemsFor(name: string, members: readonly CombatantStatus[]): Items {
  const one = members.find((each) => each.name === name);
  const attackers = attackersIn(campaign.value, name);
  const death = riderDeaths(campaign.value).find((each) => each.name === name);
  return [
    death && [milderWords(death), () => makeMilder(death)],
    attackers.length > 0 && ['Attack…', () => showAttack({ attackers, some: [] })],
    ['Condition…', () => showCondition(name)],
    ['Save…', () => showSave(name)],
    members.some(({ morale }) => morale !== null) && ['Morale', does({ type: 'morale', name })],
    members.some(({ incapacitated }) => incapacitated)
      ? ['Recover', does({ type: 'recover', name })]
      : ['Incapacitate', does({ type: 'incapacitate', name })],
    one ? ['Edit…', () => editCombatant(one.id)] : ['Remove all', does({ type: 'remove', name })],
  ];
}

/** Each condition once, with the way to end it for all who have it. */
function Conditions({ members, close }: { members: readonly CombatantStatus[]; close: () => void }) {
  const all = new Map<string, { condition: string; name: string[] }>();
  for (const { name, conditions } of members)
    for (const each of conditions) {
      const line = conditionLine(each);
      all.set(line, { condition: each.name, name: [...(all.get(line)?.name ?? []), name] });
    }
  return all.size > 0 ? (
    <ul class="borne">
      {[...all].map(([line, whose]) => (
        <li key={line}>
          <span>
            {members.length > 1 && `${namesWords(whose.name)}: `}
            {line}
          </span>
          <button
            type="button"
            aria-label={`End ${whose.condition}`}
            onClick={closing(close, does({ type: 'end-condition', ...whose }))}
          >
            End
          </button>
        </li>
      ))}
    </ul>
  ) : null;
}

function Magic({ caster, close }: { caster: CasterStatus; close: () => void }) {
  const casting = campaign.value.table.combatants.find(({ name }) => name === caster.name)?.casting;
  return (
    <>
      {casting ? (
        <p class="owed due">
          <b>
            {caster.acted ? 'Holding' : 'Casting'} {declaredWords(casting)}.
          </b>{' '}
          <CastingOdds caster={caster} />
        </p>
      ) : (
        <SpellButtons all caster={caster} onChosen={close} />
      )}
      <Threat name={caster.name} inFull />
    </>
  );
}

function factsOf(of: CombatantStatus, caster: CasterStatus | undefined): string[] {
  return [
    of.hp !== null && `${of.hp}/${of.maxHp} hp`,
    sheetLine({ ...of, attacks: [] }),
    of.routines.map(routineWords).join(' or '),
    of.thac0 !== null && !of.routines[0]?.every(({ thac0 }) => thac0 !== null) && `THAC0 ${of.thac0}`,
    of.morale !== null && `morale ${of.morale}`,
    of.target && `attacking ${of.target}`,
    caster && caster.damageThisRound > 0 && `${caster.damageThisRound} damage this round`,
    ...(caster ? reservesOf(caster) : []),
  ].flatMap((fact) => fact || []);
}

/** Of a group, the facts that hold for every member, and the reminders and notes of any. */
function summaryOf(members: readonly CombatantStatus[], caster: CasterStatus | undefined): string {
  const [facts = [], ...others] = members.map((each) => factsOf(each, caster));
  const shared = facts.filter((fact) => others.every((own) => own.includes(fact))).join(', ');
  const armour = amongGroup(members, (each) =>
    each.now.ac === each.ac && each.now.missileAc === each.ac ? [] : [armourWords(each)],
  );
  return [
    shared && `${shared}${beforeConditions(members)}.`,
    armour.length > 0 && `Now ${armour.join('; ')}.`,
    notCountedLine([...new Set(members.flatMap(({ reminders }) => reminders.map(({ text }) => text)))]),
    ...new Set(members.map(({ notes }) => notes)),
  ]
    .filter(Boolean)
    .join(' ');
}

function Panel({ name, close }: { name: string; close: () => void }) {
  const [kind, setKind] = useState<Wound>('hit');
  const { combatants, casters } = now.value;
  const one = combatants.find((each) => each.name === name);
  const members = one ? [one] : combatants.filter(({ group }) => group === name);
  const caster = casters.find((each) => each.name === name);
  const wound = (amount: number) =>
    does(kind === 'hit' ? { type: kind, name, damage: amount } : { type: kind, name, amount });
  if (members.length === 0) return <p>{name} has left the table.</p>;
  return (
    <div class="combatant">
      <p class="fine" dir="auto">
        {summaryOf(members, caster)}
      </p>
      <Conditions members={members} close={close} />
      {caster && <Magic caster={caster} close={close} />}
      <Actions
        items={[...(caster ? casterItems(caster) : []), ...itemsFor(name, members)]}
        close={close}
        layout="actions"
      />
      <div class="ask">
        <Switch
          label="The keys deal"
          value={kind}
          onChoose={(chosen) => setKind(chosen as Wound)}
          choices={[
            ['hit', one ? 'Damage' : 'Damage to all'],
            ['heal', 'Healing'],
          ]}
        />
        <button type="button" onClick={closing(close, () => showWounds(kind, name))}>
          More, or dice…
        </button>
      </div>
      <fieldset
        class={`keys five ${kind === 'hit' ? 'bad' : 'good'}`}
        aria-label={`${kind === 'hit' ? 'Damage to' : 'Healing for'} ${name}`}
      >
        {AMOUNTS.map((amount) => (
          <button key={amount} type="button" onClick={closing(close, wound(amount))}>
            {amount}
          </button>
        ))}
      </fieldset>
    </div>
  );
}

/** All that can be done to or by one combatant, or a whole group. */
export const showCombatant = (name: string) => dialog(name, (close) => <Panel name={name} close={close} />);
