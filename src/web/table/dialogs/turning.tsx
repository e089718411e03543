import { useState } from 'preact/hooks';
import { percent, turningOdds } from '../../../index.ts';
import { dialog } from '../../parts/dialog.tsx';
import { Form } from '../../parts/form.tsx';
import { does, takeStep } from '../../state/actions.tsx';
import { campaign } from '../../state/campaign.ts';
import { besides, offers } from '../now.ts';
import { Ticks } from '../picker.tsx';
import { closing } from './menu.tsx';
import { worthLine } from './worth.ts';

function Turning({ name, undead, close }: { name: string; undead: readonly string[]; close: () => void }) {
  const [target, setTarget] = useState(undead);
  const odds = target.length > 0 ? turningOdds(campaign.value, { name, target }) : undefined;
  return (
    <Form
      action="Turn them now"
      onSubmit={() => takeStep({ type: 'turn-undead', name, target }).then(close)}
      also={
        // Acting now would pass over the other casters' spells, and the initiative.
        offers.value.some(({ what }) => what === 'initiative') && (
          <button type="button" onClick={closing(close, does({ type: 'skip', what: 'declare', name }))}>
            After initiative
          </button>
        )
      }
    >
      <Ticks label="Targets" names={undead} chosen={target} onChange={setTarget} />
      <p class="foretold" aria-live="polite">
        <b>{odds && `Works ${percent(odds.works)}. ${worthLine(odds)}`}</b>
      </p>
    </Form>
  );
}

export function showTurning(name: string) {
  const undead = besides.value.flatMap((each) =>
    each.what === 'turn-undead' && each.name === name ? each.targets : [],
  );
  return dialog(`${name} turns undead`, (close) => <Turning name={name} undead={undead} close={close} />);
}
