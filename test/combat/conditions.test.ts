import { describe, expect, test } from 'vitest';
import {
  act,
  agenda,
  casterOdds,
  eventLine,
  interview,
  outlook,
  questionTitle,
  STEP_BACK,
  status,
  worthWords,
} from '../../src/index.ts';
import { casterIn, refusal, withOptions } from '../support/engine.ts';
import { casts, inSkirmish, lastEvents, one, skirmish, withRealDice } from '../support/skirmish.ts';

const next = { type: 'next' };
const hit = (name, damage) => ({ type: 'hit', name, damage });
const gives = (name, condition, more = {}) => ({ type: 'condition', name, condition, ...more });
const attack = (name, target, roll, more = {}) => ({ type: 'attack', name, target, roll, ...more });
const on = (caster, spell, target, more = {}) => [
  casts(caster, spell),
  { type: 'apply', name: caster, target, ...more },
];
const inEdition = (edition, ...commands) => withRealDice(skirmish(withOptions({ edition })), ...commands);
const needed = (campaign, type = 'attack') => lastEvents(campaign, type)[0].needed;
const conditions = (campaign, name) => one(campaign, name).conditions.map((each) => each.name);

test('a roll says what counted, and the sheet never changes', () => {
  const campaign = inSkirmish(casts('Mira', 'Shield'), attack('Orc 1', 'Mira', 14));
  expect(eventLine(lastEvents(campaign, 'attack')[0])).toBe('Orc 1 misses Mira: 14, needing 15 (AC 4 from Shield).');
  expect(one(campaign, 'Mira')).toMatchObject({ ac: 9, now: { ac: 4, missileAc: 2 } });
});

describe('several at once', () => {
  const blessed = [...on('Mira', 'Bless', 'Bruno'), ...on('Vex', 'Bless', 'Bruno'), ...on('Mira', 'Striking', 'Bruno')];
  const damage = (edition) =>
    lastEvents(inEdition(edition, ...blessed, attack('Bruno', 'Vex', 20, { damageRoll: [3, 2] })), 'hit')[0].amount;

  test('add in BECMI, but not the same spell twice, and only the best counts in B/X', () => {
    expect(['becmi', 'bx'].map(damage)).toEqual([6, 5]);
  });

  test("the referee's own add to a spell's in B/X too, for their time", () => {
    const aided = [
      ...on('Mira', 'Bless', 'Bruno'),
      { type: 'fight' },
      gives('Bruno', 'High ground', { toHit: 2, for: '1 round' }),
    ];
    expect([[], [next]].map((later) => needed(inEdition('bx', ...aided, ...later, attack('Bruno', 'Vex', 1))))).toEqual(
      [6, 8],
    );
  });
});

describe('a named condition', () => {
  test('blind bars attacks in B/X, and worsens numbers in BECMI', () => {
    const blind = [gives('Bruno', 'blind'), attack('Bruno', 'Vex', 1)];
    expect(refusal(() => inEdition('bx', ...blind)).reason).toBe('incapacitated');
    expect([needed(inEdition('becmi', ...blind)), one(inSkirmish(blind[0]), 'Bruno').now.ac]).toEqual([15, 6]);
  });

  test('paralysed is hit in melee with no roll, and by missiles as AC 9 in BECMI', () => {
    const shot = [gives('Bruno', 'Paralyzed'), attack('Orc 1', 'Bruno', 1, { missile: true })];
    expect(['becmi', 'bx'].map((edition) => needed(inEdition(edition, ...shot)))).toEqual([10, 17]);
    expect(one(inSkirmish(shot[0], attack('Orc 1', 'Bruno', undefined, { damageRoll: 4 })), 'Bruno').hp).toBe(24);
  });

  test('invisible ends on attacking or declaring, and the odds of a casting never count it', () => {
    const unseen = [{ type: 'engage', name: 'Orc', target: 'Mira' }, gives('Mira', 'invisible')];
    expect(needed(inSkirmish(...unseen, attack('Orc 1', 'Mira', 1)))).toBe(14);
    for (const deed of [attack('Mira', 'Vex', 1), { type: 'declare', name: 'Mira', spell: 'Sleep' }])
      expect(conditions(inSkirmish(...unseen, deed), 'Mira')).toEqual([]);
    expect(casterOdds(inSkirmish(...unseen), { name: 'Mira' }).advice).toEqual(
      casterOdds(inSkirmish(unseen[0]), { name: 'Mira' }).advice,
    );
  });

  test('charmed changes side, and nobody goes on attacking an ally', () => {
    const campaign = inSkirmish(attack('Bruno', 'Vex', 1), attack('Vex', 'Mira', 1), next, gives('Vex', 'charmed'));
    expect([one(campaign, 'Vex').now.side, one(campaign, 'Vex').target, one(campaign, 'Bruno').target]).toEqual([
      'party',
      null,
      null,
    ]);
  });

  test('one that bars casting ends the casting in hand', () => {
    const campaign = inSkirmish({ type: 'declare', name: 'Mira', spell: 'Sleep' }, gives('Mira', 'silenced'));
    expect([lastEvents(campaign, 'turn')[0].result.outcome, casterIn(campaign).incapacitated]).toEqual(['lost', true]);
  });

  test('a slip of the finger is not taken for a label that does nothing', () => {
    expect(refusal(() => inSkirmish(gives('Mira', 'paralised'))).message).toContain('Did you mean "paralysed"?');
  });
});

