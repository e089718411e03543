import { describe, expect, test } from 'vitest';
import {
  act,
  agenda,
  amongGroup,
  applyChoices,
  armourWords,
  attackChoices,
  beforeLastRoll,
  castingOddsLine,
  conditionLine,
  firstQuestion,
  headlineOf,
  leavings,
  leavingsWords,
  newCampaign,
  outlook,
  questionTitle,
  riderDeaths,
  roomsOnOffer,
  rulesOf,
  spellsInHand,
  statesOf,
  status,
  turnsThisRound,
  undo,
  worthWords,
} from '../../src/index.ts';
import { example, played, refusal, showing } from '../support/engine.ts';
import { PARTY, ROOMS } from '../support/night.ts';
import { inSkirmish } from '../support/skirmish.ts';

const READY = played(newCampaign(), ...PARTY, ...ROOMS);
const inRoom = (encounter, ...commands) => played(READY, { type: 'enter', encounter }, { type: 'fight' }, ...commands);
const goesOff = (name, spell) => [
  { type: 'declare', name, spell, source: 'scroll' },
  { type: 'turn', name, outcome: 'success' },
];
const toApply = (campaign) => agenda(campaign).filter(({ what }) => what === 'apply');
const named = (campaign, name) => status(campaign).combatants.find((each) => each.name === name);
const news = (campaign) => headlineOf(campaign.history.at(-1));
const BITE = { type: 'attack', name: 'Spider', target: 'Bruno', roll: 18, damageRoll: 6, saveRoll: { Bruno: 2 } };

const GLOG = played(
  newCampaign(example('glog')),
  { type: 'add', name: 'Mira', level: 3, hp: 19 },
  { type: 'memorize', name: 'Mira', spells: 'Web' },
);
const DOUBLES = { type: 'cast', name: 'Mira', spell: 'Web', set: { power: 2 }, roll: '5+5' };

