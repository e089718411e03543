import { expect, test } from 'vitest';
import { formatArmour } from '../../src/base/armour.ts';
import { act, casterInputs, odds, outlook, rulesOf } from '../../src/index.ts';
import { played, withMira, withOptions } from '../support/engine.ts';
import { casts, skirmish } from '../support/skirmish.ts';

test("a caster's inputs are their numbers as they stand, with the spells that guard them", () => {
  const campaign = played(
    withMira(),
    { type: 'edit', name: 'Mira', ac: 9 },
    { type: 'declare', name: 'Mira', spell: 'Shield', source: 'scroll', force: true },
    { type: 'turn', name: 'Mira', roll: 8 },
    { type: 'apply', name: 'Mira', target: 'Mira' },
  );
  expect(casterInputs(campaign, 'Mira')).toMatchObject({
    caster: { level: 5, int: 16, rank: 'incantation' },
    ac: 4,
    casting: { spell: 'Fireball', spellLevel: 3 },
    day: ['Fireball', 'Sleep x2'],
  });
});

const BECMI = withOptions({ edition: 'becmi' });
const BX = withOptions({ edition: 'bx' });

const beset = (commands, rules = BECMI) =>
  [{ type: 'engage', name: 'Orc', target: 'Mira' }, ...commands.flat(), { type: 'fight' }].reduce(
    (campaign, command) => act(campaign, command, { seed: 1 }),
    skirmish(rules),
  );

const lands = (spell, target, more = {}) => [casts('Vex', spell), { type: 'apply', name: 'Vex', target, ...more }];
const has = (name, condition, more = {}) => ({ type: 'condition', name, condition, ...more });
const armed = (attacks) => ({ type: 'edit', name: 'Orc', attacks });
const slowed = lands('Slow', 'Orc', { saveRoll: { 'Orc 1': 1, 'Orc 2': 1, 'Orc 3': 1 } });

function dangers(campaign) {
  const { caster, ac, attacks } = casterInputs(campaign, 'Mira');
  const known = Object.fromEntries(Object.entries(caster).filter(([, value]) => value !== null));
  const input = { ...known, ac: formatArmour(ac), attacks, spell: 'Sleep', rules: rulesOf(campaign) };
  return [attacks ? odds(input).downWithin : '0', outlook(campaign, 'Mira').danger];
}

const EXPRESSED = {
  nothing: [],
  Haste: lands('Haste', 'Orc'),
  Bless: lands('Bless', 'Orc 1'),
  Striking: lands('Striking', 'Orc 2'),
  'Protection from Evil': [casts('Mira', 'Protection from Evil')],
  Shield: [casts('Mira', 'Shield')],
  'Protection from Normal Missiles': lands('Protection from Normal Missiles', 'Mira'),
  'a blind caster': [has('Mira', 'blind')],
  'a blind attacker': [has('Orc 1', 'blind')],
  'invisibility, which casting ends': [has('Mira', 'invisible')],
  'a sleeping attacker': [has('Orc 3', 'asleep')],
  "the referee's labels": [
    has('Orc 1', 'weak', { toHit: -30, damage: -3 }),
    has('Mira', 'lucky', { saveBonus: 3, acBonus: 2 }),
  ],
  'saves of her own': [{ type: 'edit', name: 'Mira', saves: '4,5,6,7,8', wis: 18 }],
  'an elf': [{ type: 'edit', name: 'Mira', class: 'elf' }],
};
const ROUTINES = [
  '1d6',
  '2 x 1 thac0 12, 1d4+1',
  'bow (1d6), 1d3-1',
  'bite (1d4 + poison, save at +2)',
  'claw (1d3 + paralysis, spares elves), touch (rot, save vs spells or asleep)',
];

test.each(Object.entries(EXPRESSED))("with %s, the inputs give the Table's danger", (_, commands) => {
  for (const rules of [BECMI, BX])
    for (const routine of ROUTINES) {
      const campaign = beset([armed(routine), commands], rules);
      const [asked, atTable] = dangers(campaign);
      expect(asked, casterInputs(campaign, 'Mira').attacks).toBe(atTable);
      expect(casterInputs(campaign, 'Mira').notCounted).toEqual(outlook(campaign, 'Mira').notCounted);
    }
});

