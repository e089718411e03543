import { CampaignName } from '../parts/campaign-name.tsx';
import { attempt } from '../state/attempt.ts';
import { campaign } from '../state/campaign.ts';
import { addCombatants, showRooms } from './manage/index.ts';

const trySample = () =>
  attempt(async () => {
    const [{ takeStepWith }, sample] = await Promise.all([import('../state/actions.tsx'), import('./sample.ts')]);
    await takeStepWith(sample.applySample, sample.SAMPLE);
  });

export const Welcome = () => (
  <>
    <div class="campaign-line">
      <CampaignName />
    </div>
    <section class="welcome">
      <h2>Will the spell go off?</h2>
      <p>
        Every spell is a roll of two dice, and a caster who is hit may yet hold on. This page does the sums, remembers
        who is casting what, and works with no signal.
      </p>
      <div class="menu">
        <button type="button" class="primary" onClick={trySample}>
          Try a sample party
        </button>
        <button type="button" onClick={addCombatants}>
          Add your first caster
        </button>
        <a class="button" href="#files">
          Import a party
        </a>
        <button type="button" onClick={showRooms}>
          {campaign.value.table.encounters.length > 0 ? 'The rooms that wait' : "Paste an adventure's rooms"}
        </button>
      </div>
      <p class="fine">
        The casting roll is Jeff Rients's. Combat Casting is a BECMI house rule whose author we do not know. Nothing
        leaves this device until you invite players.
      </p>
    </section>
  </>
);
