import { expect, test } from 'vitest';
import { formatPlayersLog } from '../../src/formats/index.ts';
import { act, casterOdds, defineRules, headlineOf, playableIn, playerLog, playerView, undo } from '../../src/index.ts';
import { EXAMPLE_NAMES, example, played, refusal } from '../support/engine.ts';
import { characterIn, initiative, seated } from '../support/seats.ts';

const SLEEP = { type: 'declare', name: 'Mira', spell: 'Sleep' };
const casts = (name, spell) => ({ type: 'cast', name, spell, source: 'scroll', outcome: 'success' });
const foeIn = (campaign, name) => playerView(campaign).foes.find((each) => each.name === name);
const lines = (campaign, seat?) => playerLog(campaign, seat).flatMap(({ entries }) => entries.map(({ line }) => line));

test('a foe shows its name, its state, its target, that it casts, and what the party did to it', () => {
  const campaign = seated(
    { type: 'hit', name: 'Orc 1', damage: 1 },
    { type: 'hit', name: 'Orc 2', damage: 6 },
    { type: 'engage', name: 'Orc 1', target: 'Mira' },
    casts('Vex', 'Shield'),
    casts('Mira', 'Charm Person'),
    { type: 'apply', name: 'Mira', target: 'Orc 3', failed: 'Orc 3' },
    { type: 'declare', name: 'Vex', spell: 'Fireball' },
  );
  const plain = { target: null, casting: false, conditions: [] };
  expect(playerView(campaign).foes).toEqual([
    { ...plain, name: 'Orc 1', state: 'hurt', target: 'Mira' },
    { ...plain, name: 'Orc 2', state: 'out' },
    { ...plain, name: 'Orc 3', state: 'unhurt', conditions: ['charmed'] },
    { ...plain, name: 'Vex', state: 'unhurt', casting: true },
  ]);
  expect(playableIn(campaign).map(({ name }) => name)).toEqual(['Mira', 'Anselm', 'Bruno']);
  expect(JSON.stringify(playerView(campaign))).not.toMatch(/Shield|Fireball/);
});

test('a foe with no hit points recorded is hurt once it is hit', () => {
  const rat = seated({ type: 'add', name: 'Rat', enemy: true });
  expect(foeIn(rat, 'Rat').state).toBe('unhurt');
  expect(foeIn(act(rat, { type: 'hit', name: 'Rat', damage: 1 }), 'Rat').state).toBe('hurt');
});

test("a spell's chance counts the hits so far, and attackers only if the referee says so", () => {
  const campaign = seated({ type: 'fight' }, { type: 'hit', name: 'Mira', damage: 3 });
  const beset = act(campaign, { type: 'engage', name: 'Orc', target: 'Mira' });
  const sleep = (of, options?) => characterIn(of, 'Mira', options).magic.spells.find(({ spell }) => spell === 'Sleep');
  const goesOff = (of) => casterOdds(of, { name: 'Mira', spells: 'Sleep' }).advice[0].goesOff;
  expect(sleep(seated()).chance).toMatchObject({ goesOff: '11/12', percent: '92%' });
  expect(sleep(beset)).toEqual({ ...sleep(campaign), chance: expect.objectContaining({ goesOff: goesOff(campaign) }) });
  expect(sleep(beset).worth).toBeUndefined();
  expect(sleep(beset, { foeOdds: true })).toMatchObject({
    chance: { goesOff: goesOff(beset) },
    worth: expect.stringMatching(/of 3 to sleep \(Orc 1-3\)/),
  });
  expect(goesOff(beset)).not.toBe(goesOff(campaign));
});

test('even then, a hidden attacker counts for nothing', () => {
  const lurker = { type: 'add', name: 'Lurker', enemy: true, hidden: true, hitDice: 4, hp: 20, attacks: '2d6' };
  const options = { names: ['Mira'], foeOdds: true };
  const stalked = seated({ type: 'fight' }, lurker, { type: 'engage', name: 'Lurker', target: 'Mira' });
  expect(playerView(stalked, options)).toEqual(playerView(seated({ type: 'fight' }), options));
});

