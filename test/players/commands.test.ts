import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { orError } from '../../src/base/errors.ts';
import { formatCampaign, formatLog, formatPlayersLog, parseCampaign } from '../../src/formats/index.ts';
import {
  act,
  actAsPlayer,
  checkPlayerCommand,
  markRealDice,
  playerQuestion,
  playerView,
  redo,
  undo,
} from '../../src/index.ts';
import { example, played, refusal, showing } from '../support/engine.ts';
import { mangled } from '../support/mangle.ts';
import { initiative, offered, seated } from '../support/seats.ts';

const SEAT = { names: ['Mira', 'Anselm', 'Bruno'] };
const FIGHT = { type: 'fight' };
const SLEEP = { type: 'declare', name: 'Mira', spell: 'Sleep' };
const GOES_OFF = { type: 'turn', name: 'Mira', outcome: 'success', durationRoll: 8 };
const SKELETONS = { type: 'add', name: 'Skeleton', count: 2, enemy: true, hitDice: 1, hp: 4, ac: 7, attacks: '1d6' };
const WE_GO_FIRST = initiative(6, 1);

const refused = (campaign, command, seat = SEAT) => refusal(() => actAsPlayer(campaign, seat, command));

/** A sound command of each type, and a table at which it is on offer. */
// biome-ignore format: a table
const SOUND = [
  [SLEEP, [FIGHT]],
  [{ type: 'cast', name: 'Mira', spell: 'Sleep' }, []],
  [{ type: 'cancel', name: 'Mira' }, [SLEEP]],
  [{ type: 'turn', name: 'Mira' }, [SLEEP, WE_GO_FIRST]],
  [{ type: 'apply', name: 'Mira', target: 'Orcs' }, [SLEEP, WE_GO_FIRST, GOES_OFF]],
  [{ type: 'attack', name: 'Bruno', target: 'Orc 1' }, [WE_GO_FIRST]],
  [{ type: 'turn-undead', name: 'Anselm' }, [SKELETONS, WE_GO_FIRST]],
  [{ type: 'skip', name: 'Mira', what: 'declare' }, [FIGHT]],
  [{ type: 'memorize', name: 'Mira', spells: ['Shield', 'Shield'] }, [{ type: 'rest' }]],
];

// biome-ignore format: a list
const REFEREES_KEYS = { force: true, seed: 1, outcome: 'success', prayer: 'cast', spellLevel: 1, roll: 12, interruptRoll: 1, extraRoll: 6, otherRoll: 1, durationRoll: 4, effectRoll: 4, damageRoll: 8, saveRoll: { Vex: 1 }, saveBonus: -9, saved: 'Mira', failed: 'Vex', choose: 'success', id: 1, add: true, missile: true, dice: 1, commands: [] };

// biome-ignore format: a list
const PLAYERS_KEYS = ['spell', 'source', 'uncertain', 'bonus', 'with', 'ownBlood', 'set', 'target', 'use', 'slay'];

describe.each(SOUND)('%o', (command, before) => {
  const campaign = seated(...before);

  test("is taken as the referee's own would be", () => {
    expect(actAsPlayer(campaign, SEAT, command, { seed: 4 }).table).toEqual(act(campaign, command, { seed: 4 }).table);
  });

  test("takes none of the referee's keys", () => {
    for (const [key, value] of Object.entries(REFEREES_KEYS))
      expect(refused(campaign, { ...command, [key]: value }).message).toBe(`"${key}" is not for a player to give.`);
  });

  test('with any key that a player may give set to anything, is done or refused in words', () => {
    const text = mangled('Sleep', 'Orc 1', 'Skeleton', 'scroll', 'hair', 'attack');
    const value = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.integer(), text, fc.array(text));
    const changes = fc.dictionary(fc.constantFrom(...Object.keys(command), ...PLAYERS_KEYS), value, { maxKeys: 2 });
    fc.assert(
      fc.property(changes, (changed) => {
        const result = orError(() => actAsPlayer(campaign, SEAT, { ...command, ...changed }, { seed: 4 }));
        if (result instanceof Error) expect(result.message.length).toBeLessThan(1000);
        else expect(result.history.length - campaign.history.length).toBeLessThanOrEqual(1);
      }),
    );
  });

  test("is refused for another seat's character, for a foe, and from a seat that watches", () => {
    const others = { names: SEAT.names.filter((name) => name !== command.name) };
    expect(refused(campaign, command, others).message).toMatch(/^Unknown character at this seat/);
    expect(refused(campaign, { ...command, name: 'Vex' }).message).toMatch(/^Unknown character at this seat/);
    expect(refused(campaign, command, { names: [] }).message).toMatch(/only watches/);
  });
});

