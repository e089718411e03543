import { expect, test } from 'vitest';
import { formatLog } from '../../src/formats/index.ts';
import { act, agenda, status } from '../../src/index.ts';
import { casterIn, refusal } from '../support/engine.ts';
import { casts, inSkirmish, lastEvents, one } from '../support/skirmish.ts';

const fight = { type: 'fight' };
const next = { type: 'next' };
const end = { type: 'end-fight' };
const wait = (time) => ({ type: 'wait', time });
const hit = (name, damage) => ({ type: 'hit', name, damage });
const declare = (name, spell) => ({ type: 'declare', name, spell });

const time = (...commands) => {
  const { mode, round, clock } = status(inSkirmish(...commands));
  return [mode, round, clock];
};

test.each([
  ['nothing', [], ['exploring', 1, 0]],
  ['a trap, and a spell', [hit('Mira', 3), casts('Mira', 'Fireball')], ['exploring', 1, 0]],
  ['choosing a target', [{ type: 'engage', name: 'Orc', target: 'Mira' }], ['exploring', 1, 0]],
  ['declaring', [declare('Mira', 'Sleep')], ['fighting', 1, 0]],
  ['attacking', [{ type: 'attack', name: 'Bruno', target: 'Vex', roll: 1 }], ['fighting', 1, 0]],
  ['initiative', [{ type: 'initiative', roll: { party: 1, enemy: 2 } }], ['fighting', 1, 0]],
  ['ending a round', [next], ['fighting', 2, 1]],
  ['a short fight', [wait('7 rounds'), fight, next, end], ['exploring', 1, 67]],
  ['a fight of 60 rounds', [fight, wait('59 rounds'), next, end], ['exploring', 1, 60]],
  ['a fight of 61', [fight, wait('59 rounds'), next, next, end], ['exploring', 1, 120]],
  ['ending no fight', [end], ['exploring', 1, 0]],
  ['a rest', [{ type: 'rest' }], ['exploring', 1, 2880]],
  ['a rest that ends a fight', [next, { type: 'rest' }], ['exploring', 1, 2940]],
])('the clock after %s', (_, commands, expected) => expect(time(...commands)).toEqual(expected));

test('a dungeon turn cannot pass in a fight, nor a round while a spell is being cast', () => {
  expect(refusal(() => time(fight, wait('1 turn'))).reason).toBe('fighting');
  expect(refusal(() => time(declare('Mira', 'Sleep'), wait('1 round'))).reason).toBe('casting');
});

test('damage before a fight costs hit points, and never counts against a spell', () => {
  const campaign = inSkirmish(hit('Mira', 6), declare('Mira', 'Fireball'), { type: 'turn', name: 'Mira', roll: 9 });
  expect([one(campaign, 'Mira').hp, lastEvents(campaign, 'turn')[0].result.steps.length]).toEqual([10, 1]);
});

test('while exploring, a caster casts as often as they like, and a delay goes off at once', () => {
  const sleep = { type: 'cast', name: 'Mira', spell: 'Sleep', roll: 3, ownBlood: 1, durationRoll: 4 };
  const campaign = inSkirmish(sleep, sleep);
  expect(lastEvents(campaign, 'turn')[0].result).toMatchObject({
    outcome: 'success',
    steps: [{ outcome: 'delay' }, { reason: 'no-hurry' }],
  });
  expect(casterIn(campaign)).toMatchObject({ hp: 14, casting: null, memorized: { Sleep: 0 } });
});

test('a spell that was just delayed goes off as the fight ends, and can be applied and rested on', () => {
  const campaign = inSkirmish(
    { type: 'cast', name: 'Mira', spell: 'Sleep', outcome: 'fail' },
    fight,
    { type: 'cast', name: 'Mira', spell: 'Fireball', roll: 7 },
    end,
  );
  expect([status(campaign).owed, casterIn(campaign).memorized.Fireball, agenda(campaign)[0].what]).toEqual([
    [],
    0,
    'apply',
  ]);
  expect(casterIn(act(campaign, { type: 'rest' })).memorized.Fireball).toBe(1);
});

test('the log counts only the fights that happened', () => {
  const log = formatLog(
    inSkirmish(hit('Mira', 1), end, { type: 'rest' }, fight, end, end, hit('Mira', 1), { type: 'rest' }, fight),
  );
  expect(log.match(/^## .*/gm)).toEqual(['## Exploring', '## Fight 1, round 1', '## Exploring', '## Fight 2, round 1']);
});

test('fallen foes are cleared away only on request', () => {
  const over = inSkirmish(fight, hit(['Orc 1', 'Mira'], 20), end);
  expect([status(over).fallen, status(over).combatants.length]).toEqual([['Orc 1'], 6]);
  expect(status(act(over, { ...end, clear: true })).combatants.map(({ name }) => name)).toEqual([
    'Mira',
    'Bruno',
    'Vex',
    'Orc 2',
    'Orc 3',
  ]);
});

const cloud = [
  fight,
  { type: 'edit', name: 'Vex', level: 9, hp: 30 },
  { type: 'cast', name: 'Mira', spell: 'Cloudkill', source: 'scroll', outcome: 'success' },
  { type: 'apply', name: 'Mira', target: 'Vex' },
];

test('of the rounds that are waited out, only the last one counts against a spell', () => {
  for (const passing of [[wait('3 rounds')], [next, next, next]])
    expect(casterIn(inSkirmish(...cloud, ...passing), 'Vex')).toMatchObject({ hp: 26, damageThisRound: 1 });
});

test('time outside a fight says once which spells it does not play, while they hold somebody', () => {
  const notes = (...commands) => lastEvents(inSkirmish(...cloud, ...commands), 'note').map(({ text }) => text);
  for (const passing of [[end], [end, wait('3 turns')], [{ type: 'rest' }]])
    expect(notes(...passing)).toEqual(['Not counted outside a fight: what Cloudkill would do each round.']);
  for (const passing of [[wait('3 rounds')], [hit('Vex', 40), end], [end, wait('6 turns'), wait('1 turn')]])
    expect(notes(...passing)).toEqual([]);
});
