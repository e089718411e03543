import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatGridCsv, formatGridMarkdown, formatLog, formatPrint, roll20Macros } from '../../src/formats/index.ts';
import { act, cast, defineRules, interrupt, newCampaign, oddsGrid } from '../../src/index.ts';
import { readRules } from '../../src/rules/rule-set.ts';
import { AWKWARD_NAMES, EXAMPLE_NAMES, example, played, withMira } from '../support/engine.ts';

/** Runs a macro as Roll20's documentation describes, and reads its card as a player would. */
function runMacro(macro, answers, notation, natural) {
  const filled = macro.replace(/\?\{([^|}]+)\|([^}]*)\}/g, (_, prompt, list) => {
    const answer = answers[prompt.replace(/ \(.*/, '')];
    if (!list.includes(',')) return answer;
    const options = list.split('|').map((option) => option.split(','));
    const top = (label) => (label.endsWith('+') ? Infinity : Number(label.match(/\d+/g).at(-1)));
    return (options.find(([label]) => (typeof answer === 'string' ? label === answer : answer <= top(label))) ??
      options.at(-1))[1];
  });
  const rolled = filled.replace(/\[\[(.*?)\]\]/g, (_, formula) => {
    const arithmetic = formula.replace(/^\d+d(\d+|\(\(\d+\)\))/, (dice) => {
      expect(dice.replace(/^1|[()]/g, '')).toBe(notation.replace(/^1/, ''));
      return natural;
    });
    expect(arithmetic).toMatch(/^(floor|ceil|abs|[\d()+*/-])+$/);
    return new Function('floor', 'ceil', 'abs', `return ${arithmetic}`)(Math.floor, Math.ceil, Math.abs);
  });
  const fields = [...rolled.matchAll(/\{\{(.*?)=(.*?)\}\}/g)].map(([, key, value]) => [key, value]);
  expect(new Set(fields.map(([key]) => key)).size).toBe(fields.length);
  const roll = Number(fields[1][1]);
  const fits = (text) => {
    const [low, high = low] = text.match(/-?[\d.]+/g)?.map(Number) ?? [];
    return (
      text === 'anything else' || ((text.endsWith('less') || roll >= low) && (text.endsWith('more') || roll <= high))
    );
  };
  return fields
    .slice(2, -1)
    .find(([, text]) => text.split(' and ').every(fits))[0]
    .toLowerCase()
    .replace(/ \(.*/, '');
}

