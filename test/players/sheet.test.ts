import { expect, test } from 'vitest';
import { SAVE_NAMES } from '../../src/base/game.ts';
import { act, defineRules, odds, playerView } from '../../src/index.ts';
import { EXAMPLE_NAMES, example, withOptions } from '../support/engine.ts';
import { characterIn, initiative, seated } from '../support/seats.ts';
import { inSkirmish } from '../support/skirmish.ts';

const casts = (name, spell) => ({ type: 'cast', name, spell, source: 'scroll', outcome: 'success', force: true });
const lands = (name, spell, target, more = {}) => [casts(name, spell), { type: 'apply', name, target, ...more }];
const sheetIn = (campaign, name = 'Anselm') => Object.fromEntries(characterIn(campaign, name).sheet);
const eventOf = (campaign, command, type) =>
  act(campaign, command, { dice: () => 1 })
    .history.at(-1)
    .events.find((each) => each.type === type);

const BLESS = lands('Anselm', 'Bless', 'Anselm');
const WARD = [casts('Anselm', 'Protection from Evil')];
const RESIST = lands('Anselm', 'Resist Fire', 'Anselm');
const BEFALLEN = {
  nothing: [],
  Bless: BLESS,
  "a foe's Blight": lands('Vex', 'Blight', 'Anselm', { failed: 'Anselm' }),
  'Protection from Evil and Resist Fire': [...WARD, ...RESIST],
  "the referee's word": [{ type: 'condition', name: 'Anselm', condition: 'drunk', toHit: -2, saveBonus: -1 }],
  'a bonus against magic': [{ type: 'edit', name: 'Anselm', magicBonus: 2 }, ...WARD],
};

test.each(['bx', 'becmi'].flatMap((edition) => Object.keys(BEFALLEN).map((what) => [edition, what])))(
  'in %s, after %s, the sheet gives the numbers that play asks for',
  (edition, what) => {
    const campaign = seated({ type: 'rules', rules: withOptions({ edition }) }, ...BEFALLEN[what]);
    const sheet = sheetIn(campaign);
    expect(sheet.THAC0 - 6).toBe(
      eventOf(campaign, { type: 'attack', name: 'Anselm', target: 'Orc 1' }, 'attack').needed,
    );
    for (const against of SAVE_NAMES) {
      const needed = (more?) => eventOf(campaign, { type: 'save', name: 'Anselm', against, ...more }, 'save').needed;
      const [usual, magic = usual] = sheet[`Save: ${against}`].match(/\d+/g).map(Number);
      const fire = Number.parseInt(sheet['Saves against fire'] ?? 0, 10);
      expect([usual, magic, magic - fire]).toEqual([
        needed(),
        needed({ magic: true }),
        needed({ magic: true, element: 'fire' }),
      ]);
    }
  },
);

test('the sheet says what it has counted, what is added to damage, and what it leaves out', () => {
  expect(sheetIn(seated(...BLESS, ...WARD, ...RESIST, ...lands('Mira', 'Haste', 'Anselm')))).toMatchObject({
    THAC0: '18',
    "Foes' rolls to hit": '-1 from Protection from Evil',
    Attacks: '1d6',
    'Number of attacks': '×2 from Haste',
    'Added to the damage you roll': '+1 from Bless',
    'Save: death': '10',
    'Saves against fire': '+2 to the roll',
    'Counted in THAC0 and saves': 'Bless, Wisdom, Protection from Evil',
    'Not counted': 'Protection from Evil (enchanted creatures cannot strike it in melee)',
  });
});

test("a weapon's own THAC0 stands too, on the sheet and where the attack is offered", () => {
  const campaign = seated(
    { type: 'edit', name: 'Anselm', attacks: 'mace (1d6+1) THAC0 17' },
    ...BLESS,
    initiative(6, 1),
    { type: 'skip', what: 'declare', name: 'Anselm' },
  );
  expect(sheetIn(campaign).Attacks).toBe('mace (1d6+1) THAC0 16');
  expect(characterIn(campaign, 'Anselm').offers).toContainEqual(
    expect.objectContaining({ weapons: ['mace (1d6+1) THAC0 16'] }),
  );
});

test("what is only for missiles has its own row, and a foe's spell and the referee's reminders keep their words", () => {
  const gives = { missile: { toHit: '-2' }, reminder: 'SECRET level {L}' };
  const rules = defineRules({ spells: { Gale: { level: 1, duration: '6 rounds', gives } } });
  const campaign = seated(
    { type: 'rules', rules },
    { type: 'edit', name: 'Anselm', reminders: 'SECRET doom' },
    ...lands('Vex', 'Gale', 'Anselm'),
  );
  expect(sheetIn(campaign)).toMatchObject({ THAC0: '19', 'THAC0 with missiles': '21', 'Not counted': 'Gale' });
  expect(JSON.stringify(sheetIn(campaign))).not.toContain('SECRET');
});

test.each(EXAMPLE_NAMES)("under %s, a player's own odds are the table's, after spells have been cast", (name) => {
  const rules = example(name);
  const tries = (campaign, who, spell) =>
    act(
      campaign,
      { type: 'cast', name: who, spell, force: true },
      { seed: 1, ask: ({ kind, max }) => (kind === 'score' ? max : undefined) },
    );
  const campaign = tries(seated({ type: 'rules', rules }), 'Mira', 'Sleep');
  for (const { magic } of playerView(campaign, { names: ['Mira', 'Anselm'] }).characters) {
    const goesOff = ({ spell, spellLevel, source, set }) =>
      odds({ rules, ...magic.caster, spell, spellLevel, source, set }).goesOff;
    const known = magic.spells.filter(({ chance }) => chance);
    expect(known.map(goesOff)).toEqual(known.map(({ chance }) => chance.goesOff));
  }
});

test('a spell with a copy left is not called spent', () => {
  const cast = { type: 'cast', name: 'Mira', spell: 'Shield', outcome: 'success' };
  const gone = (...casts) =>
    playerView(inSkirmish({ type: 'memorize', name: 'Mira', spells: ['Shield x2'] }, ...casts), { names: ['Mira'] })
      .characters[0].magic.gone;
  expect([gone(cast), gone(cast, cast)]).toEqual([['Shield, 1 of 2 spent'], ['Shield, spent']]);
});
