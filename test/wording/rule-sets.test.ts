import { expect, test } from 'vitest';
import { checkRuleFile, namedRules } from '../../src/formats/index.ts';
import { cast, oddsGrid } from '../../src/index.ts';
import { changedOutcomes, oddsChanges } from '../../src/odds/changes.ts';
import { RULE_SET_NAMES } from '../../src/rules/rule-set.ts';
import { asCsv, asMarkdown } from '../../src/web/odds/as-text.ts';
import { gridFigure } from '../../src/web/odds/figures.ts';
import { differenceLine, differences } from '../../src/wording/differences.ts';
import { howATurnGoes, workedExample } from '../../src/wording/how-a-turn-goes.ts';
import { folder } from '../support/in-process.ts';

function linesFor(text) {
  const { rules, parent, problems } = checkRuleFile(text);
  expect(rules, JSON.stringify(problems)).toBeDefined();
  return differences(rules, parent).map(differenceLine);
}

test.each([
  [
    'options: { extremes: no }',
    'Fumbles and oversuccesses. A fumble counts as a fail, and an oversuccess as a success.',
  ],
  ['costs: { fail: lock }', 'Fail. Now: locked until a rest. Was: spent.'],
  ['outcomes: { fumble: { hp: 1d4 } }', 'Fumble. Added: costs 1d4 hit points.'],
  ['casting: { keepHigher: level > 8 }', 'Casting roll. Added: roll twice and keep the higher if caster level > 8.'],
  ['casting: { if: spellLevel > 1 }', 'Casting roll. Added: only if spell level > 1.'],
  ['bonuses: { hair: none }', 'Bonuses. Dropped: Hair → +2.'],
  [
    'classes: { elf: { ownBlood: 2 } }',
    'Bonuses (elf only). Now: Own blood → +2 a hit point, never the last. Was: Own blood → +1 a hit point, never the last.',
  ],
  ['classes: { skald: none }', 'Classes that cast. Dropped: skald.'],
  [
    'extends: runes\ncounters: { attempts: { per: spell } }',
    'Counters. Now: Attempts → one for each spell; starts at 0; starts again after a rest. Was: Attempts → one for each spell level; starts at 0; starts again after a rest.',
  ],
  [
    'extends: titles\ntables: { levelBonus: { 1-2: 1, 3-6: 2, 7-8: 3, 9: 4, 10+: 6 } }',
    'Level bonus. Now: 10+ → +6. Was: 10+ → +5.',
  ],
  [
    'extraLevels: 1d4',
    'Oversuccess. Now: grows with level → 1d4 more caster levels. Was: grows with level → 1d6 more caster levels.',
  ],
])('%s is said in words', (text, line) => {
  expect(linesFor(text)).toEqual([line]);
});

test('rows that are dropped for a last resort are named', () => {
  expect(linesFor('casting:\n  rows: [{ natural: 12, outcome: oversuccess }, { outcome: success }]').join()).toContain(
    'Was: 1 or less → Fumble; 2 to 5 → Fail',
  );
});

test('rules check says what differs', async () => {
  const { write, ok } = folder();
  write('mine.yaml', 'extends: d20\nbonuses: { moon: 1 }');
  expect(await ok('rules check mine.yaml')).toContain('What differs from d20\n  Bonuses. Added: Moon → +1.');
});

