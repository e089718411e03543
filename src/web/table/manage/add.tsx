import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { fail } from '../../../base/errors.ts';
import { parseWhole } from '../../../base/values.ts';
import { type CampaignEvent, memberName, namesWords, type SheetGuide, sheetGuide } from '../../../index.ts';
import { answered, ClassField, rulesFor } from '../../parts/casting-fields.tsx';
import { dialog, useUnsaved } from '../../parts/dialog.tsx';
import { type Bound, type Choices, Form, Text, type Values } from '../../parts/form.tsx';
import { Stepper } from '../../parts/stepper.tsx';
import { Switch } from '../../parts/switch.tsx';
import { type Command, takeStep } from '../../state/actions.tsx';
import { campaign, rules } from '../../state/campaign.ts';
import { eventsIf, Foreseen, tried } from './about.tsx';
import * as fields from './fields.tsx';

const KINDS: Choices = [
  ['caster', 'Caster'],
  ['character', 'Character'],
  ['foes', 'Foes'],
  ['stats', 'Stat line'],
];

/** These stay for the next who is added. */
const KEPT = ['kind', 'side', 'encounter'] as const;

/** The answers as they are shown: those that were typed, over what is usual for the kind. */
function withUsual(typed: Values): Values {
  const isFoe = campaign.value.table.mode === 'fighting' || Boolean(typed.encounter);
  const { kind = isFoe ? 'foes' : 'caster' } = typed;
  const side = typed.side || (kind === 'character' || (kind === 'caster' && !isFoe) ? 'party' : 'enemy');
  if (kind === 'caster') return { level: '1', ...typed, kind, side, class: rulesFor(rules.value, typed).class };
  return { ...typed, kind, side, ...(kind !== 'character' && { class: '', level: '' }) };
}

/** Who they are and where they go, which is all that a stat line needs. */
function whoIn(values: Values) {
  const { kind, name = '', stats = '' } = values;
  const enemy = values.side === 'enemy';
  const { count } = answered(values, kind === 'foes' || kind === 'stats' ? ['count'] : []);
  const member = count ? memberName(name, parseWhole(count) ?? 1) : name;
  const given = kind === 'stats' ? { stats, ...(name.trim() && { name: member }) } : { name: member };
  return { type: 'add', enemy, count, ...given, ...answered(values, enemy ? ['encounter'] : []) } as const;
}

const addedIn = (events: readonly CampaignEvent[]) => events.filter((event) => event.type === 'added');
const namesIn = (events: readonly CampaignEvent[]) => namesWords(addedIn(events).map(({ name }) => name));

/** What the answers come to. Each keystroke tries the command once, and keeps nothing. */
interface Trial {
  readonly guide: SheetGuide;
  readonly command: Command;
  readonly events: readonly CampaignEvent[];
  /** Why a stat line cannot be read. */
  readonly fault?: string;
}

const rankIn = ({ rank = '' }: Values, { magic }: SheetGuide) =>
  magic && (rank === 'none' || magic.ranks.includes(rank)) ? rank : undefined;

function tryStatLine(values: Values): Trial {
  const who = whoIn(values);
  const read = values.stats?.trim() ? tried(who) : [];
  const [events, fault] = read instanceof Error ? [[], read.message] : [read];
  const [printed] = addedIn(events);
  const guide = sheetGuide(campaign.value, { class: printed?.class, level: printed?.level });
  return { guide, command: { ...who, rank: rankIn(values, guide) }, events, fault };
}

function trySheet(values: Values): Trial {
  const guide = sheetGuide(campaign.value, answered(values, ['class', 'level', 'hitDice']));
  const command = {
    ...whoIn(values),
    ...fields.sheetInput(values, guide, (key) => Boolean(values[key]?.trim())),
    ...answered(values, guide.magic ? ['hp', 'spells', 'book', 'scrolls'] : ['hp']),
    rank: rankIn(values, guide),
  };
  return { guide, command, events: eventsIf(command) };
}

const asksRank = ({ side }: Values, { magic }: SheetGuide) => side === 'enemy' && magic?.needsRank === true;

/** What the engine would settle in silence, and a referee would not expect. */
function askForTheRest(values: Values, guide: SheetGuide): void {
  const given = answered(values, ['level', 'class', 'hitDice', 'name', 'rank']);
  const { name } = given;
  if (!name && values.kind !== 'stats') return;
  if (given.level && !given.class && !given.hitDice)
    fail('missing-value', 'Give a class with the level, or Hit Dice in its place.', { field: 'class' });
  if (asksRank(values, guide) && !given.rank)
    fail('missing-value', `Choose a rank for ${name ?? 'this caster'}. With none, any hit loses the spell.`, {
      field: 'rank',
    });
}