test("every other command of the engine's is refused", () => {
  const types = ['amend', 'together', 'undo', ...refusal(() => act(seated(), { type: '' })).suggestions];
  // biome-ignore format: a list
  types.push('add', 'edit', 'level-up', 'remove', 'import', 'book', 'scroll', 'restore', 'hit', 'heal', 'incapacitate', 'recover', 'fight', 'initiative', 'engage', 'save', 'condition', 'end-condition', 'surprise', 'morale', 'enter', 'leave', 'remove-encounter', 'rename-encounter', 'timer', 'end-spell', 'wait', 'next', 'end-fight', 'rest', 'rules');
  for (const type of types)
    expect(refused(seated(FIGHT), { type, name: 'Mira' }).message).toMatch(/^A player's command is declare, cast/);
});

test.each([
  [null],
  ['turn'],
  [[]],
  [{ ...SLEEP, name: ['Mira', 'Vex'] }],
  [{ ...SLEEP, bonus: '9' }],
  [{ ...SLEEP, spell: 'x'.repeat(201) }],
  [{ ...SLEEP, set: 'int=18' }],
  [{ ...SLEEP, set: { memorized: 1 } }],
  [{ type: 'skip', name: 'Mira', what: 'initiative' }],
])('%j is no command', (message) => {
  expect(refused(seated(FIGHT), message).code).toBe('bad-value');
});

test("a rule file's choice is the player's to set, but not its scores or counters", () => {
  const under = (name) => seated({ type: 'rules', rules: example(name) }, FIGHT);
  expect(checkPlayerCommand(under('glog'), SEAT, { ...SLEEP, set: { power: 2 } }).toAccept).toBeUndefined();
  const cure = { type: 'declare', name: 'Anselm', spell: 'Light' };
  for (const key of ['personality', 'disapproval'])
    expect(refused(under('dcc-cleric'), { ...cure, set: { [key]: 1 } }).message).toMatch(/not for a player to set/);
});

test('a level cannot be slipped in with a name', () => {
  const rested = seated({ type: 'rest' });
  expect(refused(rested, { type: 'memorize', name: 'Mira', spells: ['Wish (level 1)'] }).code).toBe('unknown-name');
  expect(refused(rested, { type: 'memorize', name: 'Mira', spells: ['Web', 'Web', 'Web'] }).reason).toBe('over-slots');
});

describe('the referee must accept', () => {
  const scroll = { type: 'scroll', name: 'Mira', spells: 'Shield' };
  test.each([
    [{ bonus: 2 }, 'Mira would cast Sleep, with a bonus of +2.'],
    [{ with: ['true-name'], ownBlood: 3 }, 'Mira would cast Sleep, with true name and 3 hp of own blood.'],
    [{ source: 'book' }, 'Mira would cast Sleep from a spell book.'],
    [{ source: 'scroll' }, 'Mira would cast Sleep from a scroll that is not recorded.'],
    [
      { spell: 'Shield', source: 'damaged-scroll' },
      'Mira would cast Shield from a damaged scroll that is not recorded.',
    ],
    [{ spell: 'Shield', source: 'scroll' }, undefined],
    [{ bonus: 0, with: [], ownBlood: 0 }, undefined],
  ])('%j', (extras, words) => {
    expect(checkPlayerCommand(seated(scroll, FIGHT), SEAT, { ...SLEEP, ...extras }).toAccept).toBe(words);
  });

  test("a late spell, an attack's bonus and a spell's targets", () => {
    const toAccept = (command, ...before) => checkPlayerCommand(seated(...before), SEAT, command).toAccept;
    expect(toAccept(SLEEP, WE_GO_FIRST)).toBe('Mira would cast Sleep, though the round is under way.');
    expect(toAccept({ type: 'attack', name: 'Bruno', target: 'vex', bonus: 2 }, WE_GO_FIRST)).toBe(
      'Bruno would attack Vex at +2.',
    );
    const hidden = { type: 'edit', name: 'Orc 3', hidden: true };
    expect(toAccept({ type: 'apply', name: 'Mira', target: 'Orcs' }, hidden, SLEEP, GOES_OFF)).toBe(
      'Mira aims Sleep at Orc 1-2.',
    );
  });

  test('but is not asked about what the rules refuse', () => {
    const command = { ...SLEEP, spell: 'Shield', bonus: 2 };
    expect(refusal(() => checkPlayerCommand(seated(FIGHT), SEAT, command)).reason).toBe('not-memorized');
  });
});

describe('the round', () => {
  const turn = { type: 'turn', name: 'Mira' };

  test('offers no turn before the initiative, nor before foes who won it have struck', () => {
    expect(refused(seated(SLEEP), turn).message).toBe('Mira has no turn to take yet.');
    const behind = seated(SLEEP, initiative(1, 6));
    expect(playerView(behind).turn).toEqual({ names: [], line: 'The foes act' });
    expect(refused(behind, turn).reason).toBe('not-on-offer');
    expect(refused(behind, { type: 'attack', name: 'Bruno', target: 'Vex' }).reason).toBe('not-on-offer');
    const struck = played(behind, { type: 'skip', what: 'attack', name: ['Orc', 'Vex'] });
    expect(playerView(struck).turn.names).toEqual(['Mira', 'Anselm', 'Bruno']);
    expect(offered(struck, 'Mira')).toEqual(['turn', 'cancel']);
  });

  test('offers one attack, and no casting at leisure', () => {
    const attack = { type: 'attack', name: 'Bruno', target: 'Vex' };
    expect(refused(actAsPlayer(seated(WE_GO_FIRST), SEAT, attack), attack).reason).toBe('not-on-offer');
    expect(refused(seated(FIGHT), { ...SLEEP, type: 'cast' }).reason).toBe('not-on-offer');
    expect(refused(seated(WE_GO_FIRST), { ...attack, target: 'Mira' }).code).toBe('unknown-name');
    expect(refused(seated(WE_GO_FIRST), { ...attack, slay: true }).reason).toBe('not-asleep');
  });

  test('offers no way out of a check that is owed, and nothing to one who is charmed', () => {
    expect(offered(seated(SLEEP, { type: 'hit', name: 'Mira', damage: 2 }), 'Mira')).not.toContain('cancel');
    expect(offered(seated({ type: 'condition', name: 'Bruno', condition: 'charmed' }, WE_GO_FIRST), 'Bruno')).toEqual(
      [],
    );
  });

  test('offers new spells only until something is cast or time passes', () => {
    const rest = { type: 'rest' };
    expect(offered(seated(FIGHT, rest), 'Mira')).toContain('memorize');
    for (const since of [
      [{ type: 'wait', time: '1 turn' }],
      [FIGHT, { type: 'end-fight' }],
      [{ ...GOES_OFF, ...SLEEP, type: 'cast' }],
    ])
      expect(offered(seated(rest, ...since), 'Mira')).not.toContain('memorize');
  });
});

test("why a spell can take nobody is for the referee's ears", () => {
  const tough = seated({ type: 'edit', name: 'Orc', hitDice: 9 }, SLEEP, GOES_OFF);
  const error = refused(tough, { type: 'apply', name: 'Mira', target: 'Orc 1' });
  expect(error.message).toBe('That did not go through. Ask the referee.');
  expect(error.cause.message).toMatch(/too many Hit Dice/);
});

describe('questions', () => {
  /** What Mira's seat and Bruno's are shown of each. */
  function shown(campaign, command, run = (ask) => act(campaign, command, { ask, dice: (sides) => sides })) {
    const titles = [];
    run((question) => void titles.push(playerQuestion(campaign, SEAT, question, command)?.title));
    return titles;
  }

  test("a character's own dice are their seat's, with no number to reach", () => {
    const campaign = seated(WE_GO_FIRST);
    const attack = { type: 'attack', name: 'Bruno', target: 'Orc 1' };
    expect(shown(campaign, attack)).toEqual(['Bruno: Attack, d20', 'Bruno: Damage, 1d8+1']);
    act(campaign, attack, {
      ask(question) {
        expect(playerQuestion(campaign, { names: ['Mira'] }, question, attack)).toBeUndefined();
        expect(playerQuestion(campaign, SEAT, question, attack).keys.filter(({ tone }) => tone)).toEqual([]);
      },
    });
  });

  test("foes' dice, a Prayer's verdict and a missing score are the referee's", () => {
    expect(shown(seated(), { type: 'attack', name: 'Orc 1', target: 'Bruno' })).toEqual([undefined, undefined]);
    const praying = seated({ ...SLEEP, name: 'Anselm', spell: 'Light' }, { type: 'hit', name: 'Anselm', damage: 1 });
    expect(shown(praying, { type: 'turn', name: 'Anselm' })).toEqual([undefined]);
    const score = { id: '', whose: { id: 1, name: 'Mira' }, caster: 'Mira', kind: 'score', field: 'int' };
    expect(playerQuestion(seated(), SEAT, score, { type: 'turn' })).toBeUndefined();
  });

  test("a save does not name the foe's spell", () => {
    const cast = { type: 'cast', name: 'Vex', spell: 'Charm Person', outcome: 'success' };
    expect(shown(seated(cast), { type: 'apply', name: 'Vex', target: 'Bruno' })).toEqual(['Bruno: Save, d20']);
  });

  test("a cleric's player rolls the 2d6 whatever the undead's Hit Dice", () => {
    const command = { type: 'turn-undead', name: 'Anselm', target: 'Skeleton 1' };
    for (const hitDice of [1, 4]) {
      const campaign = seated({ ...SKELETONS, hitDice }, WE_GO_FIRST);
      const titles = shown(campaign, command, (ask) => actAsPlayer(campaign, SEAT, command, { ask }));
      expect(titles).toEqual(['Anselm: Turning undead, 2d6']);
      const after = actAsPlayer(campaign, SEAT, command, { ask: () => 12, dice: showing() });
      expect(playerView(after).recent.slice(-2)).toEqual([
        'Anselm turns the undead.',
        expect.stringMatching(/^Skeleton 1 (flees|is out)/),
      ]);
    }
  });
});

test("a player's real dice are marked in both logs, through a file, an undo and a correction", () => {
  const before = seated({ type: 'hit', name: 'Bruno', damage: 3 }, WE_GO_FIRST);
  const said = [];
  const ask = (question) => said[said.push([question, 1]) - 1][1];
  const after = actAsPlayer(before, SEAT, { type: 'attack', name: 'Bruno', target: 'Vex' }, { ask });
  const marked = parseCampaign(formatCampaign(redo(undo(markRealDice(after, said)))));
  const corrected = act(marked, { type: 'amend', name: 'Bruno', amount: 2 });
  for (const log of [formatLog(corrected), formatPlayersLog(corrected)]) {
    expect(log).toContain("Real dice from Bruno's player: d20 showed 1.");
    expect(log).not.toContain('No longer');
  }
  expect(corrected.history.at(-1).revised).toHaveLength(1);
});

test('on a tie, a spell is not aimed until every other has been resolved', () => {
  const declared = [FIGHT, SLEEP, { type: 'declare', name: 'Vex', spell: 'Shield' }];
  const tied = seated(...declared, initiative(2, 2), GOES_OFF);
  expect(offered(tied, 'Mira')).not.toContain('apply');
  expect(refused(tied, { type: 'apply', name: 'Mira', target: 'Orc' }).message).toBe('Mira has no spell to aim now.');
  expect(offered(played(tied, { type: 'turn', name: 'Vex', outcome: 'success' }), 'Mira')).toContain('apply');
  expect(offered(seated(...declared, WE_GO_FIRST, GOES_OFF), 'Mira')).toContain('apply');
});