describe('0 hit points', () => {
  const cure = on('Vex', 'Cure Light Wounds', 'Bruno', { roll: 5 });

  test('is dead, which no spell, rest or new level undoes', () => {
    expect(refusal(() => inSkirmish(hit('Bruno', 30), ...cure)).reason).toBe('no-fit-target');
    const later = inSkirmish(hit('Bruno', 30), { type: 'rest' }, { type: 'level-up', name: 'Bruno', hp: 6 });
    expect(one(later, 'Bruno')).toMatchObject({ out: 'dead', hp: 0, maxHp: 34, level: 5 });
    expect(eventLine(lastEvents(later, 'edited')[0])).not.toContain('caster');
  });

  test('is only down with that option', () => {
    const campaign = withRealDice(skirmish(withOptions({ atZero: 'down' })), hit('Bruno', 30));
    expect([one(campaign, 'Bruno').out, one(withRealDice(campaign, ...cure), 'Bruno').hp]).toEqual([null, 5]);
  });
});

describe('a saving throw', () => {
  const wise = { type: 'edit', name: 'Bruno', wis: 16, saves: '10,11,12,13,14' };
  const save = (against, more = {}) => ({ type: 'save', name: 'Bruno', against, roll: 1, ...more });
  const all = (edition, more) =>
    ['death', 'wands', 'paralysis', 'breath', 'spells'].map((against) =>
      needed(inEdition(edition, wise, save(against, more)), 'save'),
    );

  test('takes Wisdom as each edition does', () => {
    expect(all('becmi', { magic: true })).toEqual([10, 11, 12, 13, 12]);
    expect(all('bx', { magic: true })).toEqual([8, 9, 10, 13, 12]);
    expect(all('bx', {})).toEqual([10, 9, 12, 13, 12]);
  });

  test('falls back on the tables, and then on the one that is given', () => {
    const campaign = inSkirmish({ type: 'edit', name: 'Bruno', save: 3 }, { type: 'add', name: 'Thing', save: 9 });
    expect([one(campaign, 'Bruno').saves, one(campaign, 'Thing').saves]).toMatchObject([
      { death: 10, spells: 3 },
      { death: 9, breath: 9 },
    ]);
  });

  test('halves damage, after what is resisted', () => {
    const breath = save('breath', { roll: 11, damage: '4d6', element: 'fire' });
    const after = act(inSkirmish(wise, ...on('Mira', 'Resist Fire', 'Bruno')), breath, { dice: () => 5 });
    expect(one(after, 'Bruno').hp).toBe(20);
  });
});

