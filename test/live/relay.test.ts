import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../../src/relay/limits.ts';
import { newKey } from '../../src/web/live/invitation.ts';
import { mangled, reshaped } from '../support/mangle.ts';
import { startRelay } from '../support/relay.ts';

const idOf = (key) => createHash('sha256').update(key).digest('hex').slice(0, 32);
const SIT = JSON.stringify({ type: 'sit', names: ['Mira'] });

/** A bare client. `next` gives each event of a name in turn, whenever it came. */
function dial(url, auth, options = {}) {
  const socket = io(url, { path: '/relay/', transports: ['websocket'], reconnection: false, auth, ...options });
  onTestFinished(() => void socket.close());
  const events = [];
  socket.onAny((...event) => events.push(event));
  for (const name of ['connect', 'disconnect']) socket.on(name, () => events.push([name]));
  socket.on('connect_error', ({ message }) => events.push(['refused', message]));
  const next = (name) =>
    vi.waitUntil(
      () => {
        const place = events.findIndex(([each]) => each === name);
        return place >= 0 && events.splice(place, 1)[0].slice(1);
      },
      { interval: 1, timeout: 10_000 },
    );
  return { socket, events, next };
}

async function playerAt(url, table, key = newKey()) {
  const player = dial(url, { role: 'player', key, table, invitation: newKey() });
  await player.next('connect');
  return { ...player, key, seat: idOf(key) };
}

async function tableAt(url) {
  const key = newKey();
  const referee = dial(url, { role: 'referee', key });
  const [{ table }] = await referee.next('hosting');
  const player = await playerAt(url, table);
  async function works() {
    player.socket.emit('say', SIT);
    expect(await referee.next('heard')).toEqual([player.seat, SIT, expect.any(Number)]);
    referee.socket.emit('tell', player.seat, '{}', false);
    expect(await player.next('told')).toEqual(['{}']);
  }
  return { key, table, referee, player, works };
}

function lower(limit, to) {
  const usual = LIMITS[limit];
  LIMITS[limit] = to;
  onTestFinished(() => void Object.assign(LIMITS, { [limit]: usual }));
}

test("a table's id is a hash of the referee's key, and knowing the id does not give the table", async () => {
  const { url } = await startRelay();
  const { key, table, referee, player, works } = await tableAt(url);
  expect(table).toBe(idOf(key));
  const other = dial(url, { role: 'referee', key: table });
  expect((await other.next('hosting'))[0].table).not.toBe(table);
  other.socket.emit('tell', player.seat, '"forged"', true);
  await other.socket.emitWithAck('time');
  await works();
  expect(JSON.stringify(referee.events)).not.toContain(player.key);
});

test('what is told to one seat reaches no other, and a player cannot speak as the referee', async () => {
  const { url } = await startRelay();
  const { table, player, works } = await tableAt(url);
  const other = await playerAt(url, table);
  await works();
  other.socket.emit('tell', player.seat, '"forged"', false);
  expect(await other.next('refused')).toEqual(['A player cannot send that message.']);
  expect(other.events.flat()).not.toContain('told');
  await works();
});

test('players hear that the referee is away, and a second tab takes the table from the first', async () => {
  const { url } = await startRelay();
  const { key, referee, player } = await tableAt(url);
  const second = dial(url, { role: 'referee', key });
  await referee.next('replaced');
  await referee.next('disconnect');
  expect((await second.next('present'))[0]).toMatchObject([{ seat: player.seat }]);
  await player.socket.emitWithAck('time');
  expect(player.events).toEqual([]);
  second.socket.close();
  await player.next('away');
});

test("the home network's addresses are given only to a page at the relay's own computer", async () => {
  const { url } = await startRelay({ addresses: ['http://home.test:8206/'] });
  const given = async (extraHeaders) =>
    (await dial(url, { role: 'referee', key: newKey() }, { extraHeaders }).next('hosting'))[0].addresses;
  expect(await given({ origin: 'http://localhost:8206' })).toEqual(['http://home.test:8206/']);
  expect(await given({ origin: 'https://elsewhere.test' })).toEqual([]);
  expect(await given({ origin: 'http://localhost', 'x-forwarded-for': '127.0.0.1' })).toEqual([]);
});