describe('in a round', () => {
  test('a spell is still on offer after the round ends, and after another is cast', () => {
    expect(toApply(inRoom('Crypt', ...goesOff('Mira', 'Fireball'), { type: 'next' }))).toHaveLength(1);
    const cure = { type: 'cast', name: 'Anselm', spell: 'Cure Light Wounds', outcome: 'success' };
    const twice = played(READY, cure, cure);
    expect(spellsInHand(twice, 'Anselm').map(({ id }) => id)).toEqual(toApply(twice).map(({ id }) => id));
    expect(toApply(twice)).toHaveLength(2);
  });

  test('a caster who casts nothing is offered an attack', () => {
    const rolled = inRoom('Larder', { type: 'initiative', roll: { party: 6, enemy: 1 } });
    expect(agenda(rolled)[0]).toMatchObject({ what: 'attack', name: 'Mira' });
  });

  test.each([
    ['Ivo', { hp: 5 }, { hitDice: 1, attacks: '1d6' }, 'ac'],
    ['Thug', { hp: 5, ac: 9 }, {}, 'attacks'],
  ])('odds that lack a number of %s say so, and give no chance', (whose, caster, attacker, field) => {
    const campaign = played(
      newCampaign(),
      { type: 'add', name: 'Ivo', level: 3, int: 13, con: 10, ...caster },
      { type: 'add', name: 'Thug', enemy: true, ...attacker },
      { type: 'engage', name: 'Thug', target: 'Ivo' },
      { type: 'declare', name: 'Ivo', spell: 'Sleep', source: 'scroll' },
    );
    const { missing, casting } = outlook(campaign, 'Ivo');
    expect([missing.name, missing.field, casting.odds]).toEqual([whose, field, undefined]);
  });

  test("a hurt cleric's odds do not count rounds that the Prayer settles", () => {
    const campaign = inRoom(
      'Crypt',
      { type: 'engage', name: 'Ghoul 1', target: 'Anselm' },
      { type: 'declare', name: 'Anselm', spell: 'Bless' },
      { type: 'initiative', roll: { party: 6, enemy: 1 } },
      { type: 'hit', name: 'Anselm', damage: 1 },
    );
    expect(castingOddsLine(outlook(campaign, 'Anselm').casting, rulesOf(campaign).of('cleric'))).toBe(
      'The Prayer decides',
    );
  });

  test("a hurt caster's chance is that of this try, and does not rise as foes take aim", () => {
    const hurt = inRoom(
      'Crypt',
      { type: 'declare', name: 'Mira', spell: 'Sleep' },
      { type: 'initiative', roll: { party: 1, enemy: 6 } },
      { type: 'hit', name: 'Mira', damage: 1 },
    );
    const missed = act(hurt, { type: 'attack', name: 'Ghoul 1', target: 'Mira', roll: [1, 1, 1] });
    const [before, after] = [hurt, missed].map((each) => outlook(each, 'Mira').casting);
    expect(after.odds).toEqual(before.odds);
    expect(castingOddsLine(after, rulesOf(missed).of('magic-user'))).toMatch(
      /^Goes off 2\d% .*, unless hit again\. Trying for 3 rounds under attack: 3\d%$/,
    );
  });

  test('turning says that it destroys, where it will', () => {
    const worthAt = (level) =>
      worthWords(outlook(inRoom('Crypt', { type: 'edit', name: 'Anselm', level }), 'Anselm').turning, false);
    expect([5, 6].map(worthAt)).toEqual(['turns 2.6 of 3', 'destroys 2.6 of 3']);
  });

  test('a blast that kills several names them as dead', () => {
    const blast = { type: 'apply', name: 'Mira', target: 'Ghoul', roll: 30, failed: 'Ghoul' };
    expect(news(inRoom('Crypt', ...goesOff('Mira', 'Fireball'), blast)).text).toContain('Dead: Ghoul 1-3.');
  });

  test("a caster's verdict is as corrected, and is gone next round", () => {
    const lost = inRoom(
      'Larder',
      { type: 'declare', name: 'Mira', spell: 'Sleep' },
      { type: 'hit', name: 'Mira', damage: 12 },
      { type: 'turn', name: 'Mira', interruptRoll: 25 },
    );
    const verdicts = (campaign) => [...turnsThisRound(campaign).values()].map(({ outcome, hits }) => [outcome, hits]);
    expect(verdicts(lost)).toEqual([['saved', [12]]]);
    const corrected = act(lost, { type: 'amend', name: 'Mira', amount: 1, roll: 9, durationRoll: 8 });
    expect(verdicts(corrected)).toEqual([['success', [1]]]);
    expect(verdicts(act(corrected, { type: 'next' }))).toEqual([]);
  });

  test('the last real die of a step can be given again, and the others stay', () => {
    const before = inRoom('Guard room');
    const typed = act(before, {
      type: 'attack',
      name: 'Hobgoblin',
      target: 'Mira',
      roll: [15, 2, 3, 4],
      damageRoll: 5,
    });
    const { campaign, command, answers } = beforeLastRoll(typed);
    const asked = [];
    const again = act(campaign, command, {
      answers,
      dice: showing(),
      ask: ({ caster }) => asked.push(caster) && 14 - 8 * (asked.length - 1),
    });
    expect(asked).toEqual(['Hobgoblin 4', 'Hobgoblin 4']);
    expect(named(again, 'Mira').hp).toBe(16 - 5 - 6);
    expect(undo(again).table).toEqual(before.table);
    expect(beforeLastRoll(act(before, { type: 'initiative' }))).toBeUndefined();
  });

  test('a new level does not raise the fallen, and a thief gains no caster level', () => {
    const campaign = played(
      READY,
      { type: 'add', name: 'Pip', class: 'thief', level: 5, hp: 4 },
      { type: 'hit', name: 'Pip', damage: 4 },
    );
    const after = act(campaign, { type: 'level-up', name: 'Pip', hp: 3, force: true });
    expect([named(after, 'Pip').now.gone, named(after, 'Pip').level]).toEqual(['dead', 6]);
    expect(news(after).text).not.toContain('caster');
  });

  test('a target who falls is no longer aimed at', () => {
    const aimed = inRoom('Larder', { type: 'engage', name: 'Bruno', target: 'Spider' });
    const targets = [aimed, act(aimed, { type: 'hit', name: 'Spider', damage: 8 })].map(
      (each) => named(each, 'Bruno').target,
    );
    expect(targets).toEqual(['Spider', null]);
  });

  test('each prompt says what it is for', () => {
    function titles(campaign, command, seed) {
      const asked = [];
      act(campaign, command, { seed, ask: (question) => void asked.push(questionTitle(question)) });
      return asked;
    }
    expect(titles(READY, { type: 'cast', name: 'Mira', spell: 'Sleep', roll: 9 }, 1)).toEqual([
      'Mira: Duration (Sleep), 4d4',
    ]);
    const mishaps = Array.from({ length: 30 }, (_, seed) => titles(GLOG, DOUBLES, seed)).flat();
    expect(mishaps).toContain('Mira: The caster hiccups sparks for … rounds, 1d6');
    expect(mishaps.join()).not.toContain('What follows');
  });

  test('a trial gives the first question', () => {
    expect(firstQuestion(READY, { type: 'initiative' })).toMatchObject({
      purpose: 'initiative',
      whose: { side: 'party' },
    });
    expect(firstQuestion(READY, { type: 'fight' })).toBeUndefined();
  });
});

