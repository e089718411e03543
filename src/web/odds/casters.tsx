import { formatArmour } from '../../base/armour.ts';
import { castersOf } from '../../campaign/magic.ts';
import { type Caster, casterInputs } from '../../index.ts';
import type { Bound, Values } from '../parts/form.tsx';
import { counterField } from '../parts/own-fields.tsx';
import { campaign, rules } from '../state/campaign.ts';

/** So many fit in two rows on a phone. The rest are in a list. */
const MOST_BUTTONS = 5;

/** What belongs to the question, not to whoever is casting. */
const KEPT = ['open', 'versus', 'fractions', 'attacks', 'rounds', 'initiative', 'attempts', 'rows', 'columns', 'show'];

function valuesOf(who: string): Values {
  const inputs = casterInputs(campaign.value, who);
  const { caster, casting, set, counters, attackers, attacks, notCounted, spells, day, slots, ac } = inputs;
  const { with: bonuses, ...spell } = casting;
  const usualLevel = rules.value.of(caster.class).catalogue.find(spell.spell ?? '')?.level;
  const all = {
    ...caster,
    incapacitated: inputs.incapacitated,
    ...spell,
    ac: ac === null ? '' : formatArmour(ac),
    spellLevel: spell.spellLevel === usualLevel ? '' : spell.spellLevel,
    ...Object.fromEntries([
      ...Object.entries(set).map(([name, value]) => [`set.${name}`, value]),
      ...counters.map(({ name, of, value }) => [counterField(name, of), value]),
      ...bonuses.map((name) => [`with.${name}`, true]),
    ]),
    spells: spells.join(', '),
    day: day.join(', '),
    slots: slots?.join(', '),
    ...(attackers.length > 0 && { attacks }),
    notCounted: notCounted.join('; '),
  };
  return Object.fromEntries(
    Object.entries(all).map(([name, value]) => [
      name,
      value === true ? 'yes' : value === false ? '' : String(value ?? ''),
    ]),
  );
}

/** A tap on a caster of the table puts them in the form, in place of whoever was there. */
export function Casters({ form }: { form: Bound }) {
  const { table } = campaign.value;
  const casters = castersOf(table);
  if (casters.length === 0) return null;
  function fill(caster: Caster | undefined) {
    const blank = Object.keys(form.values).flatMap((name) => (KEPT.includes(name) ? [] : [[name, '']]));
    if (caster) form.set({ ...Object.fromEntries(blank), ...valuesOf(caster.name) });
  }
  const rest = casters.slice(MOST_BUTTONS);
  return (
    <fieldset class="picks casters" aria-label="Fill in a caster from the table">
      <span class="fine" aria-hidden="true">
        For
      </span>
      {casters.slice(0, MOST_BUTTONS).map((caster) => (
        <button key={caster.id} type="button" dir="auto" onClick={() => fill(caster)}>
          {caster.name}
        </button>
      ))}
      {rest.length > 0 && (
        <select
          aria-label="Another caster"
          value=""
          onInput={({ currentTarget }) => fill(rest[currentTarget.selectedIndex - 1])}
        >
          <option value="">Others…</option>
          {rest.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      )}
    </fieldset>
  );
}
