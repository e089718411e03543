import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatCampaign } from '../../src/formats/index.ts';
import { playerView, undo } from '../../src/index.ts';
import { LIMITS } from '../../src/relay/limits.ts';
import { invitationLink, newKey, readInvitation } from '../../src/web/live/invitation.ts';
import { CANNOT_SHOW } from '../../src/web/live/join.ts';
import { readRelay, sitesInReach } from '../../src/web/live/reach.ts';
import { hosting, party, until, visit } from '../support/live.ts';
import { mangled, reshaped } from '../support/mangle.ts';

const SLEEP = { type: 'declare', name: 'Mira', spell: 'Sleep' };

test("an invitation shows only the party's names, and one tap gives a seat its view", async () => {
  const { campaign, link, errand, tap } = await hosting();
  const player = visit(link());
  await player.is('invited');
  expect(player.heard).toEqual([{ state: 'invited', party: ['Mira', 'Anselm', 'Hedda'] }]);
  player.sit(['Ogre']);
  await until(() => player.admission.value.problem);
  player.sit(['Mira', 'Hedda']);
  expect((await errand('Let in')).words).toBe('Someone asks to play Mira and Hedda.');
  (await errand('Let in')).no();
  await until(() => player.admission.value.problem === 'The referee said no.');
  expect(player.heard.every(({ state }) => state === 'invited')).toBe(true);
  player.sit(['Mira']);
  await tap('Let in');
  await player.is('seated');
  expect(player.view()).toEqual(playerView(campaign.value, { names: ['Mira'] }));
});

test('a wrong invitation is shown nothing, and ending invitations keeps only those with a seat', async () => {
  const { host, link, seat, relay } = await hosting();
  const old = link();
  const [mira, guest] = [await seat(['Mira']), visit(old)];
  await guest.is('invited');
  host.endInvitations();
  const strangers = [visit(old), visit(invitationLink(relay.url, { ...readInvitation(old), invitation: newKey() }))];
  await until(() => [guest, ...strangers].every(({ admission }) => admission.value?.state === 'ended'));
  expect(strangers.flatMap(({ heard }) => heard.map(Object.keys))).toEqual(Array(2).fill(['state', 'why']));
  mira.close();
  const reloaded = visit(old, mira.keeper);
  await reloaded.is('seated');
  expect(await reloaded.send(SLEEP)).toMatchObject({ state: 'done' });
  await visit(link()).is('invited');
});

test('an ended seat hears no more, cannot act, and what it had offered goes', async () => {
  const { host, campaign, link, seat, errand, does } = await hosting();
  const mira = await seat(['Mira']);
  await mira.send({ ...SLEEP, bonus: 2 });
  await errand('Accept');
  host.seating.end(host.hosted.value.seats[0].id);
  await until(() => mira.admission.value.state === 'ended');
  expect(host.errands.value.map(({ yes }) => yes[0])).toEqual([]);
  await does({ type: 'hit', name: 'Mira', damage: 3 });
  expect(mira.heard.at(-1)).toEqual({ state: 'ended', why: 'The referee has ended your seat.' });
  const before = campaign.value;
  const back = visit(link(), mira.keeper);
  await back.is('invited');
  expect(await back.send(SLEEP)).toMatchObject({ state: 'refused' });
  expect(campaign.value).toBe(before);
});

test('a character is at one seat, so a new phone takes it from the old', async () => {
  const { link, seat, errand, tap } = await hosting();
  const [old, both] = [await seat(['Mira']), await seat(['Anselm', 'Hedda'])];
  const phone = visit(link());
  await phone.is('invited');
  phone.sit(['Mira', 'Hedda']);
  expect((await errand('Let in')).words).toMatch(/in place of another player/);
  await tap('Let in');
  await until(() => old.admission.value.state === 'ended' && both.admission.value.names.length === 1);
  expect(await both.send({ type: 'attack', name: 'Hedda', target: 'Ogre' })).toMatchObject({ state: 'refused' });
});

test('a seat follows its character through a new name, but not its id to a newcomer', async () => {
  const { campaign, seat, does } = await hosting(party());
  const [mira, hedda] = [await seat(['Mira']), await seat(['Hedda'])];
  campaign.value = undo(campaign.value);
  await does({ type: 'add', name: 'Spy', class: 'thief', level: 2 });
  await does({ type: 'edit', name: 'Mira', rename: 'Mirabel' });
  await until(() => [mira, hedda].every(({ admission }) => admission.value.party.includes('Mirabel')));
  expect([mira, hedda].map(({ admission }) => admission.value.names)).toEqual([['Mirabel'], []]);
});

