import { expect, test } from 'vitest';
import { agenda, amongGroup, asides, attackChoices, statesOf, status, targetsFor } from '../../src/index.ts';
import { casts, inSkirmish, one } from '../support/skirmish.ts';

const [FIGHTS_ON, DOES_NOTHING, TURNS] = [2, 7, 12];
const confused = (effectRoll) => [
  { type: 'remove', name: 'Vex' },
  { type: 'edit', name: 'Orc', morale: 8 },
  { type: 'fight' },
  { type: 'engage', name: 'Bruno', target: 'Orc 1' },
  casts('Mira', 'Confusion'),
  { type: 'apply', name: 'Mira', target: 'Orc', effectRoll },
];
const kill = (name) => ({ type: 'hit', name, damage: 9 });

test('one who attacks its allies is still a foe of the party, and a target', () => {
  const campaign = inSkirmish(...confused([TURNS, TURNS, FIGHTS_ON]));
  expect(targetsFor(campaign, 'Bruno')).toEqual(['Orc 1', 'Orc 2', 'Orc 3']);
  expect(one(campaign, 'Bruno').target).toBe('Orc 1');
  expect(attackChoices(campaign, ['Orc 1']).foes).toEqual(['Orc 2', 'Orc 3']);
  expect(attackChoices(campaign, ['Orc 3']).foes).toEqual(['Mira', 'Bruno']);
});

test('the fight goes on while the last foe is confused, though it has no ally to attack', () => {
  const items = agenda(inSkirmish(...confused([TURNS, TURNS, TURNS]), kill('Orc 2'), kill('Orc 3')));
  expect(items.map(({ what, name }) => [what, name])).toEqual([
    ['attack', 'Bruno'],
    ['next', undefined],
  ]);
});

test('a round of confusion puts nobody out of action for morale', () => {
  expect(asides(inSkirmish(...confused([TURNS, DOES_NOTHING, DOES_NOTHING])))).toEqual([]);
});

test('it does not go on attacking an ally in a round when it fights the party', () => {
  const campaign = inSkirmish(
    ...confused([TURNS, FIGHTS_ON, FIGHTS_ON]),
    { type: 'engage', name: 'Orc 2', target: 'Mira' },
    { type: 'attack', name: 'Orc 1', target: 'Orc 2', roll: 1 },
    { type: 'next', effectRoll: [FIGHTS_ON, FIGHTS_ON, FIGHTS_ON] },
  );
  expect(['Orc 1', 'Orc 2'].map((name) => one(campaign, name).target)).toEqual([null, 'Mira']);
});

test("a group's line has what all are under first, and no deed for the helpless", () => {
  const held = { type: 'condition', name: 'Orc 1', condition: 'paralysed' };
  const orcs = status(inSkirmish(...confused([FIGHTS_ON, TURNS, TURNS]), held)).combatants.filter(({ enemy }) => enemy);
  expect(amongGroup(orcs, statesOf)).toEqual(['Confusion', '#1 paralysed', '#2-3 attacking allies']);
});