test("a roll's arithmetic is for its own seat, and the verdict for all", () => {
  const campaign = seated(SLEEP, initiative(6, 1), { type: 'turn', name: 'Mira', roll: 8, durationRoll: 9 });
  const verdict = { name: 'Mira', label: 'Success', headline: 'Sleep goes off.', natural: 8 };
  expect(characterIn(campaign, 'Mira').roll).toMatchObject({
    ...verdict,
    workings: [{ sums: ['Total 10 = 8 dice + 2 level + 1 INT - 1 spell'] }],
  });
  const brunos = playerView(campaign, { names: ['Bruno'] });
  expect(brunos.roll).toMatchObject({ ...verdict, workings: [] });
  expect(JSON.stringify(brunos)).not.toMatch(/INT|Fireball/);
  expect(brunos.running).toEqual(['Sleep (Mira): 9 dungeon turns left']);
  expect(characterIn(undo(campaign), 'Mira').roll).toBeUndefined();
  expect(characterIn(played(campaign, { type: 'next' }, { ...SLEEP, spell: 'Web' }), 'Mira').roll).toBeUndefined();
});

test('a verdict stays until play moves on, but not for the step that rolled it', () => {
  const rolled = seated(SLEEP, initiative(6, 1), { type: 'turn', name: 'Mira', roll: 8, durationRoll: 9 });
  const shown = (campaign) => [characterIn(campaign, 'Mira').roll?.label, playerView(campaign).roll?.label];
  const [NEXT, END] = [{ type: 'next' }, { type: 'end-fight' }];
  expect(shown(played(rolled, NEXT))).toEqual(['Success', 'Success']);
  for (const later of [[NEXT, initiative(6, 1)], [END], [END, { type: 'rest' }]])
    expect(shown(played(rolled, ...later))).toEqual([undefined, undefined]);
  const between = seated(casts('Mira', 'Shield'));
  for (const type of ['rest', 'fight']) expect(shown(act(between, { type }))).toEqual([undefined, undefined]);
  const atOnce = seated({ type: 'together', commands: [casts('Mira', 'Shield'), { type: 'fight' }] });
  expect(shown(atOnce)).toEqual(['Success', 'Success']);
});

test('Shield shows both armour classes, and its time as briefly as the referee has it', () => {
  const campaign = seated(casts('Mira', 'Shield'), { type: 'fight' }, { type: 'next' });
  expect(Object.fromEntries(characterIn(campaign, 'Mira').sheet)).toMatchObject({
    AC: '4',
    'AC against missiles': '2',
  });
  expect(Object.fromEntries(characterIn(campaign, 'Bruno').sheet)).not.toHaveProperty('AC against missiles');
  expect(playerView(campaign).party[0].conditions).toEqual(['Shield, 19 min']);
});

test.each([
  ['Web', false],
  ['Sleep', false],
  ['Magic Missile', false],
  ['Slow', false],
  ['Haste', true],
])('%s is offered first for friends: %s', (spell, helps) => {
  expect(characterIn(seated(casts('Mira', spell)), 'Mira').offers[0]).toMatchObject({ what: 'apply', helps });
});

test('a fall is told as a death only where the rules make it one', () => {
  const blow = { type: 'hit', name: 'Bruno', damage: 30 };
  const mild = { type: 'rules', rules: defineRules({ options: { atZero: 'down' } }) };
  expect([seated(blow), seated(mild, blow)].map((each) => playerView(each).recent.at(-1))).toEqual([
    'Bruno takes 30 damage and is dead.',
    'Bruno takes 30 damage and is down.',
  ]);
});

