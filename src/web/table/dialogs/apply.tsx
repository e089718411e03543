import { useState } from 'preact/hooks';
import { capitalized } from '../../../base/text.ts';
import { applyChoices, landingWords, namesWords, worthOfApplying } from '../../../index.ts';
import { dialog } from '../../parts/dialog.tsx';
import { Form, useValues } from '../../parts/form.tsx';
import { Stepper } from '../../parts/stepper.tsx';
import { Switch } from '../../parts/switch.tsx';
import { useLoaded } from '../../parts/use-loaded.ts';
import { does, takeStep } from '../../state/actions.tsx';
import { campaign } from '../../state/campaign.ts';
import { Picker, Ticks, toggled } from '../picker.tsx';
import { closing } from './menu.tsx';
import { worthLine } from './worth.ts';

/** A name for each missile. A new target has them dealt afresh. An old one takes another's spare or, with none, is let off. */
function aimed(shares: readonly string[], picked: readonly string[], missiles: number): string[] {
  const [name = ''] = picked;
  const spare = shares.findLastIndex((each, i) => each !== name && shares.indexOf(each) < i);
  if (picked.length === 1 && shares.includes(name) && spare >= 0) return shares.toSpliced(spare, 1, name);
  const names = toggled([...new Set(shares)], picked);
  const length = names.length && Math.max(names.length, missiles);
  return Array.from({ length }, (_, i) => names[i % names.length] as string);
}

const MOST_UNFIT = 2;

function Apply({ name, id, close }: { name: string; id: number; close: () => void }) {
  // The spell may leave the table before the dialog closes.
  const [table] = useState(campaign.peek());
  const [target, setTarget] = useState<string[]>([]);
  const [saved, setSaved] = useState<string[]>([]);
  const form = useValues({ saves: 'roll' });
  const use = form.values.use || undefined;
  const { effect, state, uses, met, allowsSave, mayAllowSave, targets } = applyChoices(table, {
    name,
    id,
    use,
    target,
  });
  const { missiles = 1 } = effect;
  const isSaid = allowsSave && form.values.saves === 'say';
  const saveBonus = (allowsSave && form.values.bonus?.trim()) || undefined;
  const landing = met
    .map(({ by, ...each }) => [met.length > 1 && namesWords(by), landingWords({ ...each, missiles: effect.missiles })])
    .map((parts) => parts.filter(Boolean).join(': '))
    .join('. ');
  const saves = isSaid
    ? { saved: target.filter((each) => saved.includes(each)), failed: target.filter((each) => !saved.includes(each)) }
    : { saveBonus };
  const worth = useLoaded(
    async () => (target.length > 0 ? worthOfApplying(table, { name, id, target, use }) : undefined),
    [target, use],
  );
  const unfit = targets.flatMap((each) => (each.unfit && target.includes(each.name) ? each.unfit : []));
  const leftOut = isSaid ? ['who saved'] : Number(saveBonus) ? ['the bonus to the saves'] : [];
  return (
    <Form
      action="Apply"
      onSubmit={() => takeStep({ type: 'apply', name, id, use, target, ...saves }).then(close)}
      also={
        state === 'offered' && (
          <button type="button" onClick={closing(close, does({ type: 'skip', what: 'apply', name, id }))}>
            On nobody
          </button>
        )
      }
    >
      <p class="fine">{effect.text}.</p>
      {uses.length > 0 && (
        <Switch
          label="Use"
          value={use ?? ''}
          onChoose={(use) => form.set({ use })}
          choices={[['', 'as it fits'], ...uses.map((each) => [each, each] as const)]}
        />
      )}
      <p>
        {landing && <b>{capitalized(landing)}. </b>}On whom?
        {missiles > 1 && <small> Tap a target again for a larger share.</small>}
      </p>
      <div data-repeats={missiles > 1 || undefined}>
        <Picker
          label="Targets"
          names={targets.map((each) => each.name)}
          chosen={target}
          onPick={(picked) => setTarget(aimed(target, picked, missiles))}
        />
      </div>
      <p class="foretold" aria-live="polite">
        <b>{worthLine(worth.value, leftOut)}</b> {worth.error} {unfit.slice(0, MOST_UNFIT).join(' ')}
        {unfit.length > MOST_UNFIT && ` And ${unfit.length - MOST_UNFIT} more.`}
      </p>
      {/* They keep their place when the chosen have no save, or the targets would move under the finger. */}
      {mayAllowSave && (
        <fieldset class="saving" aria-label="Saving throws" disabled={!allowsSave}>
          <Switch
            label="Saves"
            value={form.values.saves ?? ''}
            onChoose={(saves) => form.set({ saves })}
            choices={[
              ['roll', 'Roll the saves'],
              ['say', 'Say who saved'],
            ]}
          />
          {form.values.saves === 'say' ? (
            <Ticks bare label="Who saved" names={target} chosen={saved} onChange={setSaved} />
          ) : (
            <Stepper form={form} name="bonus" label="Bonus to the saves" usual={0} />
          )}
        </fieldset>
      )}
    </Form>
  );
}

export const showApply = (name: string, id: number) =>
  dialog(`${name}'s ${applyChoices(campaign.value, { name, id }).spell}`, (close) => (
    <Apply name={name} id={id} close={close} />
  ));
