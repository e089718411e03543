import fc from 'fast-check';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { orError } from '../../src/base/errors.ts';
import { readAnswer, stepLine } from '../../src/index.ts';
import { newKey, readInvitation } from '../../src/web/live/invitation.ts';
import { casterIn, played, showing, withOptions } from '../support/engine.ts';
import { hosting, OGRE, ogreFight, party, until } from '../support/live.ts';
import { mangled } from '../support/mangle.ts';

const SLEEP = { type: 'declare', name: 'Mira', spell: 'Sleep' };
const CURE = { type: 'declare', name: 'Anselm', spell: 'Cure Light Wounds' };
const TURN = { type: 'turn', name: 'Mira' };
const readyToCast = (rules?, ...more) =>
  played(ogreFight(rules), SLEEP, { type: 'initiative', roll: { party: 6, enemy: 1 } }, ...more);
const lastStep = ({ value }) => value.history.at(-1);

/** A seat taken by a bare client, which says whatever it likes and keeps every frame. */
async function bareSeat({ relay, link, tap }, names) {
  const { table, invitation } = readInvitation(link());
  const auth = { role: 'player', key: newKey(), table, invitation };
  const socket = io(relay.url, { path: '/relay/', transports: ['websocket'], forceNew: true, auth });
  onTestFinished(() => void socket.close());
  const frames = [];
  socket.io.engine.on('data', (frame) => frame.startsWith('2') && frames.push(frame));
  let admission = null;
  socket.on('told', (text) => (admission = JSON.parse(text)));
  const say = (request) => socket.emit('say', JSON.stringify(request));
  await until(() => admission);
  say({ type: 'sit', names });
  await until(() => admission.wanted);
  if (tap) {
    await tap('Let in');
    await until(() => admission.view);
  }
  const receipt = (id, ...states) =>
    until(() =>
      admission.receipts.find((each) => each.id === id && (states.length === 0 || states.includes(each.state))),
    );
  function send(id, command) {
    say({ type: 'command', id, command });
    return receipt(id);
  }
  return { socket, frames, say, send, receipt, admission: () => admission };
}

test('two players who act at once both get through', async () => {
  const { campaign, seat } = await hosting();
  const [mira, anselm] = [await seat(['Mira']), await seat(['Anselm'])];
  expect(await Promise.all([mira.send(SLEEP), anselm.send(CURE)])).toMatchObject(Array(2).fill({ state: 'done' }));
  expect(campaign.value.table.combatants.map(({ casting }) => casting?.spell)).toEqual([
    'Sleep',
    'Cure Light Wounds',
    undefined,
    undefined,
  ]);
});

test("a player's command is not taken until the referee's screen is steady", async () => {
  const steady = vi.fn(async () => {});
  const { campaign, seat } = await hosting(ogreFight(), { steady });
  const [mira, before] = [await seat(['Mira']), campaign.value];
  const lifts = [];
  steady.mockImplementation(() => new Promise((lift) => lifts.push(lift)));
  mira.send(SLEEP);
  const lift = await until(() => lifts[0]);
  expect(campaign.value).toBe(before);
  lift();
  await until(() => campaign.value !== before);
  expect(casterIn(campaign.value).casting.spell).toBe('Sleep');
});

test("a command that is sent twice counts once, even after the referee's reload", async () => {
  const table = await hosting(party());
  const mira = await bareSeat(table, ['Mira']);
  const before = table.campaign.value.history.length;
  const command = { type: 'cast', name: 'Mira', spell: 'Shield' };
  mira.say({ type: 'command', id: 'a', command });
  expect(await mira.send('a', command)).toEqual({ id: 'a', state: 'done' });
  await table.does({ type: 'rest' });
  const again = await hosting(table.campaign.value, {
    relay: table.relay,
    table: JSON.parse(JSON.stringify(table.host.hosted.value)),
  });
  await until(() => table.host.isReplaced.value);
  mira.say({ type: 'command', id: 'a', command });
  await mira.send('b', { type: 'rest' });
  expect(again.campaign.value.history.slice(before).map(({ command }) => command.type)).toEqual(['cast', 'rest']);
});

