import Papa from 'papaparse';
import { expect, test, vi } from 'vitest';
import { namedRules, parseRuleFile } from '../../src/formats/index.ts';
import { casterInputs } from '../../src/index.ts';
import { asCsv, asMarkdown } from '../../src/web/odds/as-text.ts';
import { captionOf } from '../../src/web/odds/captions.ts';
import { adviceFigure, dayFigure, gridFigure, oddsFigure } from '../../src/web/odds/figures.ts';
import { axesOf, questionOf, readAsked } from '../../src/web/odds/question.ts';
import { readForm } from '../../src/web/parts/casting-form.tsx';
import { EXAMPLE_NAMES, played, withMira } from '../support/engine.ts';

// The Odds screen from its form's values to what is shown and copied, with no browser.

vi.mock('../../src/web/state/route.ts', () => ({}));
vi.mock('../../src/web/parts/dialog.tsx', () => ({}));
const worker = { onmessage: undefined };
const posted = {};
vi.stubGlobal('self', worker);
vi.stubGlobal('postMessage', (answer) => Object.assign(posted, answer));
await import('../../src/web/state/odds-worker.ts');

const MIRA = 'level=5&int=16&con=14&rank=incantation&spell=Fireball&hp=16&ac=7&attacks=3x1d6&spells=Fireball,Sleep';
const FIGURES = { turn: oddsFigure, fight: oddsFigure, advice: adviceFigure, day: dayFigure, grid: gridFigure };

const setOf = (rules) => (rules.includes(':') ? parseRuleFile(rules) : namedRules(rules));
const valuesOf = (query) => Object.fromEntries(new URLSearchParams(query));

function screen(query, rules = 'hybrid', versus?) {
  const asked = readAsked(valuesOf(query), setOf(rules), versus && setOf(versus));
  worker.onmessage({ data: questionOf(asked) });
  const answers = { ...posted };
  function figure(part) {
    if (answers[part].error) throw new Error(answers[part].error);
    return { ...FIGURES[part](answers[part].value), title: part, caption: captionOf(part, asked) };
  }
  return {
    asked,
    error: (part) => answers[part].error,
    text: (part, fractions = false) => asMarkdown(figure(part), fractions),
    csv: (part, fractions = false) => Papa.parse(asCsv(figure(part), fractions)).data,
  };
}

test.each(['plain', 'vancian', ...EXAMPLE_NAMES])('%s answers every part', (name) => {
  const { text } = screen(`${MIRA}&set.personality=12`, name);
  for (const part of Object.keys(FIGURES)) expect(text(part)).toContain(`Rules: ${name}.`);
});

test('the danger goes with its model, and nothing else reads as it', () => {
  const { text, csv } = screen(MIRA);
  for (const part of ['fight', 'advice']) {
    expect(text(part)).toMatch(
      /Danger: 39\.9% to be down within 3 rounds\..*3 × 1d6, THAC0 19\. Armour class 7.*keeps trying/s,
    );
    expect(text(part)).not.toMatch(/\bDown\b/);
  }
  expect(text('fight')).toContain('| Cut short by a fall | 1.7% |');
  expect(text('fight', true)).toMatch(/\| Success \| \d+\/\d+ \|/);
  expect(csv('fight', true).flat().join('\n')).toMatch(/Danger: 39\.9%.*keeps trying.*Success\n\d+ \/ \d+\n/s);
});

test('every part counts "Cannot speak or move", or says that it does not', () => {
  const { text } = screen(`${MIRA}&incapacitated=yes&damage=3`);
  expect(text('turn')).toContain('Goes off 0%, spell wasted 100%');
  expect(text('fight')).toMatch(/Goes off 0%, spell wasted 100%.*Danger: 39\.9%.*Not counted here: 3 damage/s);
  expect(text('advice')).toMatch(/Danger: 39\.9%.*Fireball \| 0% \| 100%.*Sleep \| 0% \| 100%/s);
  expect(text('day')).toContain('Not counted here: Cannot speak or move, 3 damage');
  expect(new Set(text('grid').match(/\d+%/g))).toEqual(new Set(['0%']));
});

test('the day sets two rule sets side by side, beside plain memorized spells', () => {
  // 26 in 36 for Fireball, and 33 in 36 for each Sleep.
  expect(screen('level=5&int=16&spell=Sleep&day=Fireball,Sleep+x2', 'hybrid', 'vancian').text('day')).toMatch(
    /hybrid \| 2\.56.*vancian \| 3.*Plain memorized \| 3.*\| 3 \| 60\.7% \| 100% \|/s,
  );
});

test("a grid has its caption, and a set's own ranks stand beside hybrid's", () => {
  const { text, csv } = screen(`${MIRA}&damage=4`, 'hybrid', 'chainmail');
  const caption = 'INT 16, CON 14, Incantation rank, 16 hp, 4 damage this round. Rules: hybrid and chainmail.';
  for (const each of [text('grid'), csv('grid').flat().join()]) expect(each).toContain(caption);
  // With 4 damage, a level 1 spell passes the check on 25 or less, and then goes off 33 times in 36.
  expect(text('grid')).toContain('\n| 5 | 23% |');
  expect(csv('grid').filter(([label]) => label === '5')[1][1]).toBe(String(11 / 48));
  expect(csv('grid').flat().join()).not.toContain('in points');
  const guild = screen(`${MIRA}&damage=10&rows=rank`, 'name: guild\nranks: { novice: 10, adept: 40 }', 'hybrid');
  expect(guild.text('grid')).toMatch(/guild.*Adept \| 25%.*hybrid.*Incantation \| 20%/s);
});

