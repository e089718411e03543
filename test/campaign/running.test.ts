import { describe, expect, test } from 'vitest';
import { status } from '../../src/index.ts';
import { refusal } from '../support/engine.ts';
import { casts, inSkirmish, lastEvents } from '../support/skirmish.ts';

const timer = (name, time?) => ({ type: 'timer', name, time });
const end = (spell, by?) => ({ type: 'end-spell', spell, by });
const running = (...commands) =>
  status(inSkirmish(...commands)).running.map(({ spell, caster }) => (caster ? `${caster}: ${spell}` : spell));

test('timers run out in the order of their times, and need no concentration', () => {
  const timers = [timer('Lamp', '2 turns'), timer('Torch', '1 turn'), timer('Candle', '3 turns'), timer('Guard')];
  const campaign = inSkirmish(...timers, { type: 'wait', time: '1 hour' });
  expect(lastEvents(campaign, 'waited')).toMatchObject([{ rounds: 360 }]);
  expect(lastEvents(campaign, 'spell-ended').map(({ spell }) => spell)).toEqual(['Torch', 'Lamp', 'Candle']);
  expect(status(campaign).running).toMatchObject([{ spell: 'Guard', concentration: false }]);
});

test("one who falls loses their own concentration, and nobody else's", () => {
  const both = [timer('Torch'), casts('Mira', 'Phantasmal Force'), casts('Vex', 'Phantasmal Force')];
  expect(running(...both, { type: 'hit', name: 'Vex', damage: 30 })).toEqual(['Torch', 'Mira: Phantasmal Force']);
});

test('a spell that ends names its caster as they are now called', () => {
  const campaign = inSkirmish(casts('Vex', 'Web'), { type: 'edit', name: 'Vex', rename: 'Vexa' }, end('Web'));
  expect(lastEvents(campaign, 'spell-ended')).toMatchObject([{ caster: { name: 'Vexa' }, why: 'referee' }]);
});

describe('ending a spell or a timer', () => {
  const timers = [timer('Torch two'), timer('Torch'), timer('🔥'), timer('🕯')];

  test.each([
    ['torch', ['Torch two', '🔥', '🕯']],
    ['torch t', ['Torch', '🔥', '🕯']],
    ['🕯', ['Torch two', 'Torch', '🔥']],
  ])('takes %j for the whole name, or else its start', (typed, left) => {
    expect(running(...timers, end(typed))).toEqual(left);
  });

  test.each(['tor', 'two'])('does not guess at %j', (typed) => {
    expect(refusal(() => running(...timers, end(typed)))).toMatchObject({
      where: { field: 'spell' },
      suggestions: expect.arrayContaining(['Torch two']),
    });
  });

  test('takes a timer before a spell of its name, unless a caster is named', () => {
    const both = [casts('Mira', 'Web'), timer('Web')];
    expect([running(...both, end('Web')), running(...both, end('Web', 'Mira'))]).toEqual([['Mira: Web'], ['Web']]);
  });

  test('says whose it could be, or that nothing runs', () => {
    const two = [casts('Mira', 'Web'), casts('Vex', 'Web')];
    expect(refusal(() => running(...two, end('Web'))).message).toContain('running for Mira and Vex');
    expect(refusal(() => running(end('Web')))).toMatchObject({
      message: expect.stringContaining('Nothing is running'),
      where: { field: 'spell' },
    });
  });
});

test('a spell that lingers ends when it is dispelled from the last whom it held', () => {
  const silenced = [
    casts('Vex', 'Silence'),
    { type: 'apply', name: 'Vex', target: ['Orc 1', 'Orc 2'], failed: ['Orc 1', 'Orc 2'] },
  ];
  const dispel = (target) => [casts('Vex', 'Dispel Magic'), { type: 'apply', name: 'Vex', target }];
  expect(status(inSkirmish(...silenced, ...dispel('Orc 1'))).running).toHaveLength(1);
  expect(status(inSkirmish(...silenced, ...dispel('Orc'))).running).toEqual([]);
});

test('a spell that was never applied cannot land after a rest', () => {
  const late = () =>
    inSkirmish(casts('Mira', 'Fireball'), { type: 'rest' }, { type: 'apply', name: 'Mira', target: 'Orc', roll: 9 });
  expect(refusal(late).reason).toBe('nothing-to-apply');
});