// biome-ignore format: lists
const [FORBIDDEN_COMMANDS, FORBIDDEN_KEYS] = [
  ['add', 'edit', 'level-up', 'remove', 'import', 'book', 'scroll', 'restore', 'hit', 'heal', 'incapacitate', 'recover', 'fight', 'initiative', 'engage', 'save', 'condition', 'end-condition', 'surprise', 'morale', 'enter', 'leave', 'remove-encounter', 'timer', 'end-spell', 'wait', 'next', 'end-fight', 'rest', 'rules', 'together', 'amend', 'undo'],
  { force: true, seed: 1, outcome: 'cast', prayer: 'saved', spellLevel: 1, roll: 12, interruptRoll: 1, effectRoll: 16 },
];

test('each command and key that a player may not use is refused, as is another character, and nothing changes', async () => {
  const table = await hosting();
  const before = table.campaign.value;
  const commands = [
    ...FORBIDDEN_COMMANDS.map((type) => [{ type, name: 'Mira' }, /A player's command is/]),
    ...Object.entries(FORBIDDEN_KEYS).flatMap(([key, value]) =>
      [SLEEP, TURN].map((command) => [{ ...command, [key]: value }, new RegExp(`${key}.* is not for a player`)]),
    ),
    [CURE, /character at this seat/],
    [{ type: 'attack', name: 'Ogre', target: 'Mira' }, /character at this seat/],
  ];
  // A new connection every so often keeps this within the relay's rate.
  while (commands.length > 0) {
    const mira = await bareSeat(table, ['Mira']);
    for (const [command, why] of commands.splice(0, 15))
      expect(await mira.send(newKey(), command)).toMatchObject({ state: 'refused', why: expect.stringMatching(why) });
  }
  const guest = await bareSeat({ ...table, tap: undefined }, ['Anselm']);
  guest.say({ type: 'command', id: 'a', command: CURE });
  const watcher = await bareSeat({ ...table, tap: () => table.host.errands.value.at(-1).yes[1]() }, []);
  expect((await watcher.send('a', CURE)).why).toMatch(/only watches/);
  expect(table.campaign.value).toBe(before);
});

test('whatever a seat sends, it gets a receipt, and the referee is left with no fault', async () => {
  const table = await hosting();
  const value = fc.oneof(
    fc.constantFrom('Mira', 'Ogre', 'Sleep', 'declare', 'scroll', 1),
    fc.jsonValue({ maxDepth: 1 }),
  );
  const keys = fc.constantFrom('spell', 'target', 'what', 'source', 'bonus', 'with', 'set', 'spells', 'constructor');
  const types = fc.constantFrom('declare', 'cast', 'cancel', 'turn', 'apply', 'attack', 'skip', 'memorize');
  const commands = fc.sample(fc.tuple(types, fc.dictionary(keys, value, { maxKeys: 2 })), { seed: 24, numRuns: 90 });
  while (commands.length > 0) {
    const mira = await bareSeat(table, ['Mira']);
    for (const [type, rest] of commands.splice(0, 15))
      expect((await mira.send(newKey(), { type, name: 'Mira', ...rest })).why ?? '').not.toMatch(/Ask the referee/);
  }
  expect(table.host.errands.value.filter(({ yes }) => yes[0] === 'OK')).toEqual([]);
});

test('whatever a seat asks for, answers or takes back while its dice are awaited, only a sound roll moves the game', async () => {
  const table = await hosting(readyToCast(), { table: { realDice: true } });
  const { host, campaign } = table;
  const mira = await table.seat(['Mira']);
  const [{ id: seat }] = host.hosted.value.seats;
  await mira.send(TURN);
  const { id } = await mira.asked();
  const before = campaign.value;
  const text = fc.oneof(fc.string(), mangled('Mira', '13', '1+7', '2d6'));
  const isRoll = (answer) =>
    !(orError(() => readAnswer({ kind: 'roll', dice: { notation: '2d6' } }, answer)) instanceof Error);
  const request = fc.oneof(
    fc.record({ type: fc.constant('sit'), names: fc.array(text) }),
    fc.record({ type: fc.constant('withdraw'), id: text }),
    fc.record({ type: fc.constant('answer'), id: text, answer: fc.option(text) }),
    fc.record({ type: fc.constant('answer'), id: fc.constant(id), answer: text.filter((each) => !isRoll(each)) }),
  );
  await fc.assert(
    fc.asyncProperty(request, async (said) => {
      await host.line.socket.listeners('heard')[0](seat, JSON.stringify(said), Date.now());
      expect(campaign.value).toBe(before);
    }),
    { numRuns: 100 },
  );
  mira.answer(id, '2');
  expect(await mira.outcome()).toMatchObject({ state: 'done' });
});

test('a bonus waits for the referee, who may accept it or not, and the player may take it back', async () => {
  const { host, campaign, seat, errand, tap, does } = await hosting();
  const mira = await seat(['Mira']);
  const offer = () => mira.send({ ...SLEEP, bonus: 2 });
  expect(await offer()).toMatchObject({ state: 'offered' });
  expect((await errand('Accept')).words).toBe('Mira would cast Sleep, with a bonus of +2.');
  (await errand('Accept')).no();
  expect((await mira.outcome()).why).toBe('The referee said no.');
  mira.withdraw((await offer()).id);
  expect((await mira.outcome()).why).toBe('You took that back.');
  await offer();
  await does({ type: 'next' });
  expect((await mira.outcome()).why).toBe('The moment for that has passed.');
  expect([host.errands.value, casterIn(campaign.value).casting]).toEqual([[], null]);
  await offer();
  await tap('Accept');
  expect(await mira.outcome()).toMatchObject({ state: 'done' });
  expect(lastStep(campaign).command).toMatchObject({ spell: 'Sleep', bonus: 2 });
});

test("a player's real dice are asked for only if the referee allows them, and the log marks them", async () => {
  const rolled = await hosting(readyToCast(), { usesRealDice: true });
  expect(await (await rolled.seat(['Mira'])).send(TURN)).toMatchObject({ state: 'done' });

  const { campaign, seat, dialogs } = await hosting(readyToCast(), { table: { realDice: true }, dice: showing() });
  const [mira, anselm] = [await seat(['Mira']), await seat(['Anselm'])];
  expect(await mira.send(TURN)).toMatchObject({ state: 'asking' });
  const { id } = await mira.asked();
  anselm.answer(id, '12');
  await anselm.send(CURE);
  mira.answer(id, '13');
  expect(await until(() => mira.admission.value.asked.problem)).toMatch(/13/);
  mira.answer(id, '2');
  expect(await mira.outcome()).toMatchObject({ state: 'done' });
  expect(stepLine(lastStep(campaign))).toMatch(/Real dice from Mira/);
  expect(lastStep(campaign).events.at(-1)).toMatchObject({ type: 'real-dice', name: 'Mira', showed: '2' });
  expect([dialogs.size, anselm.heard.some(({ asked }) => asked)]).toEqual([0, false]);
});

test('a player cannot back out once a die has fallen', async () => {
  const hit = { type: 'hit', name: 'Mira', damage: 1 };
  const { seat } = await hosting(readyToCast(undefined, hit), { table: { realDice: true } });
  const mira = await seat(['Mira']);
  mira.withdraw((await mira.send(TURN)).id);
  expect((await mira.outcome()).why).toBe('You took that back.');
  const { id } = await mira.send(TURN);
  const first = await mira.asked();
  mira.answer(first.id, '1');
  const second = await until(() => mira.admission.value.asked?.id !== first.id && mira.admission.value.asked);
  mira.withdraw(id);
  expect((await mira.send(TURN)).why).toBe('Mira is in the middle of something else.');
  expect(mira.admission.value.asked).toEqual(second);
});

test("the referee can answer for a slow player, or take their turn, and the player's question goes away", async () => {
  for (const isAnswered of [true, false]) {
    const { host, campaign, seat, dialogs, tap, does } = await hosting(readyToCast(), { table: { realDice: true } });
    const mira = await seat(['Mira']);
    await mira.send(TURN);
    await mira.asked();
    expect(dialogs.size).toBe(0);
    if (isAnswered) {
      await tap('Answer…');
      [...dialogs][0].answer('2');
    } else await does({ ...TURN, roll: 2 });
    expect(await mira.outcome()).toMatchObject({ state: isAnswered ? 'done' : 'refused' });
    expect([mira.admission.value.asked, host.errands.value]).toEqual([undefined, []]);
    expect(lastStep(campaign).answers[0]).toMatchObject({ total: 2 });
    expect(lastStep(campaign).events.map(({ type }) => type)).not.toContain('real-dice');
  }
});

test("a roll in the referee's own step is put to its player too, whose answer closes the referee's question", async () => {
  const { campaign, seat, dialogs, does } = await hosting(ogreFight(), {
    table: { realDice: true },
    usesRealDice: true,
  });
  const mira = await seat(['Mira']);
  const saving = does({ type: 'save', name: 'Mira', against: 'spells' });
  const { id } = await mira.asked();
  expect(dialogs.size).toBe(1);
  mira.answer(id, '20');
  await saving;
  expect(dialogs.size).toBe(0);
  expect(lastStep(campaign).events).toMatchObject([{ saved: true }, { type: 'real-dice', showed: '20' }]);
});

test("a Prayer's verdict waits in line for the referee, and is never the player's", async () => {
  const praying = played(
    ogreFight(withOptions({ clerics: 'prayer' })),
    CURE,
    { type: 'initiative', roll: { party: 6, enemy: 1 } },
    { type: 'hit', name: 'Anselm', damage: 2 },
  );
  const { seat, dialogs, errand, tap } = await hosting(praying, { table: { realDice: true } });
  const anselm = await seat(['Anselm']);
  expect(await anselm.send({ type: 'turn', name: 'Anselm' })).toMatchObject({ state: 'asking' });
  expect([(await errand('Answer…')).words, dialogs.size]).toEqual(['Anselm: Prayer verdict?', 0]);
  await tap('Answer…');
  [...dialogs][0].answer('saved');
  expect(await anselm.outcome()).toMatchObject({ state: 'done' });
  expect(anselm.heard.some(({ asked }) => asked)).toBe(false);
});

test('two fights that differ only in their secrets send a player the same frames', async () => {
  async function framesOf(secrets) {
    const { before, ogre, between, spell } = secrets;
    const first = played(
      party(),
      ...before,
      { ...OGRE, ...ogre },
      { type: 'add', name: 'Magus', enemy: true, level: 7, int: 17, con: 9, ac: 7, hp: secrets.hp },
      { type: 'memorize', name: 'Magus', spells: [spell] },
    );
    const table = await hosting(first, { table: { realDice: true }, dice: () => 3 });
    const mira = await bareSeat(table, ['Mira', 'Hedda']);
    let sent = 0;
    async function referee(command) {
      await table.does(command);
      await table.does(between);
    }
    async function player(command, ...answers) {
      const id = String(sent++);
      if ((await mira.send(id, command)).state === 'offered') await table.tap('Accept');
      let last = null;
      for (const answer of answers) {
        last = await until(() => mira.admission().asked?.id !== last && mira.admission().asked?.id);
        mira.say({ type: 'answer', id: last, answer });
      }
      return (await mira.receipt(id, 'done', 'refused')).state;
    }
    await referee({ type: 'fight' });
    await referee({ type: 'declare', name: 'Magus', spell });
    expect(await player({ ...SLEEP, spell: 'Fireball' })).toBe('done');
    await referee({ type: 'initiative', roll: { party: 6, enemy: 1 } });
    expect(await player({ type: 'attack', name: 'Hedda', target: 'Lurker' })).toBe('refused');
    expect(await player({ type: 'attack', name: 'Hedda', target: 'Ogre' }, '20', '5')).toBe('done');
    expect(await player(TURN, '11')).toBe('done');
    expect(await player({ type: 'apply', name: 'Mira', target: 'Ogre' }, null)).toBe('done');
    await referee({ type: 'attack', name: 'Ogre', target: 'Mira', roll: 20, damageRoll: 4 });
    await referee({ type: 'cancel', name: 'Magus' });
    await referee({ type: 'next' });
    await until(() => mira.admission().view.round === 2);
    // A question's token is random.
    return mira.frames.map((frame) => frame.replace(/[0-9a-f]{32}/g, 'token'));
  }
  const ours = await framesOf({
    before: [],
    ogre: { hp: 60 },
    hp: 19,
    spell: 'Web',
    between: { type: 'edit', name: 'Magus', con: 9 },
  });
  const theirs = await framesOf({
    before: [
      { type: 'add', name: 'Lurker', enemy: true, hidden: true, hp: 90, ac: 0, hitDice: '9' },
      { type: 'add', stats: '3 Ghouls: AC 6; HD 2*; hp 9; ML 9', encounter: 'The Crypt' },
      { type: 'timer', name: 'The roof falls', time: '3 turns' },
    ],
    ogre: { hp: 75, ac: 2, morale: 12, hitDice: '5' },
    hp: 11,
    spell: 'Mirror Image',
    between: { type: 'hit', name: 'Lurker', damage: 1 },
  });
  expect(theirs).toEqual(ours);
  expect(ours.length).toBeGreaterThan(15);
});
