import { expect, test } from 'vitest';
import { act, casterOdds, newCampaign, odds, outlook, probability, spells } from '../../src/index.ts';
import { MIRA, played } from '../support/engine.ts';
import { casts, inSkirmish } from '../support/skirmish.ts';

const fight = { type: 'fight' };
const hit = (name, damage) => ({ type: 'hit', name, damage });

const engage = { type: 'engage', name: 'Orc', target: 'Mira' };
const initiative = (party, enemy) => ({ type: 'initiative', roll: { party, enemy } });
const ours = (commands, rounds = 3) =>
  casterOdds(inSkirmish(engage, ...commands), { name: 'Mira', spells: 'Fireball', rounds }).advice[0];
const plain = (more) => odds({ ...MIRA, ac: 9, spell: 'Fireball', attacks: '3 x 1d6', ...more });
const misses = (name) => ({ type: 'attack', name, roll: 1 });

test('only those who can fight, and have her as a target, count', () => {
  expect(ours([])).toMatchObject(plain({}));
  const sleeps = [casts('Vex', 'Sleep', { durationRoll: 4 }), { type: 'apply', name: 'Vex', target: 'Orc 2' }];
  expect(ours([hit('Orc 1', 6), ...sleeps])).toMatchObject(plain({ attacks: '1d6' }));
  expect(ours([hit('Orc', 6)])).toMatchObject(plain({ attacks: undefined }));
});

test.each([
  [2, 5, 'attackers'],
  [5, 2, 'caster'],
  [3, 3, 'caster'],
])('initiative of %i to %i settles this round, and no other', (party, enemy, first) => {
  expect(ours([initiative(party, enemy)], 1)).toMatchObject(plain({ initiative: first, rounds: 1 }));
  expect(ours([initiative(party, enemy)]).odds).not.toEqual(plain({ initiative: first }).odds);
});

test('attacks that have been made do not come again this round', () => {
  expect(ours([initiative(2, 5), misses('Orc 1')], 1)).toMatchObject(
    // Danger counts each attacker's next round, whenever that comes.
    {
      ...plain({ attacks: '2 x 1d6', initiative: 'attackers', rounds: 1 }),
      downWithin: plain({ rounds: 1 }).downWithin,
    },
  );
});

test('a hit that she has taken is checked', () => {
  const all = { type: 'attack', name: 'Orc', roll: [1, 20, 1], damageRoll: 4 };
  // Target 41: 1-20 casts, and then the casting roll is made. A spell that is saved or delayed is still open.
  expect(ours([all], 1)).toMatchObject({
    odds: { lost: '59/100', fail: '1/18', success: '1/12', unresolved: '61/225' },
    downWithin: plain({ hp: 12, rounds: 1 }).downWithin,
  });
});

test("a delayed spell that is hit again is checked on the whole round's damage", () => {
  const delayed = [fight, hit('Mira', 4), { type: 'cast', name: 'Mira', spell: 'Fireball', interruptRoll: 1, roll: 7 }];
  // Target 35: 1-35 holds or keeps the spell.
  expect(ours([...delayed, { type: 'attack', name: 'Orc', roll: [1, 20, 1], damageRoll: 6 }], 1).odds).toEqual({
    lost: '13/20',
    unresolved: '7/20',
  });
});

test('the danger is that of all the rounds, whatever becomes of the spell', () => {
  // Each round has 11 chances in 20 of 1 damage, and both must hit.
  expect(plain({ hp: 2, attacks: '1', rounds: 2 }).downWithin).toBe('121/400');
  expect(plain({ hp: 2, attacks: '1', rounds: 1, ownBlood: 1 }).downWithin).toBe('0');
});

test('a silenced caster has no chance', () => {
  expect(ours([{ type: 'incapacitate', name: 'Mira' }]).goesOff).toBe('0');
});

test('a caster who is down cannot begin, and so wastes nothing', () => {
  expect(ours([hit('Mira', 99)])).toMatchObject({ goesOff: '0', losesSpell: '0', barred: 'Mira is dead.' });
});

test('six confused trolls who hack at her images are within the limit, and less of a danger than sane ones', () => {
  const start = played(
    newCampaign(),
    { type: 'add', name: 'Mira', ...MIRA, level: 21, hp: 48, ac: 4 },
    {
      type: 'memorize',
      name: 'Mira',
      spells: [1, 2, 3, 4, 5, 6, 7, 8, 9].map((spellLevel) => spells({ spellLevel })[0].name),
    },
    { type: 'add', enemy: true, stats: '6 Trolls: AC 4; HD 6+3*; hp 30; #AT 3; D 1-6/1-6/1-10' },
    { type: 'engage', name: 'Troll', target: 'Mira' },
    casts('Mira', 'Mirror Image', { effectRoll: 4 }),
  );
  const apply = { type: 'apply', name: 'Mira', target: 'Troll' };
  const confused = act(played(start, casts('Mira', 'Confusion')), apply, { dice: (sides) => sides });
  const [sane, mad] = [start, confused].map((campaign) => outlook(played(campaign, fight), 'Mira'));
  expect(mad.missing).toBeUndefined();
  expect(mad.choices.map(({ odds }) => odds.downWithin)).toEqual(Array(9).fill(mad.danger));
  expect(probability(mad.danger)).toBeLessThan(probability(sane.danger));
});

test('what casting would end is not in the danger, and is said not to be', () => {
  const unseen = { type: 'condition', name: 'Mira', condition: 'invisible' };
  const [seen, hidden] = [[engage], [engage, unseen]].map((commands) => outlook(inSkirmish(...commands), 'Mira'));
  expect(hidden).toMatchObject({ danger: seen.danger, notCounted: ['being invisible, which casting ends'] });
  expect(outlook(inSkirmish(unseen), 'Mira').notCounted).toEqual([]);
});
