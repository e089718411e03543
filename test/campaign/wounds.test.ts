import { expect, test } from 'vitest';
import { refusal, withOptions } from '../support/engine.ts';
import { inSkirmish, lastEvents, skirmish, withRealDice } from '../support/skirmish.ts';

const hit = (name, damage, more = {}) => ({ type: 'hit', name, damage, ...more });
const heal = (name, amount) => ({ type: 'heal', name, amount });
const recover = (name) => ({ type: 'recover', name });

test('healing is logged as what it gave back, or in full where hit points are not kept', () => {
  const campaign = inSkirmish({ type: 'add', name: 'Mule' }, hit('Bruno', 3), heal(['Bruno', 'Mule'], 5));
  expect(lastEvents(campaign, 'healed')).toMatchObject([
    { amount: 3, hp: 28 },
    { amount: 5, hp: null },
  ]);
});

test('a hit logs a failed save or incapacity only if there was one', () => {
  const logged = (more) =>
    inSkirmish(hit('Mira', 1, more))
      .history.at(-1)
      .events.map(({ type }) => type);
  expect([logged({}), logged({ failedSave: true })]).toEqual([['hit'], ['failed-save', 'hit']]);
});

test('where a failed save interrupts, only one in the fight does', () => {
  const declare = { type: 'declare', name: 'Mira', spell: 'Fireball' };
  const turn = { type: 'turn', name: 'Mira', roll: 9, interruptRoll: 100 };
  const result = (...commands) =>
    lastEvents(withRealDice(skirmish(withOptions({ failedSave: 'interrupts' })), ...commands, turn), 'turn')[0].result;
  const failed = hit('Mira', undefined, { failedSave: true });
  const graze = { type: 'edit', name: 'Bruno', attacks: '0' };
  expect(result(declare, failed).outcome).toBe('lost');
  expect(result(failed, declare).outcome).toBe('success');
  expect(result(declare, graze, { type: 'attack', name: 'Bruno', target: 'Mira', roll: 20 })).toMatchObject({
    outcome: 'success',
    hits: [],
  });
});

test('of several, only those who are incapacitated recover', () => {
  const campaign = inSkirmish({ type: 'incapacitate', name: 'Orc 2' }, recover('Orc'));
  expect(lastEvents(campaign, 'recovered')).toMatchObject([{ name: 'Orc 2' }]);
});

test.each([
  [[recover('Mira')], 'Mira is not incapacitated.'],
  [[hit('Vex', 30), recover(['Mira', 'Vex'])], 'Mira and Vex are not incapacitated. Heal them instead.'],
  [[hit([], 1)], 'Name at least one combatant.'],
])('%j is refused', (commands, message) => expect(refusal(() => inSkirmish(...commands)).message).toBe(message));

test('where 0 hit points is only down, one who is dead already is not said to be down by a wound', () => {
  const start = skirmish(withOptions({ atZero: 'down' }));
  const felled = (...first) => lastEvents(withRealDice(start, ...first, hit('Bruno', 30, { force: true })), 'hit')[0];
  expect(felled().dead).toBeUndefined();
  expect(felled({ type: 'condition', name: 'Bruno', condition: 'dead' }).dead).toBe(true);
});
