import { applyPlayCommand } from '../../../campaign/play-commands.ts';
import { beforeLastRoll, eventLine, type Step, type TurnResult } from '../../../index.ts';
import { dialog } from '../../parts/dialog.tsx';
import { Result } from '../../parts/verdict.tsx';
import { takeStepWith } from '../../state/actions.tsx';
import { attempt } from '../../state/attempt.ts';
import { campaign } from '../../state/campaign.ts';
import { diceMode } from '../../state/preferences.ts';
import { closing } from './menu.tsx';

export const showResult = (name: string, result: TurnResult) =>
  dialog(`${name}'s turn`, () => <Result result={result} caster={name} />);

/** The last key of a step ends it, so that one is stepped back from here. The other dice stay. */
function StepBack({ close }: { close: () => void }) {
  const seen = campaign.value;
  const before = diceMode.value === 'real' && beforeLastRoll(seen);
  if (!before) return null;
  const again = () =>
    takeStepWith((now, command, options) => {
      if (now.table !== seen.table) throw new Error('Another step has been taken since.');
      return applyPlayCommand(before.campaign, command, { ...options, answers: before.answers });
    }, before.command);
  return (
    <button type="button" onClick={closing(close, () => attempt(again))}>
      Step back one roll
    </button>
  );
}

export const showStep = ({ events }: Step) =>
  dialog('The last step', (close) => (
    <>
      <StepBack close={close} />
      <ol class="happened">
        {events.map((event, index) => (
          <li key={`${index} ${event.type}`}>
            {event.type === 'turn' ? (
              <>
                <h3 dir="auto">{event.name}</h3>
                <Result result={event.result} caster={event.name} />
              </>
            ) : (
              eventLine(event)
            )}
          </li>
        ))}
      </ol>
    </>
  ));
