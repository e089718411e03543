import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { ROUNDS_IN } from '../../src/base/time.ts';
import { cast, defineRules, roll, spells } from '../../src/index.ts';
import { publishedSpells } from '../../src/spells/published/editions.ts';
import { EFFECT } from '../../src/turn/effect-schema.ts';
import { refusal } from '../support/engine.ts';
import { bx, over, plain } from '../support/spells.ts';

function workings({ damage, healing, save, duration, concentration, incapacitates }) {
  return { damage, healing, save: save === 'none' ? undefined : save, duration, concentration, incapacitates };
}
const turns = (dice, more = {}) => ({ dice, unit: 'turn', ...more });

test.each([
  ['Fireball', 25, { damage: '20d6', save: 'half' }],
  ['Lightning Bolt', 1, { damage: '5d6', save: 'half' }],
  ['Magic Missile', 6, { damage: '1d6+1' }],
  ['Cure Light Wounds', 2, { healing: '1d6+1' }],
  ['Cause Light Wounds', 2, { damage: '1d6+1' }],
  ['Sleep', 1, { duration: turns('4d4'), incapacitates: true }],
  ['Hold Person', 7, { save: 'negates', duration: turns('7'), incapacitates: true }],
  ['Free Person', 7, {}],
  ['Fly', 5, { duration: turns('1d6+5') }],
  ['Charm Person', 1, { save: 'negates', duration: 'open' }],
  ['Remove Charm', 20, {}],
  ['Continual Light', 3, { save: 'negates' }],
  ['Knock', 3, {}],
  ['Wall of Fire', 7, { damage: '1d6', duration: 'open', concentration: true }],
  ['Telekinesis', 9, { save: 'negates', duration: { dice: '6', unit: 'round' }, concentration: true }],
  ['Flesh to Stone', 12, { save: 'negates', incapacitates: true }],
  ['Remove Barrier', 12, {}],
  ['Cloudkill', 9, { save: 'negates', duration: turns('6') }],
  ['Explosive Cloud', 21, { duration: turns('6') }],
  ['Meteor Swarm', 21, { damage: '8d6', save: 'half' }],
  ['Striking', 6, { duration: turns('1') }],
])('%s at level %i', (spell, level, expected) => expect(workings(plain(spell, level).effect)).toEqual(expected));

test.each([
  ['Cure Light Wounds', { healing: '(1d6+1) × 2' }],
  ['Web', { duration: turns('96'), incapacitates: true }],
  ['Hold Portal', { duration: turns('2d6', { times: 2 }) }],
  ['Sleep', { duration: turns('4d4'), incapacitates: true }],
  ['Light', { save: 'negates', duration: turns('15') }],
  ['Magic Missile', { damage: '1d6+1' }],
])('an oversuccess counts in %s', (spell, expected) => expect(workings(over(spell, 5).effect)).toEqual(expected));

test('B/X has no cap on dice, and a true name allows no save', () => {
  expect(plain('Fire Ball', 25, { rules: bx, roll: 9 }).effect.damage).toBe('25d6');
  expect(plain('Fireball', 5, { with: 'true-name' }).effect).toMatchObject({ damage: '5d6', save: 'none' });
});

