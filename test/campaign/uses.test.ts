import { expect, test } from 'vitest';
import {
  applyChoices,
  headlineOf,
  landingWords,
  leftOutOfSpells,
  spellsToApply,
  worthOfApplying,
  worthWords,
} from '../../src/index.ts';
import { casts, inSkirmish, lastEvents, one } from '../support/skirmish.ts';

// A spell with several uses is told of by those that its targets meet.

const wight = { type: 'add', name: 'Wight', enemy: true, hitDice: 3, hp: 14, ac: 5, attacks: '1d4' };
const cleric = { type: 'add', name: 'Anselm', class: 'cleric', level: 10, hp: 30, int: 10, con: 10 };
const ogres = { type: 'add', name: 'Ogre', count: 2, enemy: true, hitDice: '4+1', hp: 1, ac: 5 };

function told(campaign, target) {
  const [{ name, id }] = spellsToApply(campaign);
  const { met, allowsSave, targets } = applyChoices(campaign, { name, id, target });
  const worth = worthOfApplying(campaign, { name, id, target });
  const unfit = targets.flatMap((each) => (target.includes(each.name) && each.unfit) || []);
  return { does: met.map(landingWords), allowsSave, unfit, worth: worth && worthWords(worth), left: worth?.notCounted };
}

test('Raise Dead raises the dead, kills only the undead, and is worth nothing against the living', () => {
  const campaign = inSkirmish(wight, cleric, { type: 'hit', name: 'Bruno', damage: 28 }, casts('Anselm', 'Raise Dead'));
  expect(told(campaign, ['Bruno'])).toMatchObject({
    does: ['revives at 1 hit point, cannot attack or cast'],
    allowsSave: false,
    worth: undefined,
  });
  expect(told(campaign, ['Wight'])).toMatchObject({
    does: ['dead, a save negates it'],
    allowsSave: true,
    worth: 'kills Wight: 85%',
  });
  expect(told(campaign, ['Orc 1', 'Orc 2']).worth).toBeUndefined();
});

test('a spell that takes a large foe only alone says so when two are chosen', () => {
  const campaign = inSkirmish(ogres, casts('Mira', 'Charm Monster'));
  const both = told(campaign, ['Ogre 1', 'Ogre 2']);
  expect([both.unfit.length, both.left]).toEqual([2, ['that it can take a larger one alone']]);
  expect(told(campaign, ['Ogre 1'])).toMatchObject({ unfit: [], left: [], worth: 'charms Ogre 1: 65%' });
});

test("a landing's toll has those who died of a failed save with those who died of wounds", () => {
  const campaign = inSkirmish(ogres, casts('Mira', 'Cloudkill'), {
    type: 'apply',
    name: 'Mira',
    target: ['Orc', 'Ogre'],
    failed: ['Orc 1'],
    saved: ['Orc 2', 'Orc 3', 'Ogre'],
  });
  expect(headlineOf(campaign.history.at(-1)).text).toContain('Dead: Orc 1 and Ogre 1-2.');
});

const lands = (name, spell, target, more) => [casts(name, spell), { type: 'apply', name, target, ...more }];
const gives = (name, condition) => ({ type: 'condition', name, condition });

test('unless its targets are named, such a spell is reckoned on one of them', () => {
  const campaign = inSkirmish(ogres, { type: 'engage', name: 'Ogre', target: 'Mira' }, casts('Mira', 'Charm Monster'));
  const [{ name, id }] = spellsToApply(campaign);
  expect(worthWords(worthOfApplying(campaign, { name, id }), false)).toBe('charms one: 65%');
});