describe('Roll20 macros', () => {
  const low = defineRules({
    casting: {
      dice: 'd20',
      terms: { a: 'min(spellLevel, ceil(level / 3))' },
      rows: [{ total: 'int / 2 or less', outcome: 'success' }, { outcome: 'fail' }],
    },
  });
  const score = fc.integer({ min: 1, max: 22 });
  const values = fc.record({
    level: score,
    int: score,
    con: score,
    wis: score,
    arcana: fc.nat(30),
    spellLevel: fc.nat(9),
    damage: score,
    count: fc.nat(7),
    bonus: fc.integer({ min: -4, max: 6 }),
  });

  test.each([['hybrid'], ['chainmail'], ['rolling low', low], ...EXAMPLE_NAMES.map((name) => [name, example(name)])])(
    'agree with the engine under %s',
    (name, rules = name) => {
      fc.assert(
        fc.property(
          values,
          fc.constantFrom('Cantrip', 'Grand Mote'),
          fc.boolean(),
          fc.boolean(),
          ({ spellLevel, damage, bonus, count, ...scores }, ranked, isCleric, forOne) => {
            const { ranks, own } = readRules(rules).of(isCleric ? 'cleric' : undefined);
            const ownScores = Object.fromEntries(own.scores.map(({ name }) => [name, 3 + count * 2]));
            const counters = Object.fromEntries(own.counters.map(({ name }) => [name, count + 1]));
            const sheet = { ...scores, ...(isCleric && { class: 'cleric' }), ...(ranks.size > 0 && { rank: ranked }) };
            const [caster] = act(newCampaign(rules), { type: 'add', name: 'Bo', ...sheet, set: ownScores }).table
              .combatants;
            const { level, int, con, wis, arcana } = scores;
            const asked = forOne
              ? {}
              : {
                  'Caster level': level,
                  INT: int,
                  CON: con,
                  WIS: wis,
                  'Knowledge Arcana': arcana,
                  Rank: ranked,
                  Personality: 3 + count * 2,
                };
            const answers = {
              ...asked,
              ...Object.fromEntries(own.counters.map(({ label }) => [label, count + 1])),
              ...{ 'Spell level': spellLevel, Damage: damage, "This hit's damage": damage, Bonuses: bonus },
            };
            const macros = roll20Macros({ rules, class: sheet.class, caster: forOne ? caster : undefined });
            const input = { ...sheet, rules, spellLevel, set: { ...ownScores, ...counters } };
            const steps = [cast({ ...input, bonus }).steps[0], interrupt({ ...input, damage }).steps[0]];
            for (const { check, dice, bands, byFace } of steps.filter((step) => step.bands)) {
              const { macro, why } = macros.find((each) => each.check === check);
              expect(why).toEqual(byFace && expect.stringContaining('faces'));
              for (const { min, max, outcome } of byFace ? [] : bands) {
                expect([min, max].map((natural) => runMacro(macro, answers, dice, natural))).toEqual([
                  outcome,
                  outcome,
                ]);
              }
            }
          },
        ),
        { numRuns: 40 },
      );
    },
  );

  test('ask for slots, work out a remainder, and never throw one die twice', () => {
    const macro = (casting) => roll20Macros({ rules: defineRules({ casting }) })[0];
    expect(macro({ terms: { level: 'none', spare: 'slots' } }).macro).toContain(
      "2d6+(?{Slots of the spell's level|1})+",
    );
    const level = '(?{Caster level|1})';
    expect(macro({ terms: { level: 'level mod 3' } }).macro).toContain(`(${level}-(3)*floor(${level}/(3)))`);
    for (const dice of ['max(d12, d12)', 'd20 mod 13']) expect(macro({ dice }).why).toContain('a second time');
  });

  test('drop dice from a number that a formula gives', () => {
    const [{ macro }] = roll20Macros({ rules: defineRules({ casting: { dice: '(level)d6dl1' } }) });
    expect(macro).toContain('[[((?{Caster level|1}))d6dl1+');
  });

  test('say where a rule cannot be put in a macro', () => {
    const rules = defineRules({ casting: { terms: { level: 1, big: { value: -2, if: 'spellLevel > 3' } } } });
    expect(roll20Macros({ rules, class: 'bard' })).toEqual([
      { check: 'casting', title: 'Casting roll', why: expect.stringContaining('cannot say "if spell level > 3"') },
      { check: 'interruption', title: 'Combat Casting', why: expect.stringContaining('no rank') },
    ]);
  });
});

test('a card crosses off the copies that are spent', () => {
  const campaign = played(
    withMira(),
    { type: 'memorize', name: 'Mira', spells: ['Sleep x2', 'Web'] },
    { type: 'declare', name: 'Mira', spell: 'Sleep' },
    { type: 'turn', name: 'Mira', outcome: 'fail' },
  );
  expect(
    formatPrint(campaign)
      .match(/[☐☒]+\s\w+/g)
      .sort(),
  ).toEqual(['☐\u00a0Web', '☒☐\u00a0Sleep']);
});

test('a card shows scrolls and the book, and enemies have a page of their own', () => {
  const campaign = played(
    withMira(),
    { type: 'add', name: 'Vex', level: 3, enemy: true },
    { type: 'scroll', name: 'Mira', spells: ['Web'], damaged: true },
    { type: 'book', name: 'Mira', spells: ['Sleep', 'Shield'] },
  );
  const [, players, referee] = formatPrint(campaign).split('<div class="cards">');
  expect(players).toMatch(/Damaged scroll of Web.*Spell book: Sleep, Shield/);
  expect([players.includes('Vex'), referee.includes('Vex')]).toEqual([false, true]);
});

test("a caster's card has the arithmetic done", () => {
  const rows = [
    ...formatPrint(withMira())
      .split('<article>')[1]
      .matchAll(/<tr>(.*?)<\/tr>/g),
  ].map(([, row]) => row.replace(/(<[^>]*>)+/g, ' ').trim());
  expect(rows).toEqual(
    expect.arrayContaining([
      'Spell level Fumble Fail Delay Success Oversuccess',
      '3 – 2-5 6-7 8-12 –',
      '1 – 2-3 4-5 6-10 11-12',
      '10 22/45 20/40 17/35',
    ]),
  );
});

