import { useState } from 'preact/hooks';
import {
  type CorrectedStep,
  correctable,
  fightNumbers,
  type LogEntry,
  logSections,
  retold,
  type Step,
} from '../../../index.ts';
import { dialog } from '../../parts/dialog.tsx';
import { download } from '../../parts/files.ts';
import { attempt } from '../../state/attempt.ts';
import { campaign, open } from '../../state/campaign.ts';
import { showCorrect } from './correct.tsx';
import '../../styles/manage.css';

/** In steps. */
const PAGE = 40;

async function downloadLog() {
  const { formatLog } = await import('../../../formats/markdown.ts');
  download(`${open.value.name} log.md`, formatLog(campaign.value), 'text/markdown');
}

async function downloadPlayersLog() {
  const { formatPlayersLog } = await import('../../../formats/players-log.ts');
  download(`${open.value.name} log for players.md`, formatPlayersLog(campaign.value), 'text/markdown');
}

interface EntryProps {
  readonly entry: LogEntry;
  readonly leads: boolean;
  /** Undefined for a correction, whose own numbers are not there to correct. */
  readonly step: (CorrectedStep & { readonly isRevised: boolean }) | undefined;
}

function Entry({ entry: { line, details, event, step: number }, leads, step }: EntryProps) {
  const numbers = step ? correctable(step, event) : [];
  const own = numbers.at(-1)?.wrong;
  return (
    <li class={leads ? 'leads' : undefined}>
      <small>{leads && number}</small>
      <div>
        {leads && step?.isRevised && <em>As corrected: </em>}
        {line}
        {details.map((detail) => (
          <p key={detail} class="sum">
            {detail}
          </p>
        ))}
      </div>
      {own && (
        <button
          type="button"
          aria-label={`Correct ${own.name}'s ${own.was} in step ${number}`}
          onClick={() => showCorrect(line, numbers)}
        >
          Correct…
        </button>
      )}
    </li>
  );
}

/** The last of the steps from `first` up to `end`, as corrections have left them, and more on request. It opens at its foot. */
function Pages({ history, first, end }: { history: readonly Step[]; first: number; end: number }) {
  const [shown, setShown] = useState(PAGE);
  const from = Math.max(first, end - shown);
  const standing = retold(history, from);
  const told = history.slice(0, end).map((step, i) => {
    const events = standing.get(i + 1)?.events ?? step.events;
    return events === step.events ? step : { ...step, events };
  });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="pages" aria-label="Steps" tabIndex={0}>
      <div>
        {from > first && (
          <button type="button" onClick={() => setShown(shown + 2 * PAGE)}>
            Show earlier steps
          </button>
        )}
        {end === 0 && <p>Nothing has happened yet.</p>}
        {logSections(told, from).map(({ title, entries }) => (
          <section key={entries.at(-1)?.step} class="log">
            <h3>{title}</h3>
            <ol>
              {entries.map((entry, i) => (
                <Entry
                  key={entries.length - i}
                  entry={entry}
                  leads={entry.step !== entries[i - 1]?.step}
                  step={standing.get(entry.step)}
                />
              ))}
            </ol>
          </section>
        ))}
        {history.slice(from).some(({ revised }) => revised) && (
          <p class="fine">
            Where a correction has moved someone's hit points, their later lines leave out how many are left, and give
            healing as offered.
          </p>
        )}
      </div>
    </section>
  );
}

function Log() {
  const { history } = campaign.value;
  const fights = fightNumbers(history);
  const [chosen, choose] = useState(0);
  const fight = chosen && fights.includes(chosen) ? chosen : 0;
  const [first, end] = fight ? [fights.indexOf(fight), fights.lastIndexOf(fight) + 1] : [0, history.length];
  return (
    <div class="manage">
      <div class="row pair">
        <select aria-label="Show" value={fight} onChange={({ currentTarget }) => choose(Number(currentTarget.value))}>
          <option value={0}>Everything</option>
          {[...new Set(fights.filter(Boolean))].reverse().map((number) => (
            <option key={number} value={number}>
              Fight {number}
            </option>
          ))}
        </select>
        <button type="button" onClick={() => attempt(downloadLog)}>
          Save as Markdown
        </button>
      </div>
      <Pages key={fight} history={history} first={first} end={end} />
      <button type="button" onClick={() => attempt(downloadPlayersLog)}>
        Save as the players saw it
      </button>
    </div>
  );
}

export const showLog = () => dialog('The log', () => <Log />);
