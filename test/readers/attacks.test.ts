import fc from 'fast-check';
import { expect, test } from 'vitest';
import { orError, RolltocastError } from '../../src/base/errors.ts';
import { attacksEcho, odds, percent } from '../../src/index.ts';
import { formatRoutines, runsOf } from '../../src/readers/attack/format.ts';
import { readRoutines } from '../../src/readers/attacks.ts';
import { MIRA, refusal } from '../support/engine.ts';
import { mangled } from '../support/mangle.ts';

const usual = (typed) => readRoutines(typed).routines[0];
const short = (typed) =>
  runsOf(usual(typed))
    .map(({ count, attack: { damage, thac0 } }) => `${count}:${damage}${thac0 === null ? '' : `@${thac0}`}`)
    .join(' ');

// biome-ignore format: a table
test.each([
  ['3 x 1d6 thac0 19', '3:1d6@19'], ['3x1d6, THACO: 17', '3:1d6@17'], ['3*d6 (thac0 17)', '3:d6@17'], ['1d8 bonus +2', '1:1d8@17'], ['1d8, +2 to hit', '1:1d8@17'],
  ['5', '1:5'], ['3 x 1', '3:1'], ['2 x 1d4 + 1', '2:1d4+1'], ['1d4 + 1d8', '1:1d4+1d8'], ['2 x (1d4+1d8)', '2:1d4+1d8'], ['2 x 6d6/2', '2:6d6/2'], ['1d6*2', '1:1d6*2'],
  ['max(1d6, 1d6)', '1:max(1d6, 1d6)'], ['2 x 2-8', '2:2d4'], ['1 to 8', '1:1d8'],
  ['1d4/1d4/2d8', '2:1d4 1:2d8'], ['1-4/1-4/2-16 thac0 17', '2:1d4@17 1:2d8@17'], ['claw/claw/bite 1d4/1d4/2d8', '2:1d4 1:2d8'],
  ['claw/claw/bite (1d4/1d4/2d8)', '2:1d4 1:2d8'], ['3 x (1d4/2d8)', '3:1d4 3:2d8'], ['2 x 1d4 / 1 x 1d8', '2:1d4 1:1d8'],
  ['2 x 1d4 + 1 x 1d8', '2:1d4 1:1d8'], ['2x1d4+1+1x1d8', '2:1d4+1 1:1d8'], ['1d8 + 2 × 1d4', '1:1d8 2:1d4'], ['2 x 1d4 and 1d8', '2:1d4 1:1d8'],
  ['2 × claw (1d3), 1 × bite (1d6)', '2:1d3 1:1d6'], ['2 claws 1d4 + 1 bite 1d8', '2:1d4 1:1d8'], ['claw (1d3) + bite (1d6+1)', '1:1d3 1:1d6+1'],
  ['2 × claw (1d3 + paralysis), 1 × bite (1d3 + paralysis), THAC0 18 [+1]', '2:1d3@18 1:1d3@18'],
  ['1 × weapon (1d6+1 or by weapon + 1)', '1:1d6+1'], ['1 × bite (1), 1 × gaze (petrification)', '1:1'], ['claw (1d3) x2', '2:1d3'], ['3 goblins 1d6', '3:1d6'],
  ['1 x two-handed sword (1d10)', '1:1d10'], ['1 × bite (1d6, poison)', '1:1d6'], ['2 x dagger (d4)', '2:d4'],
  ['3 x 1d6 thac0 19, 1d8 bonus +2', '3:1d6@19 1:1d8@17'], ['1d6, 1d8 thac0 17', '1:1d6@17 1:1d8@17'], ['1d6; 1d8 thac0 17', '1:1d6 1:1d8@17'],
  ['1d6 thac0 17 + 2 x 1d4', '1:1d6@17 2:1d4'], ['1d6/1d6; THAC0 13', '2:1d6@13'], ['THAC0 17: 1d4/1d8', '1:1d4@17 1:1d8@17'],
])('%j is %s', (typed, attacks) => expect(short(typed)).toBe(attacks));

