import { type RunningStatus, runningWords, spellsInHand, wordRounds } from '../../../index.ts';
import { dialog } from '../../parts/dialog.tsx';
import { Form, Text, useValues } from '../../parts/form.tsx';
import { does, takeStep } from '../../state/actions.tsx';
import { campaign } from '../../state/campaign.ts';
import { now } from '../now.ts';
import { showApply } from './apply.tsx';
import { Actions, closing } from './menu.tsx';

const SPANS = [
  '1 round',
  '1 minute',
  '1 dungeon turn',
  '2 dungeon turns',
  '3 dungeon turns',
  '1 hour',
  '4 hours',
  '1 day',
];
const LIGHTS = { Torch: '6 dungeon turns', Lantern: '24 dungeon turns' };

function Time({ close }: { close: () => void }) {
  const form = useValues({});
  return (
    <Form action="Let it pass" onSubmit={() => takeStep({ type: 'wait', time: form.values.time ?? '' }).then(close)}>
      <p class="fine">On the clock so far: {wordRounds(now.value.clock)}. A dungeon turn is 10 minutes.</p>
      <Actions layout="actions two" close={close} items={SPANS.map((time) => [time, does({ type: 'wait', time })])} />
      <Text form={form} name="time" label="Or any time" hint="5 turns, or 2 days" />
    </Form>
  );
}

export const showTime = () => dialog('Pass time', (close) => <Time close={close} />);

function Timer({ close }: { close: () => void }) {
  const form = useValues({});
  const { name = '', time } = form.values;
  return (
    <Form
      action="Start"
      onSubmit={() => takeStep({ type: 'timer', name, time: time?.trim() || undefined }).then(close)}
    >
      <Actions
        layout="actions two"
        close={close}
        items={Object.entries(LIGHTS).map(([name, time]) => [`${name}, ${time}`, does({ type: 'timer', name, time })])}
      />
      <div class="fields">
        <Text form={form} name="name" label="Or anything else" hint="Poison" />
        <Text form={form} name="time" label="Lasts" hint="until it is ended" />
      </div>
    </Form>
  );
}

export const showTimer = () => dialog('Add a timer', (close) => <Timer close={close} />);

export function showRunning(running: RunningStatus) {
  const { id, spell } = running;
  // A caster who has left can no longer be named.
  const caster = now.value.casters.find(({ name }) =>
    spellsInHand(campaign.value, name).some((each) => each.id === id),
  );
  return dialog(spell, (close) => (
    <>
      <p>{runningWords(running)}.</p>
      <div class="buttons">
        {caster && (
          <button type="button" onClick={closing(close, () => showApply(caster.name, id))}>
            Add targets…
          </button>
        )}
        <button type="button" class="primary" onClick={closing(close, does({ type: 'end-spell', id }))}>
          End it
        </button>
      </div>
    </>
  ));
}
