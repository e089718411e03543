import { orError } from '../../../base/errors.ts';
import { NUMBERS } from '../../../base/values.ts';
// Not `act`, which would load the checker of rule files.
import { amend } from '../../../campaign/amend/amend.ts';
import {
  type AmendInput,
  type Campaign,
  type Correctable,
  eventLine,
  hpNowLines,
  namesWords,
  previewAmend,
  previewLines,
} from '../../../index.ts';
import { dialog, tell } from '../../parts/dialog.tsx';
import { Form, useValues } from '../../parts/form.tsx';
import { NumberStepper } from '../../parts/stepper.tsx';
import { Switch } from '../../parts/switch.tsx';
import { takeStepWith } from '../../state/actions.tsx';
import { campaign } from '../../state/campaign.ts';

/** Where a later step could no longer happen, this looks past it, so that all that would be lost is seen at once. */
function foresee(now: Campaign, input: AmendInput): { lines: string[]; force?: boolean; isDue?: boolean } {
  const preview = orError(() => previewAmend(now, input));
  if (preview instanceof Error) return { lines: [preview.message] };
  if (preview.blocked) return { ...foresee(now, { ...input, force: true }), force: true };
  return { lines: previewLines(preview), isDue: preview.due !== undefined };
}

const whose = ({ spell, names, wrong }: Correctable) =>
  spell ? `${spell}'s total, ${wrong.was}` : wrong.alone ? `Only ${names[0]}` : `${namesWords(names)}, ${wrong.was}`;

function Correct({ line, numbers, close }: { line: string; numbers: readonly Correctable[]; close: () => void }) {
  const form = useValues({ which: '0', amount: `${numbers[0]?.wrong.was}` });
  const { which = '0', amount = '' } = form.values;
  const { wrong } = numbers[Number(which)] as Correctable;
  const now = campaign.value;
  const command = { type: 'amend', ...wrong, amount } as const;
  const isSame = amount.trim() === `${wrong.was}`;
  const { lines = [], force, isDue } = isSame || !amount ? {} : foresee(now, command);

  async function correct() {
    if (isSame) return close();
    await takeStepWith(amend, { ...command, force });
    close();
    const after = campaign.value;
    // What hung on new dice could not be shown beforehand.
    if (isDue)
      tell('Corrected', [...(after.history.at(-1)?.events.map(eventLine) ?? []), ...hpNowLines(now, after)].join('\n'));
  }
  return (
    <div class="manage">
      <Form action={force ? 'Correct it anyway' : 'Correct it'} onSubmit={correct}>
        <p>{line}</p>
        {numbers.length > 1 && (
          <Switch
            label="What was wrong"
            choices={numbers.map((each, i) => [`${i}`, whose(each)])}
            value={which}
            onChoose={(chosen) => form.set({ which: chosen, amount: `${numbers[Number(chosen)]?.wrong.was}` })}
          />
        )}
        <div class="foreseen" aria-live="polite">
          {lines.length === 0 && <p class="fine">Later steps keep their dice. What would change shows here first.</p>}
          {lines.map((each) => (
            <p key={each}>{each}</p>
          ))}
        </div>
        <div class="big">
          <NumberStepper form={form} name="amount" label="The right number" limits={NUMBERS.damage} />
        </div>
      </Form>
    </div>
  );
}

export const showCorrect = (line: string, numbers: readonly Correctable[]) =>
  dialog(`Correct step ${numbers[0]?.wrong.step}`, (close) => <Correct line={line} numbers={numbers} close={close} />);