test('conditions are worked into the attacks together', () => {
  const campaign = beset([EXPRESSED.Haste, EXPRESSED.Bless, EXPRESSED.Striking, EXPRESSED['Protection from Evil']]);
  expect(casterInputs(campaign, 'Mira').attacks).toBe('2 × 1d6+1 THAC0 19; 2 × (1d6+1d6), 2 × 1d6 THAC0 20');
  const [asked, atTable] = dangers(campaign);
  expect(asked).toBe(atTable);
});

const ODD_DAMAGE = [2, 0.5].flatMap((times) =>
  [[], [{ by: -2 }], [{ by: 1 }], [{ dice: '1d4' }, { by: -2 }]].map((more) => [{ times }, ...more]),
);

test.each(['1d6', '1d4-2', '3', '2d4+1'])('damage of %s is doubled or halved as in play', (damage) => {
  for (const changes of ODD_DAMAGE) {
    const { table } = beset([armed(damage)]);
    const odd = { name: 'odd', began: 0, ends: null, changes: changes.map((each) => ({ of: 'damage', ...each })) };
    const combatants = table.combatants.map((each) => (each.group ? { ...each, conditions: [odd] } : each));
    const [asked, atTable] = dangers({ table: { ...table, combatants } });
    expect(asked).toBe(atTable);
  }
});

test.each([
  ['Mirror Image on Mira (3 images)', [casts('Mira', 'Mirror Image', { effectRoll: 3 })]],
  ['Slow on Orc 1, Orc 2 and Orc 3 (the rounds with no attack)', slowed],
  ['stuck on Orc 2 (the rounds with no attack)', [has('Orc 2', 'stuck', { for: '2 rounds' })]],
  [
    'charmed on Orc 2 (the rounds with no attack)',
    [has('Orc 2', 'charmed', { for: '2 rounds' }), { type: 'engage', name: 'Orc 2', target: 'Mira' }],
  ],
  ['rage on Orc 1 (its end, after 2 rounds)', [has('Orc 1', 'rage', { toHit: 2, for: '2 rounds' })]],
  ['cover on Mira (its end, after 1 round)', [has('Mira', 'cover', { acBonus: 4, for: '1 round' })]],
  ['paralysed on Mira (that melee needs no roll to hit)', [has('Mira', 'paralysed')]],
  ['Cloudkill on Mira (what it does each round)', lands('Cloudkill', 'Mira')],
])('they leave out %s, and say so', (words, commands) => {
  const campaign = beset(commands);
  const [asked, atTable] = dangers(campaign);
  expect(asked).not.toBe(atTable);
  expect(casterInputs(campaign, 'Mira').notCounted).toEqual([words]);
});

test('they name a round that has begun, a foe who is casting, and numbers that nobody has given', () => {
  const campaign = played(
    beset([{ type: 'add', name: 'Blob', enemy: true, hp: 5, attacks: '1d4' }]),
    { type: 'engage', name: ['Blob', 'Vex'], target: 'Mira' },
    { type: 'declare', name: 'Vex', spell: 'Sleep', source: 'scroll', force: true },
    { type: 'hit', name: 'Mira', damage: 2 },
  );
  expect(casterInputs(campaign, 'Mira').notCounted).toEqual([
    'the casting of Vex (the rounds with no attack)',
    'the THAC0 of Blob (not given)',
    'this round so far',
  ]);
});

test('they name a spell that is already delayed', () => {
  const campaign = played(skirmish(), { type: 'fight' }, { type: 'cast', name: 'Mira', spell: 'Fireball', roll: 7 });
  expect(casterInputs(campaign, 'Mira').notCounted).toEqual(['the casting of Mira (how far it has come)']);
});

test('with no attacker, they name what guards the caster against any attacks that are typed', () => {
  expect(casterInputs(played(skirmish(), casts('Mira', 'Protection from Evil')), 'Mira')).toMatchObject({
    attackers: [],
    attacks: '',
    notCounted: ['Protection from Evil on Mira (all but the armour class in melee)'],
  });
});

test('spent spells are for a rested day, and are not among those to risk now', () => {
  const memorize = { type: 'memorize', name: 'Mira', spells: 'Fireball, Web' };
  const spent = played(skirmish(), memorize, { type: 'cast', name: 'Mira', spell: 'Fireball', outcome: 'fail' });
  expect(casterInputs(spent, 'Mira')).toMatchObject({
    casting: { spell: 'Web' },
    spells: ['Web'],
    day: ['Fireball', 'Web'],
  });
});
