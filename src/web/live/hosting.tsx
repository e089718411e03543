import { computed, effect, signal } from '@preact/signals';
import { same } from '../../campaign/history.ts';
import { type Step, stepLine } from '../../index.ts';
import { askReferee } from '../state/actions.tsx';
import { announcement } from '../state/announcement.ts';
import { open, update } from '../state/campaign.ts';
import { players } from '../state/players.ts';
import { diceMode } from '../state/preferences.ts';
import type { Desk } from './desk.ts';
import type { Game } from './game.ts';
import { hostTable } from './host.ts';
import { type Hosted, keptTable, newTable } from './hosted.ts';
import { inThisBrowser, tableKeptAs } from './kept.ts';
import { showPanel } from './panel.tsx';
import { steadyScreen } from './steady.ts';
import { Strip } from './strip.tsx';
import './live.css';

const desk = signal<Desk>();
let closing = new AbortController();
/** By likeness, since Undo and Redo copy a step. */
const playersSteps: Step[] = [];
const STEPS_KEPT = 100;

function gameOf(id: string): Game {
  let last = open.peek().campaign;
  return {
    // Another campaign must never be shown to this one's players, even for a moment.
    campaign: computed(() => (last = open.value.id === id ? open.value.campaign : last)),
    change: (step) =>
      update(({ id: now, campaign: before }) => {
        if (now !== id) throw new Error('Another campaign is open.');
        const campaign = step(before);
        const taken = campaign.history.at(-1);
        if (taken && campaign !== before) {
          if (playersSteps.push(taken) > STEPS_KEPT) playersSteps.shift();
          announcement.value = stepLine(taken);
        }
        return { campaign };
      }),
    usesRealDice: () => diceMode.value === 'real',
    ask: askReferee,
    steady: steadyScreen(closing.signal),
  };
}

function close(): void {
  closing.abort();
  closing = new AbortController();
  desk.value = undefined;
  players.value = undefined;
}

function begin(table: Hosted): void {
  close();
  const { id } = open.peek();
  const host = hostTable(location.href, table, gameOf(id));
  const { signal: until } = closing;
  let isEnded = false;

  function stop() {
    isEnded = true;
    close();
    inThisBrowser.removeItem(tableKeptAs(id));
    host.end();
  }
  const hostHere = () => {
    const latest = keptTable(id);
    if (latest) begin(latest);
    else close();
  };
  const moveTo = (relay: string | undefined) => {
    stop();
    begin(newTable(relay));
  };
  const now = { host, hostHere, moveTo, stop };

  const kept = () => inThisBrowser.getItem(tableKeptAs(id));
  let known = kept();
  // While this tab slept, another may have ended a seat.
  host.line.socket.on('connect', () => kept() === known || hostHere());

  const stops = [
    // Until a relay has been reached nobody has a link, and there is nothing to keep.
    effect(() => {
      const table = JSON.stringify(host.hosted.value);
      if (!host.hosting.value || kept() !== known) return;
      inThisBrowser.setItem(tableKeptAs(id), table);
      known = kept();
    }),
    open.subscribe((stored) => stored.id === id || close()),
  ];
  until.addEventListener('abort', () => {
    for (const each of stops) each();
    if (!isEnded) host.close();
  });
  // The tab that the referee is looking at hosts.
  document.addEventListener('visibilitychange', () => !document.hidden && host.isReplaced.value && hostHere(), {
    signal: until,
  });

  desk.value = now;
  players.value = {
    Strip: () => <Strip desk={now} onMore={invite} />,
    share: host.share,
    took: ({ events }) => playersSteps.some((step) => same(step.events, events)),
  };
}

/** Carries on hosting the open campaign, if it was being hosted. */
export function resume(): void {
  const kept = keptTable(open.peek().id);
  if (kept && !desk.peek()) begin(kept);
}

export async function invite(): Promise<void> {
  resume();
  if (!desk.peek()) begin(newTable());
  await showPanel(desk);
  if (!desk.peek()?.host.hosting.peek() && !keptTable(open.peek().id)) close();
}