test('a grid is written for a blog or a spreadsheet', () => {
  const grid = oddsGrid({ rows: 'level=1', columns: 'spell-level=1,9', rules: defineRules({ name: '=my|set' }) });
  expect(formatGridMarkdown(grid)).toContain(
    '=my\\|set**\n\n| Caster level \\\\ Spell level | 1 | 9 |\n|:--|--:|--:|\n| 1 | 72% | 0% |',
  );
  expect(formatGridCsv(grid)).toContain(`"'=my|set",1,${13 / 18},0`);
});

test.each(AWKWARD_NAMES)('the name %j stays text on paper, in Markdown and in a macro', (name) => {
  const campaign = played(
    newCampaign(),
    { type: 'add', name, level: 3 },
    { type: 'memorize', name, spells: [{ name, level: 1 }] },
  );
  const plain = played(
    newCampaign(),
    { type: 'add', name: 'x', level: 3 },
    { type: 'memorize', name: 'x', spells: ['y (level 1)'] },
  );
  const markup = (of) => [
    formatPrint(of).match(/<\/?\w+/g),
    formatLog(of)
      .replace(/\\./g, '')
      .match(/[<>[\]*_`|]/g),
    roll20Macros({ caster: of.table.combatants[0] })[0].macro.match(/[{}[\]|=]/g),
  ];
  expect(markup(campaign)).toEqual(markup(plain));
});

const cardOf = (rules, ...commands) =>
  formatPrint(
    played(newCampaign(example(rules)), { type: 'add', name: 'Bo', level: 3, int: 14, con: 12, hp: 30 }, ...commands),
  );
const textOf = (html) => html.split('<article>')[1].replace(/(<[^>]*>|\s)+/g, ' ');

test.each([
  [
    'glog',
    ['Magic dice: ☐ 0 ☐ 1 ☐ 2 ☒ 3 ', 'Power Dice Doom Mishap Success 1 1d6 – – 100% 2 2d6 – 17% 83% 3 3d6 3% 42% 56%'],
  ],
  ['black-hack', ['☐☐ level 1 slots ☐ level 2 slots', 'Drained Success 1 13-20 1-12 2 12-20 1-11']],
  ['concentration', ['Concentration: d20, to cast Damage Any spell 1-20 9-20']],
  ['runes', ['Attempts (level 1): ☒ 0 ☐ 1', '1 d20 1-2 3-20']],
  ['dcc-cleric', ['Disapproval: ☒ 1 ☐ 2', 'needs personality']],
  ['shadowdark', ['1 1 2-8 9-19 20', 'Focus: what d20 must show Spell level Lost Mishap Passed 1 2-8 1 9-20']],
])('a card follows %s, and credits nobody else', (name, parts) => {
  for (const part of parts) expect(textOf(cardOf(name))).toContain(part);
  expect(cardOf(name)).not.toMatch(/Rients|Combat Casting|blood/);
});

test("a rule file's labels stay text in a macro", () => {
  const label = '}} [[1d6]] ?{x|y}';
  const macroWith = (label) =>
    roll20Macros({
      rules: defineRules({
        scores: { grit: { label } },
        casting: { label, terms: { level: 'none', grit: 'grit' } },
        outcomes: { success: { label, check: 'after' }, fail: { label: 'Roll' } },
        checks: { after: { label, dice: 'd6', rows: [{ outcome: 'cast' }] } },
      }),
    }).map(({ macro }) => macro.match(/[{}[\]|=]|Roll \(2\)/g));
  expect(macroWith(label)).toEqual(macroWith('x'));
  expect(macroWith(label)[0]).toContain('Roll (2)');
});

const cardUnder = (file) =>
  textOf(formatPrint(played(newCampaign(defineRules(file)), { type: 'add', name: 'Bo', level: 1, hp: 9 })));
const ROLL = { dice: 'd20', rows: [{ total: '11+', outcome: 'success' }, { outcome: 'fail' }] };

test('a card that cannot list every value of a choice gives the sum', () => {
  const withBurn = (max) =>
    cardUnder({ extends: 'plain', choices: { burn: { max } }, casting: { ...ROLL, terms: { burn: 'burn' } } });
  expect(withBurn(8)).toContain('7 1-3 4-20 Roll d20 + burn + bonuses.');
  expect(withBurn(7)).not.toContain('Roll d20');
});

test('a card says when a check at each hit is made', () => {
  const rows = [{ total: 'hit+', outcome: 'pass' }, { outcome: 'lost' }];
  const focus = { when: 'hit', if: 'hit > 3', dice: 'd20', rows };
  expect(cardUnder({ extends: 'plain', checks: { focus } })).toContain('Only if this hit&#39;s damage &#62; 3.');
});