test('the outcomes and axes are those of the rule file, and what it does not read does not count', () => {
  const query = 'level=5&spell=Sleep&hp=9&set.power=2&with.true-name=yes&damage=99';
  const { text, asked } = screen(query, 'glog');
  expect(text('turn')).toMatch(
    /Goes off 100%.*Success \| 83\.3%.*Mishap \| 16\.7%.*Magic dice 4, Power 2, 9 hp\. Rules/s,
  );
  expect(axesOf(asked).choices.map(([, label]) => label)).toEqual([
    'Caster level',
    'Spell level',
    'Magic dice',
    'Power',
  ]);
  expect(text('grid')).not.toMatch(/delay|at once/);
  expect(screen(`${query}&columns=power&show=doom`, 'glog').text('grid')).toContain('| 14 | 0% | 0% | 3% | 10% |');
});

test('a score that only the pool of points reads is asked for, and an outcome that comes with another is shown', () => {
  const file = `extends: plain
resource: points
scores: { mana: {} }
points: { pool: mana }
casting: { dice: d4, rows: [{ outcome: success }] }
outcomes: { success: { also: [{ outcome: sparks, if: natural = 1 }] }, sparks: {} }`;
  const { text, asked } = screen('level=5&spell=Web&day=Web&set.mana=7', file);
  expect(asked.own.map(({ label }) => label)).toEqual(['Mana']);
  expect(text('turn')).toMatch(/And with it.*Sparks \| 25\.0%/s);
  expect(text('day')).toContain('3 spells a day');
});

test('a save, and whether the spell is memorized, are fields that a caster of the table fills in', () => {
  const file =
    'casting: { if: not memorized, dice: d20, terms: none, rows: [{ total: save+, outcome: success }, { outcome: fail }] }';
  const goesOff = (more) =>
    screen(`${MIRA}&${more}`, file, 'hybrid')
      .text('turn')
      .match(/Goes off ([\d.]+)%/)[1];
  expect(['', 'set.save=11', 'set.memorized=1'].map(goesOff)).toEqual(['30.0', '50.0', '100']);
  const { text } = screen(`${MIRA}&set.save=11&set.memorized=1`, file, 'hybrid');
  expect(text('day')).toContain('Not counted here: Memorized 1.');
  for (const part of ['fight', 'advice', 'grid']) expect(text(part)).toContain('Memorized 1, Save 11');
  const campaign = played(withMira(parseRuleFile(file)), { type: 'edit', name: 'Mira', save: 9 });
  expect(casterInputs(campaign, 'Mira').set).toEqual({ memorized: 1, save: 9 });
});

test('a caption says how the attacks were taken, and what stayed behind at the Table', () => {
  const { text } = screen(`${MIRA}&ac=13&initiative=Attackers&notCounted=Mirror+Image+on+Mira`);
  for (const part of ['fight', 'advice'])
    expect(text(part)).toMatch(
      /the attackers go first\..*13 is read as ascending, which is AC 6\. Not counted from the Table: Mirror Image on Mira\./,
    );
});

test('a long casting is given more rounds, and no line says otherwise', () => {
  const text = screen(MIRA, 'extends: hybrid\ncastingTime: 4 rounds').text('fight');
  expect(text).toContain('within 5 rounds');
  expect(text).not.toContain('3 rounds');
});

test('attacks that are not understood get an example', () => {
  expect(screen(`${MIRA}&attacks=3+goblins`).error('fight')).toContain('Write it like "3 x 1d6 thac0 19"');
});

test('the names of rules, outcomes and spells stay text', () => {
  const file = 'name: "=1+1 <b>|x"\nextends: hybrid\noutcomes: { fail: { label: "@SUM(1) [a](b)" } }';
  const { text, csv } = screen(`${MIRA}&spell=${encodeURIComponent('=cmd *now*')}&spellLevel=3`, file);
  expect(text('turn')).toContain('| @SUM(1) \\[a\\](b) | 27.8% |');
  expect(text('turn')).toContain('=cmd \\*now\\* (level 3)');
  expect(text('day')).toContain('| Spells got off | =1+1 &lt;b&gt;\\|x |');
  expect([...csv('turn'), ...csv('day')].flat().filter((cell) => /^[=@+-]/.test(cell))).toEqual([]);
});

// biome-ignore format: a table
test.each([
  ['dcc-cleric', true, 'class spell spellLevel level source bonus set.personality set.luck set.disapproval'],
  ['shadowdark', true, 'class spell spellLevel level int source bonus'],
  ['concentration', false, 'class spell spellLevel level con hp damage incapacitated source'],
  ['extends: plain\ncastingTime: 20 - int rounds', true, 'class spell spellLevel level int source'],
])('under %s, the fields are those that the rules read', (rules, isAlone, fields) => {
  const { counts } = readForm({}, setOf(rules), { casting: true, whenHit: !isAlone });
  expect([...counts].join(' ')).toBe(fields);
});