test.each(RULE_SET_NAMES)('every class of %s has a turn, and an example in which the spell goes off', (name) => {
  const rules = namedRules(name);
  for (const each of rules.classes) {
    expect(JSON.stringify(howATurnGoes(rules, each))).not.toMatch(/undefined|\[object/);
    const { result } = workedExample(rules, each, 0);
    expect(result.timing).toBe('now');
  }
});

test.each([
  ['tables: { levelBonus: { 1-2: 1, 3-6: 2, 7-8: 3, 9-10: 4, 11+: 6 } }', { level: 11, damage: 0 }],
  [
    'ranks: { cantrip: 9, charm: 15, incantation: 30, enchantment: 50, grand-mote: 80 }',
    { rank: 'cantrip', damage: 4 },
  ],
  ['classes: { elf: { casting: { dice: 2d8 } } }', { class: 'elf', damage: 0 }],
])('the preview finds the casting that %s changes', (text, trial) => {
  const { rules, parent } = checkRuleFile(text);
  const { asked, others } = oddsChanges(parent, rules, {
    class: 'magic-user',
    level: 5,
    spellLevel: 3,
    score: 13,
    damage: 0,
  });
  expect(changedOutcomes(asked)).toEqual([]);
  expect(others).toMatchObject([{ trial }]);
});

test('a turn comes with the tables that each roll needs, and says what their words mean', () => {
  const helpIn = (name) =>
    howATurnGoes(namedRules(name)).map(({ tables = [], meanings = [] }) => [
      ...tables.map(({ title }) => title),
      ...meanings.map(([word]) => word),
    ]);
  expect(helpIn('hybrid')).toEqual([
    [],
    ['Rank bonus', 'Rank', 'Knowledge Arcana'],
    ['Level bonus', 'Ability bonus', 'Bonuses', 'Hair', 'Blood', 'True Name', 'Own blood'],
    [],
  ]);
  expect(helpIn('glog').flat()).toEqual([]);
});

test.each([
  ['max(-4, min(4, floor((int - 10) / 2)))', '[(INT - 10) ÷ 2, rounded down, within -4 to 4]'],
  ['min(max(level - 3, -1), 2)', '(caster level - 3, within -1 to 2)'],
  ['abs(ceil(level / 2))', '(caster level ÷ 2, rounded up, without its sign)'],
])('the term %s reads as %s', (term, words) => {
  const { rules } = checkRuleFile(`casting: { dice: 2d6, terms: { mine: "${term}" } }`);
  expect(howATurnGoes(rules)[2].text).toContain(`Roll 2d6 + ${words} + bonuses.`);
});

test("another game's spell is not held against BECMI", () => {
  const under = (rules) => () => cast({ rules, spell: 'Burning Hands', level: 1, int: 12 });
  expect(under('shadowdark')).toThrow(/^"Burning Hands" is not in the catalogue\..* give its spell level/);
  expect(under('hybrid')).toThrow('is not a BECMI spell');
});

const compared = (show) =>
  gridFigure(oddsGrid({ rows: 'level=5', columns: 'spell-level=3', int: 16, versus: 'chainmail', show }));

test.each([
  ['goes-off', ['bad', 'good']],
  ['loses-spell', ['bad', 'bad']],
  ['fail', ['bad', 'bad']],
  ['delay', ['wait', 'wait']],
])('in a grid of %s, the colours tell good news from bad', (show, tones) => {
  // Chainmail gives this caster 1 less, and so is the worse for them.
  expect(
    compared(show)
      .tables.slice(0, 2)
      .map(({ rows }) => rows[0].cells[0].tone),
  ).toEqual(tones);
});

test("a difference's heading has the unit that its cells are written in", () => {
  const figure = { ...compared('goes-off'), title: '', caption: '' };
  expect(asMarkdown(figure, false)).toMatch(/hybrid, in points\*\*[^*]*\| -14 \|/);
  expect(asMarkdown(figure, true)).toMatch(/hybrid, as a chance from -1 to 1\*\*[^*]*\| -5\/36 \|/);
  expect(asCsv(figure, false)).toMatch(/hybrid, as a chance from -1 to 1"\r\n.*\r\n5,-0\.138/);
});

test('a lock or a condition that lasts turns says that they are dungeon turns', () => {
  expect(linesFor('always: { lock: all, until: 1d4 turns, gives: blind, lasts: 1 turn }')).toEqual([
    'Every casting. New: all magic locked for 1d4 dungeon turns; The caster is blind for 1 dungeon turn.',
  ]);
});

test('a turn speaks of a running sum only where the check when hit reads one', () => {
  expect(howATurnGoes('concentration')[1].text).toMatch(/Each hit gets its own check\.$/);
  const { rules } = checkRuleFile('options: { interruptCheck: each-hit }');
  expect(howATurnGoes(rules)[1].text).toContain("on the round's running sum");
});
