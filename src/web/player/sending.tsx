import { signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { PlayerCommand } from '../../index.ts';
import type { Seated } from '../live/admission.ts';
import type { Joined, Sent } from '../live/join.ts';

/** The last command in words, and the time on the game's clock when it was sent. */
const last = signal<{ readonly words: string; readonly type: string; readonly clock: number } | undefined>(undefined);

export type Send = (words: string, command: PlayerCommand) => Promise<Sent>;

export const sender =
  (table: Joined, { view }: Seated): Send =>
  (words, command) => {
    last.value = { words, type: command.type, clock: view.clock };
    return table.send(command);
  };

/** For a form, which shows a refusal beside the answers that led to it. */
export async function unlessRefused(sending: Promise<Sent>): Promise<void> {
  const { state, why } = await sending;
  if (state === 'refused') throw new Error(why);
}

const isOpen = ({ state }: Sent) => state === 'sending' || state === 'offered' || state === 'asking';

/** After a reload, one that is still open is known only to the referee. */
export const underWay = (table: Joined, { receipts }: Seated): Sent | undefined =>
  [table.sent.value, receipts.at(-1)].find((each) => each && isOpen(each));

const STATES: Readonly<Record<Sent['state'], readonly [tone: string, words: string]>> = {
  sending: ['plain', 'Sending…'],
  offered: ['wait', 'Waiting for the referee to accept.'],
  asking: ['wait', 'Waiting for an answer.'],
  done: ['good', 'Done.'],
  refused: ['bad', 'Refused.'],
  unconfirmed: ['bad', 'Unconfirmed: it may not have gone through.'],
};

/** A casting roll has its own place on the page. What came of these would be far down it. */
const TOLD_HERE = ['attack', 'apply', 'turn-undead'];

/** What became of the last command. */
export function Receipt({ table, seat }: { table: Joined; seat: Seated }) {
  const { id, state } = table.sent.value ?? {};
  const { clock, recent, latest } = seat.view;
  // Once the line that told of it is gone, it has been undone, or is long past.
  const [told, lines] = useMemo(() => (state === 'done' ? [recent.at(-1), latest] : []), [id, state]);
  const isOld = (state !== 'unconfirmed' && last.value?.clock !== clock) || (told && !recent.includes(told));
  const sent = underWay(table, seat) ?? (isOld ? undefined : table.sent.value);
  const [tone, words] = sent && !seat.asked ? STATES[sent.state] : [];
  const result = sent?.state === 'done' && TOLD_HERE.includes(last.value?.type ?? '') && lines?.join(' ');
  return (
    <div class={`receipt ${tone ?? ''}`}>
      <p role="status">
        {words && last.value && `${last.value.words}: `}
        <b>{words}</b> {words && (sent?.why ?? result)}
      </p>
      {sent?.state === 'offered' && (
        <button type="button" disabled={table.contact.value !== 'live'} onClick={() => table.withdraw(sent.id)}>
          Take it back
        </button>
      )}
    </div>
  );
}