test.each([
  ['Dispel Evil', 'charmed', 'ends being charmed or Magic Jar'],
  ['Cureall', 'paralysed', 'ends being paralysed'],
  ['Cureall', 'blind', 'ends being blind'],
  ['Cure Light Wounds', 'paralysed', 'ends being paralysed'],
])('%s frees a friend who is %s, and says that it will', (spell, condition, words) => {
  const before = [cleric, gives('Bruno', condition)];
  expect(told(inSkirmish(...before, casts('Anselm', spell)), ['Bruno']).does).toEqual([words]);
  expect(one(inSkirmish(...before, ...lands('Anselm', spell, 'Bruno')), 'Bruno')).toMatchObject({
    hp: 28,
    conditions: [],
  });
});

test('those whom a save sends running are not said to be killed', () => {
  expect(told(inSkirmish(wight, cleric, casts('Anselm', 'Dispel Evil')), ['Wight'])).toMatchObject({
    does: ['dead, or on a save fled'],
    worth: 'stops Wight: 100%',
  });
});

test.each(['Raise Dead', 'Raise Dead Fully', 'Cureall'])('%s does not bring back a destroyed wight', (spell) => {
  const destroyed = [wight, cleric, ...lands('Anselm', 'Raise Dead', 'Wight', { failed: 'Wight' })];
  expect(() => inSkirmish(...destroyed, ...lands('Anselm', spell, 'Wight'))).toThrow(/passes over Wight/);
});

test('Power Word Kill allows a save to a caster, and not to a monster', () => {
  const campaign = inSkirmish(ogres, casts('Mira', 'Power Word Kill'));
  expect(told(campaign, ['Ogre 1'])).toMatchObject({ allowsSave: false, worth: 'kills Ogre 1: 100%' });
  expect(told(campaign, ['Vex']).allowsSave).toBe(true);
});

test('a chosen use rolls its damage once for the whole area', () => {
  const storm = lands('Mira', 'Ice Storm/Wall of Ice', 'Orc', { use: 'wall', roll: 4, failed: 'Orc' });
  expect(lastEvents(inSkirmish(...storm), 'hit').map(({ amount }) => amount)).toEqual([4, 4, 4]);
});

test('one who attacks its allies can still be charmed', () => {
  const confusion = lands('Mira', 'Confusion', 'Orc 1', { effectRoll: 12 });
  expect(told(inSkirmish(...confusion, casts('Mira', 'Charm Person')), ['Orc 1']).worth).toBe('charms Orc 1: 75%');
});

test('a round that begins in a cloud says what it cost', () => {
  const saveRoll = { 'Orc 1': 20, 'Orc 2': 20, 'Orc 3': 20 };
  const cloud = lands('Mira', 'Explosive Cloud', 'Orc', { saveRoll });
  const campaign = inSkirmish({ type: 'edit', name: 'Orc', hp: 40 }, { type: 'fight' }, ...cloud, {
    type: 'next',
    saveRoll,
  });
  expect(headlineOf(campaign.history.at(-1)).text).toContain('Damage: 9 to Orc 1-3.');
});

test('what is not counted names its spells, unless it is true of them all', () => {
  const spell = (spell, ...notCounted) => ({ spell, worth: { targets: [], notCounted } });
  const spells = [spell('Web', 'scales', 'giants'), spell('Fog', 'wind', 'scales'), spell('Mist', 'wind', 'scales')];
  expect(leftOutOfSpells(['breath'], spells)).toEqual([
    'breath',
    'scales',
    'for Web, giants',
    'for Fog and Mist, wind',
  ]);
});

test('the chosen are named as for any command: by group, in any case, and not at all if they are nobody', () => {
  const campaign = inSkirmish(ogres, casts('Mira', 'Fireball'));
  const [{ name, id }] = spellsToApply(campaign);
  const metBy = (target) => applyChoices(campaign, { name, id, target }).met[0].by;
  expect(metBy('ogre')).toEqual(['Ogre 1', 'Ogre 2']);
  expect(metBy(['vex', 'Vex'])).toEqual(['Vex']);
  expect(() => metBy('Oger 1')).toThrow(/nobody named "Oger 1"/);
});