test.each([
  ['becmi', 'hybrid'],
  ['bx', bx],
])('the data of every %s spell can be rolled, and agrees with its text', (_, rules) => {
  for (const { name, list } of spells({ rules })) {
    const more = { rules, class: list === 'divine' ? 'cleric' : 'elf' };
    for (const { effect } of [1, 9, 21, 100].flatMap((level) =>
      [8, 13].map((total) => over(name, level, total, more)),
    )) {
      const { text, damage, healing, duration, concentration, most, pool, otherUses = [] } = effect;
      const facts = text.slice(name.length);
      const uses = [effect, ...otherUses];
      const ofUses = uses.flatMap((use) => [use.damage, use.healing, use.lasts?.dice, use.gives?.images?.dice]);
      for (const dice of [duration?.dice, most, pool, ...ofUses].filter(Boolean)) {
        expect(roll(dice, () => 1).total, text).toBeGreaterThan(0);
        expect(facts).toContain(dice);
      }
      if (duration?.dice) expect(ROUNDS_IN[duration.unit], text).toBeGreaterThanOrEqual(1);
      expect(/saving throw/.test(facts), text).toBe(uses.some(({ save }) => save !== 'none'));
      expect(/while concentrating/.test(facts), text).toBe(concentration === true);
      if (/, until|while concentrating/.test(facts)) expect(duration, text).toBeDefined();
      expect(v.safeParse(EFFECT, effect).issues, text).toBeUndefined();
      if (/: [\d(][\dd+()× ]* (damage|healing),/.test(facts)) expect(damage ?? healing, text).toBeDefined();
      expect(facts.replaceAll('dungeon turn', '')).not.toMatch(/\bturns?\b/);
      expect(JSON.parse(JSON.stringify(effect))).toStrictEqual(effect);
    }
  }
});

describe('a rule file', () => {
  const withHex = (facts) => defineRules({ spells: { Hex: { level: 1, ...facts } } });
  const hex = (facts, total = 8) => over('Hex', 5, total, { rules: withHex(facts) }).effect;

  test('gives the same fields, and its text is made from them', () => {
    const facts = { damage: '{L}d4', duration: '1d4 rounds', concentration: 'yes', incapacitates: 'yes', save: 'Half' };
    expect(hex(facts)).toMatchObject({
      text: 'Hex as level 5: 5d4 damage, while concentrating for up to 1d4 rounds; incapacitated; saving throw allowed',
      damage: '5d4',
      save: 'half',
      duration: { dice: '1d4', unit: 'round' },
      concentration: true,
      incapacitates: true,
    });
    expect(hex({ healing: 4, amount: 'mends {healing} hp' }).text).toBe('Hex: mends 4 hp');
    expect(hex({ damage: 'd4', missiles: 'L', save: 'none' }).text).toBe('Hex as level 5: 5 missiles of d4');
  });

  test.each([
    [
      { amount: '{L}d4 damage', save: 'yes' },
      { damage: '5d4', save: 'half' },
    ],
    [{ amount: '[2d6] Healing' }, { healing: '2d6' }],
    [{ amount: '{missiles} dart(s) of 1d4', missiles: 'L' }, { damage: '1d4' }],
    [{ amount: '{missiles}d4 damage', missiles: 'L' }, {}],
    [{ amount: '+1d6 damage', save: 'no' }, {}],
    [{ amount: 'ignores all damage', save: 'yes' }, { save: 'negates' }],
    [{ damage: '{L-5}d6+1' }, { damage: '0+1' }],
    [{ duration: '[1] turn(s)' }, { duration: turns('1') }],
    [{ duration: '{L}+1 Turns' }, { duration: turns('6') }],
    [{ duration: 'One hour' }, { duration: { dice: '1', unit: 'hour' } }],
    [{ duration: '10 min.' }, { duration: { dice: '10', unit: 'minute' } }],
    [{ duration: 'Concentration (up to 2 turns)' }, { duration: turns('2'), concentration: true }],
    [{ duration: 'while concentrating' }, { duration: 'open', concentration: true }],
    [
      { damage: '2-7', duration: '1-4 turns' },
      { damage: '1d6+1', duration: turns('1d4') },
    ],
    [{ duration: 'until dawn' }, { duration: 'open' }],
    [{ duration: '1 turn per level' }, { duration: 'open' }],
    [{ duration: '1 or 2 turns' }, { duration: 'open' }],
    [{ duration: 'Instantaneous' }, {}],
    [{ duration: 'permanent' }, {}],
    [{ duration: '1 round', instant: 'yes' }, {}],
  ])('%j', (facts, expected) => expect(workings(hex(facts))).toEqual(expected));

  test.each(['bx', 'becmi'])('can write out every spell of %s, to the same effect', (edition) => {
    for (const list of ['arcane', 'divine']) {
      const entries = publishedSpells(edition, list);
      const written = Object.fromEntries(entries.map(({ name, ...facts }) => [name, facts]));
      const own = defineRules({ extends: 'vancian', options: { edition }, catalogue: false, spells: written });
      const printed = defineRules({ extends: 'vancian', options: { edition } });
      const more = { class: list === 'divine' ? 'cleric' : 'magic-user' };
      for (const { name } of spells({ rules: own })) {
        const [ours, theirs] = [printed, own].map((rules) => plain(name, 36, { rules, ...more }).effect);
        expect(theirs).toEqual(ours);
      }
    }
  });

  test('may stop speech alone, heal all, and deal damage that no save lessens', () => {
    expect(hex({ speechOnly: 'yes' })).toMatchObject({ incapacitates: true, speechOnly: true, duration: 'open' });
    expect(hex({ healing: 'All but 1-4' })).toMatchObject({ healsAllBut: '1d4' });
    expect(hex({ healing: 'all' })).toMatchObject({ healsAllBut: '0', text: 'Hex: heals all damage' });
    expect(hex({ damage: 2, sureDamage: 'yes', save: 'yes' })).toMatchObject({ sureDamage: true, save: 'negates' });
    const rules = defineRules({ spells: { 'Free Person': { speechOnly: true }, Silence: { speechOnly: false } } });
    expect(over('Free Person', 5, 8, { rules }).effect.speechOnly).toBe(true);
    const { incapacitates, speechOnly } = over('Silence', 5, 8, { rules }).effect;
    expect([incapacitates, speechOnly]).toEqual([true, undefined]);
  });

  test('may give a reversed form', () => {
    const rules = withHex({ healing: '1d4', range: 'touch', reversed: { name: 'Xeh', healing: '', damage: '1d4' } });
    expect(over('xeh', 5, 8, { rules }).effect.text).toBe('Xeh: 1d4 damage, range touch');
    expect(refusal(() => withHex({ reversed: { name: 'Xeh', damage: 'lots' } })).message).toContain('is not dice');
  });

  test.each([
    [{ healing: 'all' }, { damage: '1d4' }, '1d4 damage'],
    [{ damage: '1d6' }, { healing: '1d4' }, '1d4 healing'],
    [{ amount: '1d6 healing' }, { damage: '1d4' }, '1d4 damage'],
    [{ healing: '1d6' }, { amount: '1d4 damage' }, '1d4 damage'],
    [{ damage: '1d6', healing: '1d8' }, { damage: '1d4' }, '1d4 damage; 1d8 healing'],
    [{ results: { '1+': { healing: '1d6' } } }, { damage: '1d4' }, '1d4 damage'],
    [{ results: { '1+': { damage: '1d6' } } }, { range: 'touch' }, '1d6 damage, range touch'],
    [{ duration: '1 round', concentration: true }, { duration: '2 rounds' }, '2 rounds'],
  ])('%j reversed by %j does "%s"', (facts, reversed, text) => {
    const rules = withHex({ ...facts, reversed: { name: 'Xeh', ...reversed } });
    expect(over('xeh', 5, 8, { rules }).effect.text).toBe(`Xeh: ${text}`);
  });

  test.each([{ amount: '2d6 healing' }, { results: { '1+': { healing: 'all' } } }])(
    'Cause Light Wounds does not heal when its Cure is given %j',
    (facts) => {
      const rules = defineRules({ spells: { 'Cure Light Wounds': facts } });
      const { damage, healing, healsAllBut } = over('Cause Light Wounds', 5, 8, { rules }).effect;
      expect([damage, healing, healsAllBut]).toEqual(['1d6+1', undefined, undefined]);
    },
  );

  test.each(['bx', 'becmi'])('naming every spell of %s changes no reversed form', (edition) => {
    const listed = (named) => spells({ rules: defineRules({ options: { edition }, spells: named }), level: 9 });
    const reversible = listed({}).flatMap(({ reverseOf }) => (reverseOf ? [[reverseOf, { set: {} }]] : []));
    expect(reversible.length).toBeGreaterThan(9);
    expect(listed(Object.fromEntries(reversible))).toEqual(listed({}));
  });

  test('shows its results at the caster level when looked up, and when no roll is made', () => {
    const rules = withHex({ results: { '1-9': 'Sparks', '10+': { damage: '{L}d6', save: 'half' } } });
    const results = 'on 1-9: Sparks; on 10+: as level 5: 5d6 damage; saving throw allowed';
    expect(spells({ rules, search: 'Hex', level: 5 })[0].effect).toBe(results);
    expect(cast({ rules, spell: 'Hex', level: 5, delayed: true }).followUps).toEqual([
      `With no casting total, the referee picks its result: ${results}.`,
    ]);
    expect(cast({ rules, spell: 'Hex', level: 5, roll: 9 }).followUps).toBeUndefined();
  });

  test('may have dice that are kept or explode', () => {
    expect(hex({ damage: '{L}d6!', duration: '2d4kh1 rounds' })).toMatchObject({
      damage: '5d6!',
      duration: { dice: '2d4kh1', unit: 'round' },
    });
    expect(hex({ healing: '{L-5}d6kh2+1', duration: 'd4! turns' })).toMatchObject({
      healing: '0+1',
      duration: turns('d4!'),
    });
  });

  test('may double only part of a duration', () => {
    expect(hex({ duration: '[1d4]+1 turns' }, 13).duration).toEqual(turns('1d4 × 2+1'));
  });

  test.each(['lots', '1d6 fire', '{20*L}d6'])('cannot give %s as damage', (damage) => {
    expect(refusal(() => withHex({ damage })).message).toContain('is not dice');
  });
});
