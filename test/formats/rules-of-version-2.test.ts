import { toBase64url } from '@exodus/bytes/base64.js';
import { expect, test } from 'vitest';
import { namedRules, parseRuleFile } from '../../src/formats/index.ts';
import { rulesOfVersion2 } from '../../src/formats/migrations/rules-of-version-2.ts';
import { packRuleFile, unpackRuleFile } from '../../src/formats/rule-link.ts';
import * as library from '../../src/index.ts';
import { playAlike } from '../../src/rules/shipped/true-name.ts';
import { played, read, withMira } from '../support/engine.ts';
import { playedOut } from '../support/played-out.ts';

// Release 0.2.0 wrote this file: each rule file, what a campaign stored of it, and how it played.
const RECORDED = read('test/fixtures/v2/rules.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const FILES = RECORDED.filter(({ text }) => text);

const oldLink = (text) => `~${toBase64url(new TextEncoder().encode(text))}`;

test.each(FILES)('a campaign and a link keep the game that they played: $text', ({ text, stored, plays }) => {
  expect(playedOut(library, library.defineRules(rulesOfVersion2(stored)))).toEqual(plays);
  expect(playedOut(library, parseRuleFile(unpackRuleFile(oldLink(text))))).toEqual(plays);
});

test.each(RECORDED.filter(({ shipped }) => shipped))(
  'a stored $shipped is still that set, where nobody dies',
  ({ shipped, stored }) => {
    const asItWas = library.defineRules({ extends: shipped, options: { atZero: 'down' } });
    expect(playAlike(library.defineRules(rulesOfVersion2(stored)), asItWas)).toBe(true);
  },
);

test('a link that extends hybrid leaves those at 0 hit points only down, as it did', () => {
  expect(parseRuleFile(unpackRuleFile(oldLink('ownBlood: 2\n'))).options.atZero).toBe('down');
});

test('only what would change its meaning is rewritten, and comments stay', () => {
  const text =
    'extends: plain # mine\ncasting:\n  dice: d20 + 1\n  target: 15\n  rows:\n    - { total: 1-target, outcome: success }\n    - { outcome: fail }\n';
  expect(unpackRuleFile(oldLink(text))).toBe(
    `${text.replace('d20 + 1', '(d20 + 1)').replace('1-target', '1 to target')}  bonuses: target\n`,
  );
});

test('a link of 0.2.0 is read as it was played, and a new one as it is written', () => {
  const link = packRuleFile('extends: plain\nalways: { hp: 1-4 }\n');
  const paid = (reference) =>
    library.cast({ rules: parseRuleFile(unpackRuleFile(reference)), spellLevel: 1, dice: () => 3 }).hpPaid;
  expect([link, link.replace(/^y/, 'z')].map(paid)).toEqual([3, undefined]);
});

test('a campaign and a link that are saved now say which way a bonus goes', () => {
  const text = read('test/fixtures/inputs/low.yaml');
  expect(library.newCampaign(parseRuleFile(text)).table.rules.casting.bonuses).toBe('target');
  expect(unpackRuleFile(packRuleFile(text))).toContain('bonuses: target');
  expect(namedRules('hybrid').data.casting.bonuses).toBe('add');
});

test.each([null, 7, { casting: 'what' }, { extends: 'nothing' }])(
  '%j is passed on, to be refused as it is',
  (stored) => {
    expect(rulesOfVersion2(stored)).toBe(stored);
  },
);

test.each([
  'outcomes: { delay: { levels: 2, double: yes, cost: keep } }',
  'outcomes: { fail: { effect: next-round, levels: 2 } }\ncosts: { fail: keep }',
  'classes: { magic-user: { outcomes: { delay: { levels: 2, cost: keep } } } }',
])('an old delay still adds nothing to its spell, and keeps nothing: %j', (text) => {
  const rules = parseRuleFile(unpackRuleFile(oldLink(text)));
  const campaign = played(withMira(rules), { type: 'fight' }, { type: 'declare', name: 'Mira', spell: 'Fireball' });
  const held = played(campaign, { type: 'turn', name: 'Mira', roll: text.includes('fail') ? 4 : 6 }, { type: 'next' });
  const { result } = library.perform(held, { type: 'turn', name: 'Mira' });
  expect(result).toMatchObject({ spell: 'spent', effect: { casterLevel: 5 } });
});

test('an old delayed spell still reads its missing roll as 0, and is still locked in place of being spent', () => {
  const text = `extends: plain
casting: { dice: d6, rows: [{ natural: 1, outcome: slow }, { outcome: success }] }
outcomes:
  slow: { effect: next-round, cost: keep }
  success: { lock: spell, also: [{ if: natural < 3, outcome: sting }] }
  sting: { hp: 1 }`;
  const rules = parseRuleFile(unpackRuleFile(oldLink(text)));
  expect(library.cast({ rules, spell: 'Sleep', delayed: true })).toMatchObject({ spell: 'locked', hpPaid: 1 });
});

test.each([
  ['success: { check: backlash }', 'backlash: { if: castTotal <= 8, rows: [{ outcome: burnt }] }'],
  ['success: { check: backlash }', 'backlash: { rows: [{ if: castTotal <= 8, outcome: burnt }, { outcome: pass }] }'],
  [
    'success: { check: first }, singed: { check: second }',
    'first: { rows: [{ outcome: singed }] }, second: { if: castNatural < 9, rows: [{ outcome: burnt }] }',
  ],
])('a check that follows an old delayed spell still reads its missing roll as 0: %s', (outcomes, checks) => {
  const rules = parseRuleFile(
    unpackRuleFile(oldLink(`outcomes: { ${outcomes}, burnt: { hp: 3 } }\nchecks: { ${checks} }`)),
  );
  expect(library.cast({ rules, level: 5, spell: 'Sleep', delayed: true }).hpPaid).toBe(3);
});
