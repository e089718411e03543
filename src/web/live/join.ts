import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { COMMAND_MS, LIMITS } from '../../relay/limits.ts';
import type { Request } from '../../relay/protocol.ts';
import { type Admission, type Receipt, readAdmission } from './admission.ts';
import { newKey, readInvitation } from './invitation.ts';
import { inThisBrowser, type Keeper } from './kept.ts';
import { openLine } from './line.ts';

/** By then a referee whose line had died has redialled. A command that arrives twice counts once. */
const AGAIN_MS = 3000;

export const CANNOT_SHOW = 'This page cannot show what it was sent. Reload it, and ask the referee to reload theirs.';
const UNREADABLE: Admission = { state: 'invited', party: [], problem: CANNOT_SHOW };

type Command = Extract<Request, { type: 'command' }>['command'];

/** An `unconfirmed` command may yet turn out to be done or refused. */
export type Sent = Omit<Receipt, 'state'> & { readonly state: Receipt['state'] | 'sending' | 'unconfirmed' };

/** A player's end of a table. */
export interface Joined {
  /** `away` is the referee's absence, and `offline` the relay's. Either mends itself. */
  readonly contact: ReadonlySignal<'connecting' | 'live' | 'away' | 'offline'>;
  /** Why the relay turns this page away, if it does. */
  readonly refusal: ReadonlySignal<string>;
  /** The last that the referee sent, even before a reload. */
  readonly admission: ReadonlySignal<Admission | undefined>;
  /** The last command from this page. */
  readonly sent: ReadonlySignal<Sent | undefined>;
  /** Asks for these of the party, or with none to watch. */
  sit(names: readonly string[]): void;
  /** Resolves once it is no longer `sending`, which is within five seconds. */
  send(command: Command): Promise<Sent>;
  /** Takes back a command that is `offered`, or `asking` for its first roll. */
  withdraw(id: string): void;
  /** Answers `admission.asked`. Null has the dice rolled. */
  answer(id: string, answer: string | null): void;
  close(): void;
}

/** Nothing, if the link holds no invitation. */
export function joinTable(link: string, keeper: Keeper = inThisBrowser): Joined | undefined {
  const invited = readInvitation(link);
  if (!invited) return undefined;
  const { table, invitation, relay } = invited;
  // Filed under the relay too, so that a link which names another relay is never given this one's key.
  const name = `seat.${table}${relay ?? ''}`;
  const key = keeper.getItem(name) ?? newKey();
  keeper.setItem(name, key);
  const line = openLine(relay ?? link, { role: 'player', key, table, invitation });
  const { socket } = line;

  const admission = signal(readAdmission(keeper.getItem(`${name}.last`)));
  const referee = signal<'connecting' | 'live' | 'away'>('connecting');
  const contact = computed(() => (line.state.value === 'down' ? 'offline' : referee.value));
  const sent = signal<Sent>();
  const unanswered = new Map<string, { request: Request; settle(as: Sent): void }>();

  function say(request: Request) {
    if (contact.value === 'live') socket.emit('say', JSON.stringify(request));
  }

  function show(news: Sent) {
    if (sent.value?.id === news.id) sent.value = news;
    unanswered.get(news.id)?.settle(news);
    unanswered.delete(news.id);
  }

  socket.on('disconnect', () => {
    referee.value = 'connecting';
  });
  socket.on('away', () => {
    referee.value = 'away';
  });
  socket.on('told', (text) => {
    const now = readAdmission(text) ?? UNREADABLE;
    const isBack = referee.value !== 'live';
    batch(() => {
      admission.value = now;
      referee.value = 'live';
      if (now.state === 'seated') now.receipts.forEach(show);
    });
    if (now.state === 'seated') keeper.setItem(`${name}.last`, text);
    else keeper.removeItem(`${name}.last`);
    if (now.state === 'ended') line.close();
    else if (isBack) for (const { request } of unanswered.values()) say(request);
  });

  function whyNot(request: Request): string | undefined {
    if (admission.value?.state !== 'seated') return 'You have no seat at this table.';
    if (contact.value === 'away') return 'The referee is away, so nothing was sent.';
    if (contact.value !== 'live') return 'There is no connection, so nothing was sent.';
    if (JSON.stringify(request).length > LIMITS.player.size)
      return `That is too long to send: the limit is ${LIMITS.player.size} characters.`;
    return undefined;
  }

  const send = (command: Command) =>
    new Promise<Sent>((settle) => {
      const id = newKey();
      const request: Request = { type: 'command', id, command };
      const why = whyNot(request);
      sent.value = { id, state: 'sending' };
      unanswered.set(id, { request, settle });
      if (why) return show({ id, state: 'refused', why });
      say(request);
      setTimeout(() => unanswered.has(id) && say(request), AGAIN_MS);
      setTimeout(() => unanswered.has(id) && show({ id, state: 'unconfirmed' }), COMMAND_MS);
    });

  return {
    contact,
    refusal: line.refusal,
    admission,
    sent,
    sit: (names) => say({ type: 'sit', names: [...names] }),
    send,
    withdraw: (id) => say({ type: 'withdraw', id }),
    answer: (id, answer) => say({ type: 'answer', id, answer }),
    close: line.close,
  };
}
