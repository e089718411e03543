import { combatantWith, type SheetGuide, sheetAsText, sheetGuide } from '../../../index.ts';
import { answered } from '../../parts/casting-fields.tsx';
import { confirmed, useUnsaved } from '../../parts/dialog.tsx';
import { Form, Text, Tick, useValues, type Values } from '../../parts/form.tsx';
import { Stepper } from '../../parts/stepper.tsx';
import { type Command, takeStep } from '../../state/actions.tsx';
import { attempt } from '../../state/attempt.ts';
import { campaign } from '../../state/campaign.ts';
import { type About, dialogAbout, tried } from './about.tsx';
import { showBook, showScrolls } from './belongings.tsx';
import * as fields from './fields.tsx';
import { showLevelUp } from './level-up.tsx';
import { showSpells } from './spells.tsx';

const valuesOf = (who: About['who']): Values => ({
  ...sheetAsText(who),
  rank: who.rank ?? 'none',
  undead: `${who.undead ?? ''}`,
  side: who.enemy ? 'enemy' : 'party',
});

/** Only what was changed is sent, so a wound entered in another tab meanwhile is not put back. */
function commandFor({ who, at }: About, values: Values, guide: SheetGuide, changed: (key: string) => boolean): Command {
  const armed = ['attacks', 'thac0'];
  const shared = {
    ...fields.sheetInput(values, guide, (key) => (armed.includes(key) ? armed.some(changed) : changed(key))),
    ...(changed('side') && { enemy: values.side === 'enemy' }),
  };
  // With the maximum beside them, hit points above it are refused. Alone they would raise it.
  const hp = { ...(changed('hp') && { hp: values.hp }), ...(['hp', 'maxHp'].some(changed) && { maxHp: values.maxHp }) };
  const alone = { type: 'edit', ...at, rename: values.name, ...hp } as const;
  if (!values.all || !who.group) return { ...alone, ...shared };
  return { type: 'together', commands: [alone, { type: 'edit', ...at, name: who.group, ...shared }] };
}

function Elsewhere({ who }: Pick<About, 'who'>) {
  const button = (label: string, show: (about: typeof who) => unknown) => (
    <button type="button" onClick={() => show(who)}>
      {label}
    </button>
  );
  return (
    <div class="elsewhere">
      {who.casts && (
        <>
          {button('Spells…', showSpells)}
          {button('Spell book…', showBook)}
          {button('Scrolls…', showScrolls)}
        </>
      )}
      {who.level !== null && button('Level up…', showLevelUp)}
    </div>
  );
}

function Edit(about: About) {
  const { who, at, members, close } = about;
  const [stored, typed] = [valuesOf(who), useValues({})];
  const form = { ...typed, values: { ...stored, ...typed.values } };
  const { values } = form;
  const changed = (key: string) => (values[key] ?? '') !== (stored[key] ?? '');
  useUnsaved(Object.keys(values).some((key) => key !== 'all' && changed(key)));
  const guide = sheetGuide(campaign.value, answered(values, ['class', 'level', 'hitDice']), who);
  const group = values.all ? who.group : null;

  async function save() {
    const command = commandFor(about, values, guide, changed);
    const loss = tried(command);
    const isLoss = loss instanceof Error && loss.reason === 'no-magic';
    if (isLoss && !(await confirmed('Change the class?', loss.message, 'Change it'))) return;
    await takeStep(isLoss ? { ...command, force: true } : command);
    close();
  }
  const remove = (
    <button
      type="button"
      onClick={() => attempt(() => takeStep({ type: 'remove', ...at, name: group ?? who.name }).then(close))}
    >
      {group ? `Remove all ${members}` : 'Remove'}
    </button>
  );
  return (
    <>
      <Elsewhere who={who} />
      <Form action="Save" onSubmit={save} also={remove}>
        <Text form={form} name="name" label="Name" />
        <div class="row pair">
          <Text form={form} name="hp" label="Hit points now" hint={values.maxHp} numeric />
          <Text form={form} name="maxHp" label="Maximum" hint={values.hp} numeric />
        </div>
        {members > 1 && (
          <Tick form={form} name="all" label={`Change all ${members} of the group, but for names and hit points`} />
        )}
        <div class="row pair">
          <Text form={form} name="ac" label="Armour class" />
          <Text form={form} name="hitDice" label="Hit Dice" />
        </div>
        <fields.ArmourEcho form={form} />
        <fields.AttackFields form={form} />
        <div class="row pair">
          <fields.AnyClassField form={form} />
          <Stepper form={form} name="level" label="Level" />
        </div>
        {guide.notes.map((note) => (
          <p key={note} class="fine">
            {note}
          </p>
        ))}
        <fields.RankField form={form} guide={guide} />
        <fields.ScoreFields form={form} guide={guide} />
        <fields.OtherFields form={form} guide={guide} />
        {!at.encounter && <fields.SideField form={form} />}
      </Form>
    </>
  );
}

export const showEdit = (id: number) =>
  dialogAbout(id, `Edit ${combatantWith(campaign.value, id)?.who.name ?? ''}`, (about) => <Edit {...about} />);