test('the relay answers under any path that a proxy leaves', async () => {
  const { url } = await startRelay();
  const referee = dial(url, { role: 'referee', key: newKey() }, { path: '/games/relay/dice/relay/' });
  expect(await referee.next('hosting')).toHaveLength(1);
});

const long = (length) => JSON.stringify({ type: 'sit', names: ['x'.repeat(length)] });
const times = (count, send) => (socket) => Array.from({ length: count }, () => send(socket));

test.each([
  ['player', 'too long', (socket) => socket.emit('say', long(5000)), /limit of 4096/],
  ['player', 'too fast', times(100, (socket) => socket.emit('say', SIT)), /20 messages a second/],
  ['player', 'too much', times(19, (socket) => socket.emit('say', long(4000))), /65536 characters a second/],
  ['player', 'not text', (socket) => socket.emit('say', Buffer.from(SIT)), /only text/],
  ['player', 'with a key too many', (socket) => socket.emit('say', '{"type":"sit","names":[],"seat":"1"}'), /knows/],
  ['referee', 'too long', (socket) => socket.emit('tell', newKey(), long(140_000), false), /limit of 131072/],
  ['referee', 'too fast', times(2000, (socket) => socket.emit('tell', newKey(), '', false)), /400 messages a second/],
])("a %s's message that is %s is refused, and another table plays on", async (role, _, send, why) => {
  const { url } = await startRelay();
  const [ours, theirs] = [await tableAt(url), await tableAt(url)];
  send(ours[role].socket);
  expect((await ours[role].next('refused'))[0]).toMatch(why);
  await ours[role].next('disconnect');
  await theirs.works();
});

test('a frame past every limit, or one that is no message, closes only its own connection', async () => {
  const { url } = await startRelay();
  const { table, works } = await tableAt(url);
  for (const frame of ['x'.repeat(1e6), `2["say",${'['.repeat(20_000)}${']'.repeat(20_000)}]`, '2[{}]', '9', '0']) {
    const player = await playerAt(url, table);
    player.socket.io.engine.write(frame);
    await player.next('disconnect');
  }
  await works();
});

test('a device, a table or a connection past its count is refused, and those already there play on', async () => {
  const { url } = await startRelay();
  const { key, table, works } = await tableAt(url);
  for (let count = 1; count < LIMITS.connectionsAtTable; count++) await playerAt(url, table);
  const player = (at) => dial(url, { role: 'player', key: newKey(), table: at, invitation: newKey() });
  expect(await player(table).next('refused')).toEqual(['This table is full: it holds 24 devices.']);
  lower('tables', 2);
  const second = await tableAt(url);
  expect((await dial(url, { role: 'referee', key: newKey() }).next('refused'))[0]).toMatch(/holds 2 tables/);
  await works();
  await dial(url, { role: 'referee', key }).next('hosting');
  lower('connections', 20);
  expect((await player(second.table).next('refused'))[0]).toMatch(/holds 20 connections/);
  await second.works();
});