function StatLineFields({ form, guide, events, fault }: Trial & { form: Bound }) {
  return (
    <>
      <Text
        form={form}
        name="stats"
        label="As the adventure prints it"
        hint="6 Orcs: AC 6; HD 1; D 1-6"
        lines={3}
        first
      />
      {fault ? <p class="fine lines">{fault}</p> : <Foreseen events={events} types={['note']} />}
      <fields.RankField form={form} guide={guide} asks={asksRank(form.values, guide)} />
      <div class="row pair">
        <Text form={form} name="name" label="Name" hint="as in the line" />
        <Stepper form={form} name="count" label="How many" />
      </div>
    </>
  );
}

const SpellFields = ({ form, events }: { form: Bound; events: readonly CampaignEvent[] }) => (
  <>
    <Text form={form} name="spells" label="Spells ready" hint="Sleep x2, Web" />
    <Text form={form} name="book" label="Spell book" hint="blank allows every spell" />
    <Text form={form} name="scrolls" label="Scrolls" hint="Fly, Knock (damaged)" />
    <Foreseen events={events} types={['memorized', 'book', 'scroll', 'note']} />
  </>
);

function SheetFields({ form, guide, events }: Trial & { form: Bound }) {
  const { kind, hitDice } = form.values;
  const isFoes = kind === 'foes';
  const name = <Text form={form} name="name" label="Name" hint={isFoes ? '6 Skeletons' : ''} first />;
  const scores = <fields.ScoreFields form={form} guide={guide} />;
  const attacks = <fields.AttackFields form={form} />;
  return (
    <>
      {!isFoes && name}
      <div class="row pair">
        {isFoes && name}
        {kind === 'caster' && <ClassField form={form} set={rules.value} />}
        {kind === 'character' && <fields.AnyClassField form={form} />}
        {isFoes ? (
          <Stepper form={form} name="count" label="How many" />
        ) : (
          <Stepper form={form} name="level" label="Level" />
        )}
      </div>
      <fields.RankField form={form} guide={guide} asks={asksRank(form.values, guide)} />
      <div class="row">
        <Text
          form={form}
          name="hp"
          label="Hit points"
          hint={hitDice?.trim() ? 'rolled' : isFoes ? '5, or 5,4,3' : ''}
          numeric={!isFoes}
        />
        <Text form={form} name="ac" label="Armour class" />
        <Text form={form} name="hitDice" label="Hit Dice" hint={isFoes ? '1+1' : ''} />
      </div>
      <fields.ArmourEcho form={form} />
      {guide.magic ? scores : attacks}
      {guide.magic && <SpellFields form={form} events={events} />}
      <details>
        <summary>{guide.magic ? 'Attacks' : 'Wisdom'}, saves, morale and notes</summary>
        <div class="manage">
          {guide.magic ? attacks : scores}
          <fields.OtherFields form={form} guide={guide} />
        </div>
      </details>
    </>
  );
}

function Add({ first, close }: { first: Values; close: () => void }) {
  const [typed, setTyped] = useState(first);
  const [joined, setJoined] = useState<{ names: string }>();
  const values = withUsual(typed);
  const form: Bound = { values, set: (changes) => setTyped((old) => ({ ...old, ...changes })) };
  const isTyped = Object.entries(typed).some(([key, value]) => value.trim() && !KEPT.some((kept) => kept === key));
  useUnsaved(isTyped);
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (joined) element.current?.querySelector<HTMLElement>('[autofocus]')?.focus();
  }, [joined]);

  const trial = values.kind === 'stats' ? tryStatLine(values) : trySheet(values);
  const joining = namesIn(trial.events);
  async function add() {
    askForTheRest(values, trial.guide);
    await takeStep(trial.command);
    setJoined({ names: namesIn(campaign.value.history.at(-1)?.events ?? []) });
    setTyped({ ...answered(values, KEPT) } as Values);
  }
  const also = (
    <>
      <p class="joining" role="status">
        {isTyped ? joining !== values.name?.trim() && joining : joined && `Added ${joined.names}`}
      </p>
      {!isTyped && joined && (
        <button type="button" onClick={() => close()}>
          Done
        </button>
      )}
    </>
  );
  return (
    <div ref={element} class="manage">
      <Switch label="Who" choices={KINDS} value={values.kind ?? ''} onChoose={(kind) => form.set({ kind, side: '' })} />
      <Form key={values.kind} action="Add" onSubmit={add} also={also}>
        <fields.SideField form={form} />
        {values.kind === 'stats' ? <StatLineFields form={form} {...trial} /> : <SheetFields form={form} {...trial} />}
        {values.side === 'enemy' && (
          <Text
            form={form}
            name="encounter"
            label="Room to wait in"
            hint="none: on the table"
            suggestions={campaign.value.table.encounters.map(({ name }) => name)}
          />
        )}
      </Form>
    </div>
  );
}

/** It stays open for the next. */
export const showAdd = (encounter = '') =>
  dialog('Add someone', (close) => <Add first={{ encounter }} close={close} />);