describe('choices', () => {
  test('a spell says whom it would pass over, and offers the dead only if it can take them', () => {
    const cast = (name, spell) => inRoom('Crypt', { type: 'hit', name: 'Bruno', damage: 28 }, ...goesOff(name, spell));
    const choices = (campaign) => applyChoices(campaign, toApply(campaign)[0]);
    const { targets, allowsSave } = choices(cast('Mira', 'Sleep'));
    expect([targets.map(({ name }) => name), allowsSave]).toEqual([
      ['Mira', 'Anselm', 'Ghoul 1', 'Ghoul 2', 'Ghoul 3'],
      false,
    ]);
    expect(targets.at(-1).unfit).toBe('Sleep passes over Ghoul 3, who is undead.');
    expect(choices(cast('Anselm', 'Raise Dead')).targets).toContainEqual({ name: 'Bruno', unfit: undefined });
    expect(choices(cast('Anselm', 'Curse')).uses.length).toBeGreaterThan(1);
  });

  test('an attack can be aimed at those who stand, by the side that they are now on', () => {
    const campaign = inRoom(
      'Guard room',
      { type: 'hit', name: 'Hobgoblin 1', damage: 9 },
      { type: 'condition', name: 'Hobgoblin 2', condition: 'asleep' },
      { type: 'condition', name: 'Vex', condition: 'charmed' },
    );
    expect(attackChoices(campaign, ['Bruno'])).toMatchObject({
      foes: ['Hobgoblin 2', 'Hobgoblin 3', 'Hobgoblin 4'],
      friends: ['Mira', 'Anselm', 'Vex'],
      sleepers: ['Hobgoblin 2'],
    });
  });

  test('rooms are on offer until the fight is under way, and its end offers what it would take away', () => {
    expect(roomsOnOffer(READY)).toEqual({ rooms: ['Guard room', 'Crypt', 'Larder'], hasFoes: false });
    expect(leavings(READY)).toBeUndefined();
    const fought = inRoom('Crypt', { type: 'initiative' }, { type: 'hit', name: 'Ghoul 1', damage: 9 });
    expect(roomsOnOffer(fought)).toEqual({ rooms: [], hasFoes: true });
    expect(leavingsWords(leavings(fought))).toBe('clear away Ghoul 1, and put 2 survivors back in Crypt');
    expect(leavings(act(fought, { type: 'end-fight', clear: true, leave: true }))).toBeUndefined();
  });

  test('a death by poison can be made milder, in its round or later', () => {
    const bitten = inRoom('Larder', BITE);
    const death = { name: 'Bruno', rider: 'poison', step: bitten.history.length };
    expect(riderDeaths(bitten)).toEqual([{ ...death, isOfThisRound: true }]);
    const later = act(bitten, { type: 'next' });
    expect(riderDeaths(later)).toEqual([{ ...death, isOfThisRound: false }]);
    const milder = act(later, { type: 'amend', name: 'Bruno', step: death.step, milder: true });
    expect([riderDeaths(milder), statesOf(named(milder, 'Bruno'))]).toEqual([[], ['poisoned']]);
  });
});

describe('words', () => {
  test('a line says how its combatant stands', () => {
    const campaign = inRoom('Guard room', ...goesOff('Mira', 'Shield'), {
      type: 'condition',
      name: ['Hobgoblin 1', 'Hobgoblin 2', 'Hobgoblin 4'],
      condition: 'asleep',
    });
    const mira = named(campaign, 'Mira');
    expect([armourWords(mira), statesOf(mira)]).toEqual(['AC 4/2', ['Shield']]);
    expect(conditionLine(mira.conditions[0])).toMatch(/^Shield, 2 dungeon turns left: AC 4, or 2 against missiles/);
    const hobgoblins = status(campaign).combatants.filter(({ group }) => group);
    expect(amongGroup(hobgoblins, statesOf)).toEqual(['#1-2, 4 asleep']);
  });

  test("a step's headline puts what changed before the dice, and says what counted", () => {
    expect(news(inRoom('Larder', BITE)).text).toMatch(
      /^Bruno dies \(poison\)\. Bruno takes 6 damage.*fails to save against death/,
    );
    const missed = inRoom('Larder', ...goesOff('Mira', 'Shield'), {
      type: 'attack',
      name: 'Spider',
      target: 'Mira',
      roll: 9,
    });
    expect(news(missed)).toMatchObject({
      verdict: { label: 'Miss' },
      text: expect.stringContaining('(AC 4 from Shield)'),
    });
    const slept = inRoom('Guard room', ...goesOff('Mira', 'Sleep'), {
      type: 'apply',
      name: 'Mira',
      target: 'Hobgoblin',
      effectRoll: 2,
    });
    expect(news(slept).text).toMatch(/^Mira's Sleep lands on Hobgoblin 1-4\. Hobgoblin 1-2 are asleep/);
  });

  test("under glog, the mishap and the dice spent come before the spell's range", () => {
    expect(news(act(GLOG, DOUBLES)).text).toMatch(/mishap.*magic dice goes from 3 to 1.*range/is);
  });
});

test('a round in which one side is surprised has no initiative', () => {
  const ambush = inSkirmish({ type: 'fight' }, { type: 'surprise', roll: { party: 1, enemy: 4 } });
  const roll = { type: 'initiative', roll: { party: 6, enemy: 1 } };
  expect(refusal(() => played(ambush, roll)).message).toContain('this round has no initiative');
  expect(status(played(ambush, { type: 'next' }, roll)).initiative).toEqual(roll.roll);
});

test.each([
  ['attacking allies', 'Orc 1 is attacking allies.'],
  ['cursed', 'Orc 1 is cursed.'],
  ['Bless', 'Orc 1 is under Bless.'],
])('the condition %j is told as a sentence', (condition, text) => {
  expect(news(inSkirmish({ type: 'condition', name: 'Orc 1', condition, toHit: 1 })).text).toBe(text);
});