test('a seat past the count is refused, and no export holds a key', async () => {
  const { host, campaign, link, seat } = await hosting();
  for (let count = 0; count < LIMITS.seats; count++) await seat([]);
  const late = visit(link());
  await late.is('invited');
  late.sit(['Mira']);
  expect(await until(() => late.admission.value.problem)).toBe('This table is full: it has 12 seats.');
  expect(formatCampaign(campaign.value)).not.toMatch(new RegExp(`${host.hosted.value.key}|[0-9a-f]{32}`));
});

test("the referee's page checks what a relay sends it, and acts on nothing unsound", async () => {
  const { host, campaign, seat } = await hosting();
  const mira = await seat(['Mira']);
  const [{ id }] = host.hosted.value.seats;
  const state = () => [campaign.value, host.hosting.value, host.seating.present.value, host.errands.value];
  const before = state();
  const junk = fc.jsonValue({ maxDepth: 2 }).filter((value) => JSON.stringify(value) !== '[]');
  await fc.assert(
    fc.asyncProperty(junk, async (value) => {
      const spoilt = [
        value,
        { type: 'command', id: 'a', command: SLEEP, also: value },
        { type: 'sit', names: [[value]] },
      ];
      for (const [name, ...sent] of [
        ['hosting', value],
        ['hosting', { table: id, addresses: [value] }],
        ['present', value],
        ['present', [{ connection: 'a', seat: id, invitation: value }]],
        ['heard', value, value, value],
        ...spoilt.map((request) => ['heard', id, JSON.stringify(request), Date.now()]),
      ])
        await host.line.socket.listeners(name)[0](...sent);
      expect(state()).toEqual(before);
    }),
    { seed: 24, numRuns: 40 },
  );
  expect(await mira.send(SLEEP)).toMatchObject({ state: 'done' });
});

test("whatever a player's page is told, it shows it or says that it cannot, and takes the next sound view", async () => {
  const { host, seat, link } = await hosting();
  const mira = await seat(['Mira']);
  const [{ id }] = host.hosted.value.seats;
  const sound = mira.admission.value;
  const outside = JSON.stringify({ ...sound, view: {}, receipts: [{ id: 'a', state: 'done' }] });
  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.json({ maxDepth: 1 }), mangled(outside), reshaped(outside)), async (text) => {
      const count = mira.heard.length;
      for (const each of [text, JSON.stringify(sound)]) host.line.socket.emit('tell', id, each, false);
      await until(() => mira.heard.length === count + 2);
      const shown = mira.heard[count];
      if (shown.problem !== CANNOT_SHOW) expect(shown).toEqual(JSON.parse(text));
      expect(mira.admission.value).toEqual(sound);
    }),
    { numRuns: 100 },
  );
  const spoilt = { ...mira.keeper, getItem: (name) => (name.endsWith('.last') ? '{' : mira.keeper.getItem(name)) };
  await visit(link(), spoilt).is('seated');
});

test('stopping ends every seat and invitation', async () => {
  const { host, link, seat } = await hosting();
  const players = [await seat(['Mira']), visit(link())];
  await players[1].is('invited');
  await host.end();
  await expect.poll(() => players.map(({ admission }) => admission.value.state)).toEqual(['ended', 'ended']);
});

test('a link has an address that a phone can reach, and its keys only in the fragment', () => {
  const addresses = ['http://172.17.0.1:8206/', 'http://192.168.1.5:8206/'];
  expect(sitesInReach('http://127.0.0.1:8206/#table', undefined, addresses)).toEqual(addresses.toReversed());
  expect(sitesInReach('http://localhost:8206/', undefined, [])).toEqual([]);
  expect(sitesInReach('https://a.test/dice/index.html#odds', undefined, [])).toEqual(['https://a.test/dice/']);
  expect(sitesInReach('http://[::1]:8206/', 'wss://b.test/r/', [])).toEqual(['https://b.test/r/']);
  const invited = { table: newKey(), invitation: newKey(), relay: readRelay(' b.test/r ') };
  const link = invitationLink('https://a.test/dice/', invited);
  expect(link.split('#')[0]).toBe('https://a.test/dice/play.html');
  expect(readInvitation(link)).toEqual({ ...invited, relay: 'wss://b.test/r/' });
  expect(readInvitation(link.replace('wss:', 'ws:'))).toBeUndefined();
  expect(['https://b.test', ''].map(readRelay)).toEqual(['wss://b.test/', undefined]);
  expect(() => readRelay('ws://b.test')).toThrow(/secure address/);
});