test('the log tells of a foe only from when it was seen, and of its spell only as it lands on the party', () => {
  const hide = (hidden) => ({ type: 'edit', name: 'Vex', hidden });
  const before = seated(hide(true));
  const campaign = played(
    before,
    casts('Vex', 'Magic Missile'),
    { type: 'apply', name: 'Vex', target: ['Bruno', 'Orc 1', 'Orc 1'], roll: [2, 2, 2] },
    hide(false),
    { type: 'add', name: 'Ogre', enemy: true, hp: 20, encounter: 'The Cellar' },
    { type: 'declare', name: 'Vex', spell: 'Web' },
    { type: 'attack', name: 'Bruno', target: 'Vex', roll: 15, damageRoll: 5 },
    { type: 'amend', name: 'Bruno', amount: 3, alone: true },
  );
  expect(lines(campaign).slice(lines(before).length)).toEqual([
    'Magic Missile lands on Bruno.',
    'Bruno takes 2 damage, leaving 26 hp.',
    'Orc 1 is hit.',
    'Vex appears.',
    'A fight begins.',
    'Vex begins a spell.',
    'Bruno hits Vex, with a roll of 15.',
    'Vex takes 5 damage.',
    'A correction: Bruno has 25 hp, not 26.',
  ]);
  expect(formatPlayersLog(campaign)).toContain('## Fight 1, round 1\n\n- A fight begins.');
});

test('a correction that touches only foes is not told', () => {
  const burnt = seated(casts('Mira', 'Fireball'), {
    type: 'apply',
    name: 'Mira',
    target: 'Vex',
    roll: 12,
    saved: 'Vex',
  });
  expect(playerView(act(burnt, { type: 'amend', name: 'Vex', amount: 14 }))).toEqual(playerView(burnt));
});

test('chances against attackers follow the attackers, though the caster is as they were', () => {
  const beset = seated({ type: 'fight' }, { type: 'engage', name: 'Orc', target: 'Mira' });
  const magic = (campaign) => characterIn(campaign, 'Mira', { foeOdds: true }).magic;
  for (const command of [
    { type: 'hit', name: 'Orc 1', damage: 9 },
    initiative(1, 6),
    { type: 'attack', name: 'Bruno', target: 'Vex', roll: 1 },
  ]) {
    const [before, after] = [magic(beset), act(beset, command)];
    expect(magic(after)).not.toEqual(before);
    expect(magic(after)).toEqual(magic(structuredClone(after)));
  }
});

test("a foe's name is no character, whether or not it is there", () => {
  for (const name of ['Vex', 'Lurker'])
    expect(refusal(() => playerView(seated(), { names: [name] })).message).toBe(
      `Unknown character "${name}". Use Mira, Anselm or Bruno.`,
    );
});

test('changed rules come whole, and shipped ones by name', () => {
  expect(playerView(seated()).rules).toEqual({ name: 'hybrid' });
  const rules = defineRules({ options: { edition: 'becmi', atZero: 'down' } });
  expect(defineRules(playerView(seated({ type: 'rules', rules })).rules.file).options).toEqual(rules.options);
});

test.each(EXAMPLE_NAMES)('under %s the view is plain JSON', (name) => {
  const view = playerView(seated({ type: 'rules', rules: example(name) }), {
    names: ['Mira', 'Anselm'],
    foeOdds: true,
  });
  expect(JSON.parse(JSON.stringify(view))).toStrictEqual(view);
});

test('a foe who saves against one missile of several is not said to have saved', () => {
  const shot = [casts('Vex', 'Shield'), { type: 'edit', name: 'Mira', level: 6 }, casts('Mira', 'Magic Missile')];
  const apply = { type: 'apply', name: 'Mira', target: 'Vex', roll: [3, 3, 3], saveRoll: { Vex: [20, 1, 1] } };
  const campaign = seated(...shot, apply);
  expect(playerView(campaign).latest.slice(1)).toEqual(['Vex saves against a missile.', 'Vex is hit.']);
  expect(headlineOf(campaign.history.at(-1)).text).toContain('Saved: Vex (1 of 3).');
});