test('any greeting or message is either passed on as it was or refused', async () => {
  const { url } = await startRelay();
  const { table, referee, works } = await tableAt(url);
  const anything = fc.jsonValue({ maxDepth: 2 });
  const field = (sound) => fc.oneof({ arbitrary: sound, weight: 3 }, anything);
  const request = fc.oneof(
    fc.record({ type: fc.constant('sit'), names: field(fc.array(fc.string())) }),
    fc.record({
      type: fc.constant('command'),
      id: field(fc.string()),
      command: field(fc.record({ type: fc.string() })),
    }),
    fc.record({ type: fc.constant('withdraw'), id: field(fc.string()) }),
    fc.record({ type: fc.constant('answer'), id: field(fc.string()), answer: field(fc.string()) }),
    anything,
  );
  const fates = new Set();
  const settings = { seed: 24, numRuns: 80 };
  await fc.assert(
    fc.asyncProperty(request, async (said) => {
      const { socket, events, seat } = await playerAt(url, table);
      socket.emit('say', JSON.stringify(said));
      const isPassed = await socket.emitWithAck('time').catch(() => false);
      if (isPassed) expect((await referee.next('heard')).slice(0, 2)).toEqual([seat, JSON.stringify(said)]);
      else expect(events[0][0]).toBe('refused');
      fates.add(isPassed ? said.type : 'refused');
      socket.close();
    }),
    settings,
  );
  expect([...fates].sort()).toEqual(['answer', 'command', 'refused', 'sit', 'withdraw']);
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom('tell', 'time', 'say', 'told'),
      fc.array(anything),
      anything,
      async (name, rest, key) => {
        const greeted = dial(url, { role: 'referee', key });
        const host = dial(url, { role: 'referee', key: newKey() });
        host.socket.emit(name, ...rest);
        for (const each of [greeted, host]) {
          expect(await each.next('refused')).toEqual([expect.any(String)]);
          each.socket.close();
        }
      },
    ),
    { ...settings, numRuns: 30 },
  );
  await works();
});

/** Whether a connection is still served, once the relay has dealt with all that it sent. */
const isServed = ({ socket }) =>
  socket.emitWithAck('time').then(
    () => true,
    () => false,
  );

test('a greeting of either kind with anything in one place is refused, unless it is still sound', async () => {
  const { url } = await startRelay();
  const { table, works } = await tableAt(url);
  const key = '1'.repeat(32);
  const sound = [
    { role: 'referee', key },
    { role: 'player', key, table, invitation: key },
  ].map((each) => JSON.stringify(each));
  await fc.assert(
    fc.asyncProperty(fc.oneof(...sound.map(reshaped)), async (greeting) => {
      const { socket, events } = dial(url, (give) => give(JSON.parse(greeting)));
      const [first] = await vi.waitUntil(() => events[0], { interval: 1, timeout: 10_000 });
      expect(first === 'connect').toBe(sound.includes(greeting));
      socket.close();
    }),
    { numRuns: 60 },
  );
  await works();
});

test("a referee's message with anything in one place reaches its seat as it was, or is refused", async () => {
  const { url } = await startRelay();
  const { key, player } = await tableAt(url);
  const fates = new Set();
  const anything = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.string());
  await fc.assert(
    fc.asyncProperty(fc.nat(3), anything, async (place, value) => {
      fc.pre(value !== true);
      const referee = dial(url, { role: 'referee', key });
      await referee.next('hosting');
      const message = Object.assign([player.seat, '{}', false], { [place]: value });
      referee.socket.emit('tell', ...message);
      const isPassed = await isServed(referee);
      if (isPassed) expect(await player.next('told')).toEqual([message[1]]);
      else expect(await referee.next('refused')).toEqual([expect.any(String)]);
      fates.add(isPassed);
      referee.socket.close();
    }),
    { numRuns: 60 },
  );
  expect(fates.size).toBe(2);
  await isServed(player);
  expect(player.events.flat()).not.toContain('told');
});

test('a mangled frame harms no other connection', async () => {
  const { url } = await startRelay();
  const [ours, theirs] = [await tableAt(url), await tableAt(url)];
  const frames = mangled(`2${JSON.stringify(['say', SIT])}`, '27["time"]', '31[]', '0{"role":"referee"}', '1');
  await fc.assert(
    fc.asyncProperty(frames, async (frame) => {
      const { socket } = await playerAt(url, ours.table);
      socket.io.engine.write(frame);
      socket.close();
      expect(await isServed(ours.referee)).toBe(true);
    }),
    { numRuns: 100 },
  );
  await theirs.works();
});
