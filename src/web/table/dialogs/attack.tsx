import { namesWords } from '../../../index.ts';
import { dialog } from '../../parts/dialog.tsx';
import { Tick, useValues } from '../../parts/form.tsx';
import { Stepper } from '../../parts/stepper.tsx';
import { Switch } from '../../parts/switch.tsx';
import { type Command, takeStep } from '../../state/actions.tsx';
import { attempt } from '../../state/attempt.ts';
import { now } from '../now.ts';
import { Picker } from '../picker.tsx';
import { type Plan, useAttackers } from '../use-attackers.tsx';

function Attack({ first, close }: { first: Plan; close: () => void }) {
  const { who, how, attack, foes, friends, sleepers } = useAttackers(first);
  const form = useValues({ deed: 'attack' });
  const { deed = '', bonus, missile } = form.values;
  const { name } = attack;
  function commandFor(target: string[] | null): Command {
    if (!target || deed === 'engage') return { type: 'engage', name, target };
    if (deed === 'slay') return { type: 'attack', name, target, slay: true };
    return { ...attack, target, bonus: bonus?.trim() || undefined, missile: Boolean(missile) || undefined };
  }
  const aim = (target: string[] | null) => attempt(() => takeStep(commandFor(target)).then(close));
  return (
    <div class="parts">
      {who}
      <Switch
        label="When"
        value={deed}
        onChoose={(deed) => form.set({ deed })}
        choices={[
          ['attack', 'Attack now'],
          ['engage', 'Only take aim'],
          ...(sleepers.length > 0 ? [['slay', 'Slay'] as const] : []),
        ]}
      />
      {deed === 'attack' && how && <div class="actions">{how}</div>}
      {deed === 'attack' && (
        <div class="fields">
          <Stepper form={form} name="bonus" label="Bonus to hit" usual={0} />
          <Tick form={form} name="missile" label="As a missile" />
        </div>
      )}
      {deed === 'engage' && <p class="fine">Nothing is rolled. A caster's odds allow for all who aim at them.</p>}
      <p>
        <b>{namesWords(name)}</b>, on whom?
      </p>
      <Picker label="Target" names={deed === 'slay' ? sleepers : foes} onPick={aim} />
      <details open={foes.length === 0}>
        <summary>One of their own side</summary>
        <Picker label="Target on their own side" names={friends} onPick={aim} />
      </details>
      {now.value.combatants.some((each) => each.target && name.includes(each.name)) && (
        <button type="button" onClick={() => aim(null)}>
          Break off
        </button>
      )}
    </div>
  );
}

export const showAttack = (first: Plan) => dialog('Attack', (close) => <Attack first={first} close={close} />);
