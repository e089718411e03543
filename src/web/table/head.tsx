import { briefly, momentWords, type RunningStatus, runningWords, timeWords } from '../../index.ts';
import { CampaignName } from '../parts/campaign-name.tsx';
import { diceMode } from '../state/preferences.ts';
import { showTableMenu } from './dialogs/table-menu.tsx';
import { showRunning } from './dialogs/time.tsx';
import { showLog } from './manage/index.ts';
import { now } from './now.ts';

const Running = ({ of }: { of: RunningStatus }) => (
  <button type="button" aria-label={runningWords(of)} onClick={() => showRunning(of)}>
    <b dir="auto">{of.spell}</b> {of.caster && <small dir="auto">{of.caster}</small>}{' '}
    {of.roundsLeft !== null && <small class="left">{briefly(of.roundsLeft)}</small>}
  </button>
);

export const Head = () => (
  <>
    <div class="head">
      <div class="title">
        <h2>{timeWords(now.value)}</h2>
        <p>{momentWords(now.value)}</p>
        <CampaignName />
      </div>
      <label class="tick">
        <input
          type="checkbox"
          checked={diceMode.value === 'real'}
          onChange={({ currentTarget }) => diceMode.set(currentTarget.checked ? 'real' : 'auto')}
        />
        Real dice
      </label>
      <button type="button" onClick={showLog}>
        Log
      </button>
      <button type="button" onClick={showTableMenu}>
        More
      </button>
    </div>
    <section class="running" aria-label="Running spells">
      {now.value.running.map((each) => (
        <Running key={each.id} of={each} />
      ))}
    </section>
  </>
);