describe('a spell that has gone off', () => {
  const offered = (campaign) => agenda(campaign).flatMap(({ what, spell }) => (what === 'apply' ? spell : []));

  test('stays on offer through the end of the round and another casting, until it is applied or dismissed', () => {
    const both = inSkirmish({ type: 'fight' }, casts('Mira', 'Fireball'), next, casts('Mira', 'Cure Light Wounds'));
    expect(offered(both)).toEqual(['Fireball', 'Cure Light Wounds']);
    expect(offered(withRealDice(both, { type: 'apply', name: 'Mira', target: 'Bruno', roll: 4 }))).toEqual([
      'Fireball',
    ]);
    expect(offered(withRealDice(both, { type: 'skip', what: 'apply', name: 'Mira', spell: 'fire ball' }))).toEqual([
      'Cure Light Wounds',
    ]);
  });

  test("is offered after the other side's on a tie", () => {
    const declared = ['Mira', 'Vex'].map((name) => ({ type: 'declare', name, spell: 'Fireball', source: 'scroll' }));
    const tied = inSkirmish(
      ...declared,
      { type: 'initiative', roll: { party: 3, enemy: 3 } },
      { type: 'turn', name: 'Mira', roll: 9 },
    );
    expect(agenda(tied).slice(0, 2)).toMatchObject([{ what: 'turn', name: 'Vex' }, { what: 'apply' }]);
  });

  test('on its caster lands by itself, and applying it does nothing more', () => {
    const cast = inSkirmish(casts('Mira', 'Fireball'), casts('Mira', 'Mirror Image', { effectRoll: 3 }));
    expect(withRealDice(cast, { type: 'apply', name: 'Mira', target: 'Mira' }).table).toEqual(cast.table);
  });

  test('stops running when it holds nobody', () => {
    const asleep = [
      casts('Mira', 'Sleep', { durationRoll: 8 }),
      { type: 'apply', name: 'Mira', target: ['Orc 1', 'Orc 2'] },
    ];
    expect(
      [[hit('Orc 1', 1)], [hit('Orc 1', 1), hit('Orc 2', 9)]].map(
        (hits) => status(inSkirmish(...asleep, ...hits)).running.length,
      ),
    ).toEqual([1, 0]);
  });
});

test('a caster who casts nothing is offered an attack', () => {
  const attackers = (...commands) =>
    agenda(inSkirmish({ type: 'fight' }, ...commands)).flatMap((each) => each.attackers ?? []);
  expect(attackers()).not.toContain('Mira');
  expect(attackers({ type: 'skip', what: 'declare', name: 'Mira' })).toContain('Mira');
  expect(attackers({ type: 'initiative', roll: { party: 1, enemy: 2 } })).toContain('Mira');
});

describe('the outlook', () => {
  const beset = [
    { type: 'engage', name: 'Orc', target: 'Mira' },
    { type: 'scroll', name: 'Mira', spells: 'Shield' },
    { type: 'fight' },
  ];

  test("gives each spell's worth against her attackers", () => {
    expect(outlook(inSkirmish(...beset), 'Mira').choices.map(({ worth }) => worthWords(worth))).toEqual([
      'fells 2.9 of 3 (Orc 1-3)',
      'puts 2.9 of 3 to sleep (Orc 1-3)',
      expect.stringMatching(/^danger 60% to \d\d?%$/),
    ]);
  });

  test.each([
    [
      { type: 'edit', name: 'Mira', ac: null },
      { name: 'Mira', field: 'ac' },
    ],
    [
      { type: 'edit', name: 'Orc 2', attacks: null },
      { name: 'Orc 2', field: 'attacks' },
    ],
  ])('says what is missing, and gives no odds in its place', (edit, missing) => {
    const { choices, ...rest } = outlook(inSkirmish(...beset, edit), 'Mira');
    expect([rest.missing, choices.filter(({ odds }) => odds)]).toMatchObject([missing, []]);
  });
});

describe('an interview', () => {
  const start = inSkirmish({ type: 'fight' });
  async function answering(...answers) {
    const asked = [];
    const after = await interview(
      (ask) => act(start, attack('Orc', 'Mira'), { ask }),
      async (question, { problem }) => asked.push({ ...question, problem }) && answers.shift(),
    );
    return { asked, rolls: lastEvents(after, 'attack').map(({ roll }) => roll) };
  }

  test('asks again after a wrong answer, and says whose each question is', async () => {
    const { asked, rolls } = await answering(1, 21, 2, 3);
    expect([rolls, asked[2].problem, asked[2].id === asked[1].id]).toEqual([
      [1, 2, 3],
      expect.stringContaining('cannot show'),
      true,
    ]);
    expect(new Set(asked.map(({ id }) => id)).size).toBe(3);
    expect([asked[3].whose, questionTitle(asked[3])]).toEqual([
      { id: 6, name: 'Orc 3' },
      'Orc 3: Attack on Mira, d20, needing 10',
    ]);
  });

  test('steps back one roll', async () => {
    expect((await answering(1, 2, STEP_BACK, 4, 5)).rolls).toEqual([1, 4, 5]);
  });

  test('gives up on one who never answers soundly', async () => {
    await expect(answering(...Array(30).fill(0))).rejects.toThrow('cannot show');
  });
});
