import { SOURCES } from '../../base/game.ts';
import { suggestionsFor } from '../../base/names.ts';
import { capitalized, signed, titled } from '../../base/text.ts';
import { parseWhole } from '../../base/values.ts';
import { type CasterInput, damageEcho, type RuleSet, type SpellInput } from '../../index.ts';
import type { ClassRules } from '../../rules/class-rules.ts';
import type { RoundInput } from '../../turn/input/round.ts';
import { type Counts, whatCounts } from '../../turn/input/what-counts.ts';
import { SOURCE_WORDS } from '../../wording/campaign.ts';
import { type Bound, Echo, Select, Text, Tick, type Values } from './form.tsx';
import { Stepper } from './stepper.tsx';

// The fields that describe a casting, and how their answers become the engine's input.

interface FieldsProps {
  readonly form: Bound;
  readonly rules: ClassRules;
  /** By default, all that counts in a whole turn. */
  readonly counts?: Counts;
}

export const rulesFor = (rules: RuleSet, values: Values): ClassRules => rules.of(rules.findClass(values.class));

/** The answers that are not blank. */
export const answered = <Key extends string>(values: Values, keys: readonly Key[]) =>
  Object.fromEntries(keys.flatMap((key) => (values[key]?.trim() ? [[key, values[key]]] : []))) as Partial<
    Record<Key, string>
  >;

/** A spell that the catalogue knows goes back to its own level, which may differ for another class or rule set. */
export const relevelled = ({ spell = '' }: Values, rules: ClassRules): Values =>
  rules.catalogue.find(spell) ? { spellLevel: '' } : {};

export const ClassField = ({ form, set }: { form: Bound; set: RuleSet }) => (
  <Select
    form={{
      values: { class: rulesFor(set, form.values).class },
      set: (chosen) => form.set({ ...chosen, ...relevelled(form.values, rulesFor(set, chosen)) }),
    }}
    name="class"
    label="Class"
    choices={set.classes.map((name) => [name, capitalized(name)])}
  />
);

const rankIn = ({ rank = '' }: Values, { ranks }: ClassRules) => (ranks.has(rank) ? rank : undefined);

const RankField = ({ form, rules }: FieldsProps) =>
  rules.ranks.size === 0 ? null : (
    <Select
      form={{ ...form, values: { rank: rankIn(form.values, rules) ?? '' } }}
      name="rank"
      label="Combat Casting rank"
      choices={[['', 'None'], ...[...rules.ranks.keys()].map((rank) => [rank, titled(rank)] as const)]}
    />
  );

export const SCORES = ['level', 'int', 'con', 'wis', 'arcana', 'maxHp'] as const;

/** The game's own scores. */
export const ScoreFields = ({ form, rules, counts = whatCounts(rules) }: FieldsProps) => (
  <>
    {SCORES.filter((name) => counts.has(name)).map((name) => (
      <Stepper key={name} form={form} name={name} from={name === 'level' ? 1 : 10} />
    ))}
    {counts.has('rank') && <RankField form={form} rules={rules} />}
  </>
);

export const casterInput = (values: Values, rules: ClassRules): CasterInput => ({
  class: rules.class,
  ...answered(values, [...SCORES, 'hp']),
  rank: rankIn(values, rules),
});

/** The level that is typed, or else the catalogue's. */
export const spellLevelIn = ({ spell = '', spellLevel }: Values, { catalogue }: ClassRules): number | undefined =>
  spellLevel?.trim() ? parseWhole(spellLevel) : catalogue.find(spell)?.level;

/** Says so when the level is not the catalogue's, and offers the names that may have been meant. */
function SpellNote({ form, rules, names }: FieldsProps & { names: readonly string[] }) {
  const name = form.values.spell?.trim();
  if (!name) return null;
  const level = spellLevelIn(form.values, rules);
  const known = rules.catalogue.find(name, level);
  if (known)
    return known.level === level ? null : <p class="fine wide">{`${known.name} is usually level ${known.level}.`}</p>;
  const meant = suggestionsFor(name, names).slice(0, 3);
  return (
    <div class="picks wide">
      <p class="fine">Not in the catalogue: {level === undefined ? 'for homebrew, give its level' : 'homebrew'}.</p>
      {meant.map((spell) => (
        <button key={spell} type="button" onClick={() => form.set({ spell, spellLevel: '' })}>
          {spell}?
        </button>
      ))}
    </div>
  );
}

/** `spellLevel` is held only where it differs from the catalogue's, and only until the name changes. */
export function SpellFields({ form, rules }: FieldsProps) {
  const names = [...new Set(rules.catalogue.spells.map(({ name }) => name))];
  const usual = rules.catalogue.find(form.values.spell ?? '')?.level;
  const setLevel = ({ spellLevel = '' }: Values) =>
    form.set({ spellLevel: spellLevel === `${usual}` ? '' : spellLevel });
  return (
    <>
      <Text
        form={{ ...form, set: (named) => form.set({ ...named, spellLevel: '' }) }}
        name="spell"
        label="Spell"
        hint="any, or none"
        suggestions={names}
      />
      <Stepper form={{ ...form, set: setLevel }} name="spellLevel" usual={usual} />
      <SpellNote form={form} rules={rules} names={names} />
    </>
  );
}

export const bonusLabel = (name: string, { bonuses }: ClassRules): string =>
  `${titled(name)} ${signed(bonuses.get(name)?.value ?? 0)}`;

export const BonusFields = ({ form, rules, counts = whatCounts(rules) }: FieldsProps) => (
  <>
    {counts.has('source') && (
      <Select
        form={form}
        name="source"
        label="Cast from"
        choices={SOURCES.map((source) => [source, capitalized(SOURCE_WORDS[source])])}
      />
    )}
    {counts.has('bonus') && <Stepper form={form} name="bonus" label="Other bonus" />}
    {counts.has('ownBlood') && <Stepper form={form} name="ownBlood" label="Own blood, in hp" />}
    <div class="ticks">
      {[...rules.bonuses.keys()]
        .filter((name) => counts.has(`with.${name}`))
        .map((name) => (
          <Tick key={name} form={form} name={`with.${name}`} label={bonusLabel(name, rules)} />
        ))}
      {counts.has('uncertain') && <Tick form={form} name="uncertain" label="Uncertain: roll for it" />}
    </div>
  </>
);

export const spellInput = (values: Values, rules: ClassRules): SpellInput => ({
  ...answered(values, ['spell', 'spellLevel', 'source', 'bonus', 'ownBlood']),
  with: [...rules.bonuses.keys()].filter((name) => values[`with.${name}`]),
  uncertain: Boolean(values.uncertain),
});

export const DamageField = ({ form }: Pick<FieldsProps, 'form'>) => (
  <>
    <Text form={form} name="damage" label="Damage this round" hint="10, or 4, 1d6" />
    <Echo of={() => damageEcho(form.values.damage)} />
  </>
);

export const UPSETS = { failedSave: 'Failed a saving throw', incapacitated: 'Cannot speak or move' };

export const UpsetFields = ({ form, counts }: Pick<FieldsProps, 'form' | 'counts'>) => (
  <>
    {Object.entries(UPSETS).map(
      ([name, label]) => counts?.has(name) !== false && <Tick key={name} form={form} name={name} label={label} />,
    )}
  </>
);

export const upsetInput = (values: Values) => ({
  incapacitated: Boolean(values.incapacitated),
  failedSave: Boolean(values.failedSave),
});

export const roundInput = (values: Values): RoundInput => ({
  ...upsetInput(values),
  ...answered(values, ['damage']),
  delayed: Boolean(values.delayed),
});
