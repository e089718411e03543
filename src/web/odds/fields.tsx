import { armourEcho, attacksEcho } from '../../index.ts';
import {
  ClassField,
  DamageField,
  relevelled,
  ScoreFields,
  SpellFields,
  UpsetFields,
} from '../parts/casting-fields.tsx';
import { DELAYED, Extras } from '../parts/casting-form.tsx';
import { type Bound, type Choices, Echo, Select, Text, Tick, type Values } from '../parts/form.tsx';
import { OwnFields } from '../parts/own-fields.tsx';
import { RuleSetSelect } from '../parts/rule-set-select.tsx';
import { Stepper } from '../parts/stepper.tsx';
import { type Asked, axesOf, axisName, holdsAllDay, measuresOf, THIS_ROUND } from './question.ts';

interface Props {
  readonly form: Bound;
  readonly asked: Asked;
  readonly ruleSets: { readonly first: Choices; readonly own: Choices };
}

export function CastingFields({ form, asked, ruleSets }: Props) {
  const { rules, counts } = asked;
  const setRules = (chosen: string) => form.set({ rules: chosen, ...relevelled(form.values, rules) });
  return (
    <>
      <div class="fields">
        <RuleSetSelect label="Rules" value={form.values.rules ?? ''} onChoose={setRules} {...ruleSets} wide />
        <SpellFields form={form} rules={rules} />
        <ClassField form={form} set={asked.set} />
        <ScoreFields form={form} rules={rules} counts={counts} />
        <OwnFields form={form} fields={asked.own} />
        <Stepper form={form} name="hp" from={10} />
      </div>
      <Extras
        form={form}
        of={{ ...asked, counts: new Set([...counts].filter((name) => !THIS_ROUND.includes(name))) }}
      />
    </>
  );
}

export const TurnFields = ({ form, asked: { counts } }: Props) => (
  <>
    {counts.has('damage') && <DamageField form={form} />}
    {counts.has('delayed') && <Tick form={form} name="delayed" label={DELAYED} />}
    {counts.has('failedSave') && <UpsetFields form={form} counts={new Set(['failedSave'])} />}
  </>
);

const INITIATIVE: Choices = [
  ['roll', 'Rolled'],
  ['attackers', 'Attackers first'],
  ['caster', 'Caster first'],
];

export const FightFields = ({ form }: Props) => (
  <>
    <Text form={form} name="attacks" label="Attacks each round" hint="3 x 1d6 thac0 19; 1d4/1d4/2d8" wide />
    <Echo of={() => attacksEcho(form.values.attacks)} />
    <Stepper form={form} name="ac" from={9} />
    <Stepper form={form} name="rounds" from={3} hint="usual" />
    <Select form={form} name="initiative" label="Initiative" choices={INITIATIVE} />
    <Echo of={() => armourEcho(form.values.ac)} />
  </>
);

export const AdviceFields = ({ form }: Props) => (
  <Text form={form} name="spells" label="Spells to compare" hint="Fireball, Web, Sleep" wide />
);

/** The other rule set, and whatever it reads that the first does not. */
const Beside = ({ form, asked: { beside }, ruleSets }: Props) => (
  <>
    <RuleSetSelect
      label="Beside"
      value={form.values.versus ?? ''}
      onChoose={(versus) => form.set({ versus })}
      first={[['', 'no other rules'], ...ruleSets.first]}
      own={ruleSets.own}
    />
    {form.values.versus && !beside && (
      <p class="fine wide">Those play just like these, so there is nothing to compare.</p>
    )}
    {beside && <ScoreFields form={form} rules={beside.rules} counts={beside.counts} />}
  </>
);

export function DayFields(props: Props) {
  const { form, asked } = props;
  const readsSlots = [asked.rules, asked.beside?.rules].some((rules) => rules?.resource === 'slots');
  return (
    <>
      <Text form={form} name="day" label="Spells for the day, in the order tried" hint="Web, Sleep x2" wide />
      <Beside {...props} />
      <OwnFields form={form} fields={asked.beside?.own.filter(holdsAllDay) ?? []} />
      <Stepper form={form} name="attempts" label="Attempts, at most" usual={20} />
      {(readsSlots || form.values.slots) && (
        <Text form={form} name="slots" label="Slots by level" hint="by class and level" />
      )}
    </>
  );
}

export function GridFields(props: Props) {
  const { form, asked } = props;
  const { choices: axes, rows, columns } = axesOf(asked);
  const { choices: measures, show } = measuresOf(asked);
  // Choosing the other's axis turns the grid round.
  const set = (chosen: Values) =>
    form.set({
      rows: chosen.columns === rows ? columns : rows,
      columns: chosen.rows === columns ? rows : columns,
      ...chosen,
    });
  const shown = { values: { rows: axisName(rows), columns: axisName(columns), show }, set };
  return (
    <>
      <Select form={shown} name="rows" label="Rows" choices={axes} />
      <Select form={shown} name="columns" label="Columns" choices={axes} />
      <Select form={shown} name="show" label="Chance of" choices={measures} />
      <Beside {...props} />
      <OwnFields form={form} fields={asked.beside?.own ?? []} />
      {asked.beside?.counts.has('damage') && <DamageField form={form} />}
    </>
  );
}