// biome-ignore format: a table
test.each([
  ['3 goblins', /what damage it does. Write it like "3 x 1d6 thac0 19"/], ['3 goblins, 1d6', /what damage/],
  ['by weapon +1', /what damage/], ['two claws 1d4', /"two" in figures/], ['2 x 1d4 + 1d8', /more damage or another attack/],
  ['3 x 1d4/1d4/2d8', /first attack or of them all/], ['1d6 x 2', /count attacks or multiply/], ['1d3/1d3/2', /a hit or a division/],
  ['5 to 12 × bite (1d10)', /number of attacks is "5 to 12"/], ['bite (id8)', /did not expect "id8"/], ['bite (1d6', /brackets/], ['1d6+', /did not expect/],
  ['thac0 17', /no attack to go with/], ['1d6 thac0 17 thac0 18', /no attack to go with/],
  ['1d6 thac 17', /did not expect/], ['1d6 thac0 99', /THAC0 as a whole number/], ['150 x (1d4/1d4)', /limit is 200/],
])('%j is refused with its cause', (typed, cause) => {
  expect(refusal(() => readRoutines(typed))).toMatchObject({ message: expect.stringMatching(cause), where: { field: 'attacks' } });
});

const PARALYSIS = { name: 'paralysis', against: 'paralysis', gives: 'paralysed', lasts: { dice: '2d4', unit: 'turn' } };
const POISON = { name: 'poison', against: 'death', gives: 'dead' };

// biome-ignore format: a table
const MEANINGS = [
  ['claw (1d3 + paralysis)', { name: 'claw', damage: '1d3', rider: PARALYSIS }],
  ['claw (1d3 + paralysis, spares elves)', { name: 'claw', damage: '1d3', rider: { ...PARALYSIS, spares: 'elf' } }],
  ['tentacle (paralysis for 1-4 hours)', { name: 'tentacle', damage: null, rider: { ...PARALYSIS, lasts: { dice: '1d4', unit: 'hour' } } }],
  ['paralysis', { damage: null, rider: PARALYSIS }],
  ['1d4 + poison', { damage: '1d4', rider: POISON }],
  ['1d4 poison', { damage: '1d4', rider: POISON }],
  ['bite 1d4, save vs poison or die', { name: 'bite', damage: '1d4', rider: POISON }],
  ['bite (1hp + poison, save at +2 or die)', { name: 'bite', damage: '1', rider: { ...POISON, modifier: 2 } }],
  ['bite (1d8 + venom (-1 to save))', { name: 'bite', damage: '1d8', rider: { ...POISON, modifier: -1 } }],
  ['sting (1d6 + poison, save or asleep for 1d4 turns)', { name: 'sting', damage: '1d6', rider: { ...POISON, gives: 'asleep', lasts: { dice: '1d4', unit: 'turn' } } }],
  ['bite (poison, save or be sick for 10 days)', { name: 'bite', damage: null, rider: { ...POISON, gives: 'sick', lasts: { dice: '10', unit: 'day' } } }],
  ['bite (1d4 + paralytic poison)', { name: 'bite', damage: '1d4', rider: { ...PARALYSIS, name: 'poison', against: 'death' } }],
  ['bite (1d3 + poison, save or die in 1d10 turns)', { name: 'bite', damage: '1d3', rider: POISON, reminder: 'dead in 1d10 turns' }],
  ['bite (1d4 + poison, save or take 2d6 damage)', { name: 'bite', damage: '1d4', reminder: 'poison, save or take 2d6 damage' }],
  ['beak (1d6 + petrification)', { name: 'beak', damage: '1d6', rider: { name: 'petrification', against: 'paralysis', gives: 'stone' } }],
  ['touch (1d12 + rot, save vs spells or diseased)', { name: 'touch', damage: '1d12', rider: { name: 'rot', against: 'spells', gives: 'diseased' } }],
  ['1 × touch (energy drain)', { name: 'touch', damage: null, reminder: 'energy drain' }],
  ['touch (1d4 + 1 point of strength)', { name: 'touch', damage: '1d4', reminder: '1 point of strength' }],
  ['touch (1d4 + "Poison, but only by night")', { name: 'touch', damage: '1d4', reminder: 'Poison, but only by night' }],
  ['net (no damage)', { name: 'net', damage: null }],
  ['longbow 1d6', { name: 'longbow', damage: '1d6', missile: true }],
  ['spear (1d6, missile)', { name: 'spear', damage: '1d6', missile: true }],
  ['rock (1d6, melee)', { name: 'rock', damage: '1d6' }],
  ['1d6 missile', { damage: '1d6', missile: true }],
  ['1 × bite (1d6 × 10)', { name: 'bite', damage: '1d6 × 10' }],
  ['club +6 (2d6)', { name: 'club', damage: '2d6', thac0: 13 }],
  ['scratch (+2, 1d4)', { name: 'scratch', damage: '1d4', thac0: 17 }],
  ['sword +1 (1d8+1)', { name: 'sword +1', damage: '1d8+1' }],
];

