import { orError } from '../../../base/errors.ts';
import { capitalized } from '../../../base/text.ts';
import { castingOf } from '../../../campaign/scores.ts';
import {
  type CasterStatus,
  type Choice,
  casterNamed,
  casterOdds,
  notCountedLine,
  oddsAndRisks,
  reservesOf,
  type SpellInput,
  spellChoices,
} from '../../../index.ts';
import { BonusFields, SpellFields, spellInput } from '../../parts/casting-fields.tsx';
import { dialog } from '../../parts/dialog.tsx';
import { Form, useValues } from '../../parts/form.tsx';
import { choiceFields, OwnFields, setInput } from '../../parts/own-fields.tsx';
import { useLoaded } from '../../parts/use-loaded.ts';
import { takeStep } from '../../state/actions.tsx';
import { campaign, rules } from '../../state/campaign.ts';
import { now, spellCommand } from '../now.ts';
import { SpellButton } from '../spell-button.tsx';
import { worthLine } from './worth.ts';

const valuesOf = ({ spell, spellLevel, source }: Choice) => ({ spell, spellLevel: String(spellLevel), source });

/** A fault in the form is left for its button to report, but a number that the odds lack is said. */
async function oddsWith({ name, class: casterClass }: CasterStatus, { spell, ...rest }: SpellInput): Promise<string> {
  if (!spell && !rest.spellLevel) return '';
  const found = orError(() => casterOdds(campaign.value, { name, spells: spell, ...rest }));
  if (found instanceof Error) return found.where.caster ? found.message : '';
  const [odds] = found.advice;
  return odds
    ? `${oddsAndRisks(odds, rules.value.of(casterClass))}. ${notCountedLine(found.notCounted)} ${worthLine(odds.worth)}`
    : '';
}

function Declare({ caster, first, close }: { caster: CasterStatus; first?: Choice; close: () => void }) {
  const { name } = caster;
  const form = useValues(first ? valuesOf(first) : {});
  const own = rules.value.of(caster.class);
  const spell = spellInput(form.values, own);
  const casting = orError(() => castingOf(casterNamed(campaign.value.table.combatants, name), rules.value, spell));
  const fields = choiceFields(own, casting instanceof Error ? undefined : casting);
  const input = { ...spell, ...(fields.length > 0 && { set: setInput(form.values, fields) }) };
  const odds = useLoaded(() => oddsWith(caster, input), [JSON.stringify(input)]);
  const reserves = reservesOf(caster).join(', ');
  const choices = first ? [] : spellChoices(campaign.value, name);
  return (
    <Form
      action={now.value.mode === 'fighting' ? 'Declare' : 'Cast'}
      onSubmit={() => takeStep(spellCommand(name, input)).then(close)}
    >
      {choices.length > 0 && (
        <div class="spells">
          {choices.map((choice) => (
            <SpellButton
              key={`${choice.source} ${choice.spell}`}
              caster={caster}
              choice={choice}
              pressed={form.values.spell === choice.spell && form.values.source === choice.source}
              onClick={() => form.set(valuesOf(choice))}
            />
          ))}
        </div>
      )}
      {reserves && <p>{capitalized(reserves)}.</p>}
      <div class="fields">
        <OwnFields form={form} fields={fields} />
        <SpellFields form={form} rules={own} />
        <BonusFields form={form} rules={own} />
      </div>
      <p class="owed">
        <b>{odds.value}</b>
      </p>
    </Form>
  );
}

export function showDeclare(name: string, first?: Choice) {
  const caster = now.value.casters.find((each) => each.name === name);
  return caster && dialog(`${name} casts…`, (close) => <Declare caster={caster} first={first} close={close} />);
}
