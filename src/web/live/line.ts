import { type ReadonlySignal, signal } from '@preact/signals';
import { io, type Socket } from 'socket.io-client';
import type { FromRelay, Greeting, ToRelay } from '../../relay/protocol.ts';

// A phone drops a connection and tells nobody, so a line that has been quiet is tried, and redialled if it is dead.
const QUIET_MS = 1200;
const LEAST_PATIENCE_MS = 1000;
const AFTER_REFUSAL_MS = 3000;
const EAGER_ATTEMPTS = 80;

export interface Line {
  readonly socket: Socket<FromRelay, ToRelay>;
  /** `down` goes on dialling. */
  readonly state: ReadonlySignal<'dialling' | 'up' | 'down'>;
  /** Why the relay turned this page away, until it lets it back. */
  readonly refusal: ReadonlySignal<string>;
  /** The relay's clock, or nothing if the line is dead. */
  time(withinMs?: number): Promise<number | undefined>;
  close(): void;
}

/** `address` is a page or a folder that the relay serves. */
export function openLine(address: string, greeting: Greeting): Line {
  const { origin, pathname } = new URL('relay/', address);
  const socket: Line['socket'] = io(origin, {
    path: pathname,
    auth: greeting,
    transports: ['websocket'],
    forceNew: true,
    timeout: 5000,
    reconnectionDelay: 100,
  });
  const state = signal<Line['state']['value']>('dialling');
  const refusal = signal('');
  const closing = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let dialled = Date.now();
  let patience = LEAST_PATIENCE_MS;

  function after(ms: number, work: () => unknown) {
    clearTimeout(timer);
    if (!closing.signal.aborted) timer = setTimeout(work, ms);
  }

  function redial() {
    dialled = Date.now();
    if (!closing.signal.aborted) socket.disconnect().connect();
  }

  const listen = () => after(QUIET_MS, check);

  async function time(withinMs = patience) {
    if (!socket.connected) return undefined;
    return socket
      .timeout(withinMs)
      .emitWithAck('time')
      .catch(() => undefined);
  }

  async function check() {
    const { id } = socket;
    const isAlive = (await time()) !== undefined;
    if (socket.id !== id) return;
    if (isAlive) listen();
    else redial();
  }

  function turnedAway(why: unknown) {
    refusal.value = typeof why === 'string' ? why : 'The relay turned this page away.';
    after(AFTER_REFUSAL_MS, redial);
  }

  socket.io.on('reconnect_attempt', (attempt) => {
    // A relay that restarts is soon back. An evening with no signal must not drain a battery.
    socket.io.reconnectionDelayMax(attempt < EAGER_ATTEMPTS ? 1500 : 15_000);
    dialled = Date.now();
  });
  socket.on('connect', () => {
    // A slow network is not a dead one.
    patience = Math.max(LEAST_PATIENCE_MS, Date.now() - dialled);
    refusal.value = '';
    state.value = 'up';
    listen();
  });
  socket.onAny(listen);
  socket.on('refused', turnedAway);
  socket.on('connect_error', ({ message }) => {
    state.value = 'down';
    if (!socket.active) turnedAway(message);
  });
  socket.on('disconnect', () => {
    // socket.io would send these on its return, however late.
    socket.sendBuffer = [];
    state.value = 'down';
  });

  const wake = () => document.hidden || check();
  if (typeof document !== 'undefined') {
    document.addEventListener('visibilitychange', wake, closing);
    addEventListener('pageshow', (event) => event.persisted && redial(), closing);
    addEventListener('online', wake, closing);
  }

  function close() {
    closing.abort();
    clearTimeout(timer);
    socket.disconnect();
  }
  return { socket, state, refusal, time, close };
}