test.each(MEANINGS)('%j', (typed, attack) => expect(usual(typed)).toStrictEqual([{ thac0: null, ...attack }]));

// biome-ignore format: a table
const CHOICES = [
  ['bite (1d4) or bow (1d6) thac0 17', 'bite (1d4) or bow (1d6) THAC0 17'],
  ['bite (1d4); or bow (1d6) thac0 17', 'bite (1d4); or bow (1d6) THAC0 17'],
  ['[2 claws (1d4), bite (1d8)] or 6 × spike (1d6, ranged)', '2 × claw (1d4), bite (1d8) or 6 × spike (1d6, missile)'],
  ['2 or 4 × weapon (1d6)', '2 × weapon (1d6) or 4 × weapon (1d6)'],
  ['1d6 or by weapon', '1d6'],
];

test.each(CHOICES)('the choices of %j', (typed, text) =>
  expect(formatRoutines(readRoutines(typed).routines)).toBe(text),
);

test('what takes no attack roll is a reminder', () => {
  expect(readRoutines('bite (2-8 or by weapon), gaze (petrification) or breath')).toStrictEqual({
    routines: [[{ damage: '2d4', thac0: null, name: 'bite' }]],
    ranges: [{ range: '2-8', dice: '2d4' }],
    passedOver: ['or by weapon'],
    reminders: [
      { text: 'gaze (petrification)', on: ['attacking'] },
      { text: 'breath', on: ['attacking'] },
    ],
  });
});

test('listings add up, as text, as parts and as they are stored', () => {
  const stored = { damage: null, thac0: null, name: 'touch', rider: POISON };
  expect(usual(['2 x 1d4', { count: 1, damage: 3, thac0: 0 }, stored])).toStrictEqual([
    { damage: '1d4', thac0: null },
    { damage: '1d4', thac0: null },
    { damage: '3', thac0: 0 },
    stored,
  ]);
  expect(refusal(() => usual({ damage: 1, rider: { ...POISON, against: 'luck' } })).message).toMatch(/rider.against/);
  expect(readRoutines(undefined).routines).toEqual([]);
});

test('whatever is read, its text reads back the same', () => {
  const texts = [...MEANINGS, ...CHOICES, ['2 x max(1d6, 1d6), (2d6+1)/2; 6d6/2 thac0 3, 1']].map(([text]) => text);
  const readsBack = (text) => {
    const read = orError(() => readRoutines(text));
    if (read instanceof RolltocastError || read.routines.length === 0) return;
    expect(readRoutines(formatRoutines(read.routines)).routines, text).toStrictEqual(read.routines);
  };
  texts.forEach(readsBack);
  fc.assert(fc.property(mangled(...texts), readsBack), { numRuns: 1000 });
});

test("Mira's Sleep against a bear", () => {
  const sleep = (attacks) => odds({ ...MIRA, spell: 'Sleep', ac: 9, attacks });
  expect(percent(sleep('1d4/1d4/2d8').goesOff, 1)).toBe('60.1%');
  expect(sleep('2 x 1d4 + 1 x 1d8')).toEqual(sleep(['1d4', '1d4', '1d8']));
});

test('the echo', () => {
  expect(attacksEcho('1d4/1d4/2d8')).toBe('3 attacks: 1d4, 1d4, 2d8, THAC0 19.');
  expect(attacksEcho(['2 × claw (2-8 + paralysis) thac0 17', 'short sword 1d6'])).toBe(
    '3 attacks: 2 × claw (2d4 + paralysis), THAC0 17; short sword (1d6), THAC0 19. 2-8 read as 2d4. Paralysis: save against paralysis, or be paralysed.',
  );
});
