import { expect, test } from 'vitest';
import { applyChoices, headlineOf, landingWords, spellsToApply, worthOfApplying, worthWords } from '../../src/index.ts';
import { casts, inSkirmish } from '../support/skirmish.ts';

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
