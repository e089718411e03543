import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ifKnown } from '../../src/base/errors.ts';
import { formatCampaign, parseCampaign } from '../../src/formats/index.ts';
import {
  act,
  agenda,
  asTheyStand,
  eventLine,
  previewAmend,
  previewLines,
  redo,
  retold,
  seededDice,
  status,
  undo,
} from '../../src/index.ts';
import { command, fightCommand } from '../support/any-command.ts';
import { casterIn, refusal } from '../support/engine.ts';
import { casts, inSkirmish, lastEvents, one, skirmish, withRealDice } from '../support/skirmish.ts';

const next = { type: 'next' };
const hit = (name, damage) => ({ type: 'hit', name, damage });
const amend = (name, amount, more = {}) => ({ type: 'amend', name, amount, ...more });
const hpOf = (campaign, ...names) => names.map((name) => one(campaign, name).hp);
const attacksIn = (campaign) =>
  [...asTheyStand(campaign.history)]
    .reverse()
    .flatMap(({ events }) =>
      events.flatMap(({ type, name, target, roll }) => (type === 'attack' ? `${name}>${target.name} ${roll}` : [])),
    );

describe("a group's attack", () => {
  const attack = (more) => ({ type: 'attack', name: 'Orc', target: 'Mira', roll: [18, 2, 3], damageRoll: 5, ...more });

  test('loses only the part of one who is now dead, whose die goes with them', () => {
    const after = inSkirmish(hit('Orc 1', 3), attack(), amend('Orc 1', 6));
    expect([attacksIn(after), hpOf(after, 'Mira')]).toEqual([['Orc 2>Mira 2', 'Orc 3>Mira 3'], [16]]);
    expect(hpOf(withRealDice(after, amend('Orc 1', 3)), 'Mira')).toEqual([11]);
  });

  test('gives a die of their own to one who is now alive', () => {
    const before = inSkirmish(hit('Orc 1', 6), attack());
    expect(previewAmend(before, amend('Orc 1', 3)).due.question).toMatchObject({
      whose: { name: 'Orc 1' },
      purpose: 'attack',
    });
    expect(attacksIn(withRealDice(before, amend('Orc 1', 3, { roll: 1 })))).toEqual([
      'Orc 1>Mira 1',
      'Orc 2>Mira 18',
      'Orc 3>Mira 2',
    ]);
  });

  test('keeps each target', () => {
    const after = inSkirmish(
      hit('Orc 1', 3),
      attack({ target: ['Mira', 'Bruno'], roll: [2, 18, 3] }),
      amend('Orc 1', 6),
    );
    expect([attacksIn(after), hpOf(after, 'Mira', 'Bruno')]).toEqual([
      ['Orc 2>Bruno 18', 'Orc 3>Mira 3'],
      [16, 23],
    ]);
  });

  test('is the same when its members are named one by one', () => {
    const after = inSkirmish(hit('Orc 1', 3), attack({ name: ['Orc 1', 'Orc 2', 'Orc 3'] }), amend('Orc 1', 6));
    expect(attacksIn(after)).toEqual(['Orc 2>Mira 2', 'Orc 3>Mira 3']);
  });
});

test('later hits stay on new orcs when an old one, who was cleared away, turns out to live', () => {
  const orcs = { type: 'add', name: 'Orc', count: 2, enemy: true, hitDice: 1, hp: 6, ac: 6, attacks: '1d6' };
  const before = inSkirmish(
    { type: 'fight' },
    hit('Orc', 6),
    { type: 'end-fight', clear: true },
    orcs,
    hit('Orc 1', 2),
    hit('Orc', 1),
  );
  const after = withRealDice(before, amend('Orc 1', 1, { step: 8, alone: true }));
  const orcsIn = ({ table }) => table.combatants.filter(({ group }) => group).map(({ id, hp }) => [id, hp]);
  expect(orcsIn(after)).toEqual([[4, 5], ...orcsIn(before)]);
});

test('a caster who fell, and now does not, is asked for her check and her turn', () => {
  const before = inSkirmish({ type: 'declare', name: 'Mira', spell: 'Fireball' }, hit('Mira', 41), next);
  expect(previewAmend(before, amend('Mira', 4)).due.question).toMatchObject({ purpose: 'interruption' });
  const after = withRealDice(before, amend('Mira', 4, { interruptRoll: 5, roll: 9 }));
  expect([
    casterIn(after).memorized.Fireball,
    hpOf(after, 'Mira'),
    agenda(after).some(({ what }) => what === 'apply'),
  ]).toEqual([0, [12], true]);
  expect(status(after).round).toBe(2);
});

test('a verdict is shown as it now stands, with its damage', () => {
  const turn = { type: 'turn', name: 'Mira', interruptRoll: 19, roll: 9 };
  const after = inSkirmish(
    { type: 'declare', name: 'Mira', spell: 'Fireball' },
    hit('Mira', 9),
    turn,
    amend('Mira', 6),
  );
  const [{ events }] = asTheyStand(after.history);
  expect(events[0].result).toMatchObject({ outcome: 'success', hits: [6] });
});

describe('a number that was entered once for several', () => {
  const fireball = (roll) => [
    casts('Mira', 'Fireball'),
    {
      type: 'apply',
      name: 'Mira',
      target: ['Vex', 'Bruno', 'Orc 1'],
      roll,
      saveRoll: { Vex: 20, Bruno: 1, 'Orc 1': 20 },
    },
  ];

  test.each([
    ['its caster', amend('Mira', 9)],
    ['one who took it all', amend('Bruno', 9)],
    ['one who saved, and the wrong total', amend('Vex', 9, { was: 19 })],
  ])("is a spell's total, found by %s", (_, correction) => {
    expect(inSkirmish(...fireball(19), correction).table).toEqual(inSkirmish(...fireball(9)).table);
  });

  test('can be put right for one alone', () => {
    expect(hpOf(inSkirmish(...fireball(19), amend('Bruno', 9, { alone: true })), 'Vex', 'Bruno')).toEqual([21, 19]);
    expect(hpOf(inSkirmish(...fireball(19), amend('Vex', 2)), 'Vex', 'Bruno')).toEqual([28, 9]);
  });

  test('is refused where the dice cannot show it', () => {
    expect(refusal(() => inSkirmish(...fireball(19), amend('Mira', 31))).message).toContain('5d6 cannot show');
  });

  test('is a hit on a group', () => {
    expect(inSkirmish(hit('Orc', 7), amend('Orc 2', 1)).table).toEqual(inSkirmish(hit('Orc', 1)).table);
  });
});

test('healing is found by what was typed, though less was needed', () => {
  const after = inSkirmish(hit('Mira', 3), { type: 'heal', name: 'Mira', amount: 8 }, amend('Mira', 2, { was: 8 }));
  expect([hpOf(after, 'Mira'), lastEvents(after, 'amended')[0].from]).toEqual([[15], 8]);
});

test('a poison made milder leaves its victim their spells', () => {
  const viper = { type: 'add', name: 'Viper', enemy: true, hitDice: 2, hp: 9, attacks: 'bite (1d4 + poison)' };
  const bite = { type: 'attack', name: 'Viper', target: 'Mira', roll: 20, damageRoll: 2, saveRoll: { Mira: 1 } };
  const dead = inSkirmish(viper, casts('Mira', 'Shield'), { type: 'declare', name: 'Mira', spell: 'Sleep' }, bite);
  expect([one(dead, 'Mira').out, status(dead).running]).toEqual(['dead', []]);
  const after = withRealDice(dead, { type: 'amend', name: 'Mira', milder: true });
  expect(one(after, 'Mira')).toMatchObject({
    out: null,
    hp: 14,
    conditions: [{ name: 'Shield' }, { name: 'poisoned' }],
  });
  expect(casterIn(after).casting.spell).toBe('Sleep');
});

test('the file grows by what changed, though every later step has other hit points', () => {
  const wear = [hit('Bruno', 1), { type: 'heal', name: 'Bruno', amount: 1 }];
  const before = inSkirmish(hit('Bruno', 9), ...Array(300).fill(wear).flat());
  const after = withRealDice(before, ...[5, 6, 7].map((amount) => amend('Bruno', amount, { step: 7 })));
  expect(hpOf(after, 'Bruno')).toEqual([21]);
  expect(formatCampaign(after).length - formatCampaign(before).length).toBeLessThan(2000);
  expect(hpOf(withRealDice(after, amend('Bruno', 4, { step: 606 })), 'Bruno')).toEqual([18]);
});

describe('one action is one step', () => {
  const scroll = (more) => ({ type: 'scroll', name: 'Mira', spells: 'Web', ...more });

  test('which is undone whole', () => {
    const before = inSkirmish(scroll());
    const after = withRealDice(before, {
      type: 'together',
      commands: [scroll({ remove: true }), scroll({ damaged: true })],
    });
    expect([casterIn(after).scrolls[0].damaged, undo(after).table]).toEqual([true, before.table]);
  });

  test('and all or nothing', () => {
    const commands = [
      { type: 'edit', name: 'Orc 1', ac: 2 },
      { type: 'edit', name: 'Orc 2', hp: 'many' },
    ];
    expect(refusal(() => inSkirmish({ type: 'together', commands })).where.field).toBe('hp');
  });

  test('as a skip is', () => {
    const before = inSkirmish({ type: 'fight' });
    const after = parseCampaign(formatCampaign(withRealDice(before, { type: 'skip', what: 'declare', name: 'Mira' })));
    const declaring = (campaign) => agenda(campaign).flatMap(({ what, name }) => (what === 'declare' ? name : []));
    expect([after, undo(after), withRealDice(after, next)].map(declaring)).toEqual([
      ['Vex'],
      ['Mira', 'Vex'],
      ['Mira', 'Vex'],
    ]);
  });
});

test('of two torches, the one that is meant ends', () => {
  const torch = { type: 'timer', name: 'Torch', time: '6 turns' };
  const lit = inSkirmish(torch, { type: 'wait', time: '1 turn' }, torch);
  const after = withRealDice(lit, { type: 'end-spell', id: status(lit).running[1].id });
  expect(status(after).running.map(({ roundsLeft }) => roundsLeft)).toEqual([300]);
});

/** The command with the dice that it rolled typed into it, as one with real dice would give it. */
function withDiceTyped(campaign, given, dice) {
  const { answers } = act(campaign, given, { dice }).history.at(-1);
  const totals = (...purposes) => answers.filter(({ purpose }) => purposes.includes(purpose)).map(({ total }) => total);
  if (given.type === 'attack') return { ...given, roll: totals('attack'), damageRoll: totals('damage') };
  return given.type === 'apply' ? { ...given, roll: totals('damage', 'healing') } : given;
}

const melee = fc.oneof(
  { weight: 5, arbitrary: fightCommand },
  command(2, ['attack'], {
    name: fc.constantFrom('Orc', ['Orc 1', 'Orc 2']),
    target: fc.constantFrom(['Mira', 'Bruno'], 'Mira', undefined),
  }),
  command(2, ['hit'], { name: fc.constantFrom('Orc 1', 'Orc 2', 'Orc'), damage: fc.integer({ min: 2, max: 7 }) }),
  command(1, ['next']),
);

const ask = ({ kind }) => ({ score: 8 })[kind];

test('through any corrections, each die stays with its owner and purpose, and each attack with its target', () => {
  const seen = { changed: 0, leftOut: 0, newDice: 0, restored: 0 };
  const fixes = fc.array(fc.tuple(fc.nat(), fc.nat(12)), { minLength: 2, maxLength: 4 });
  fc.assert(
    fc.property(fc.array(melee, { minLength: 25, maxLength: 60 }), fixes, fc.nat(), (commands, chosen, seed) => {
      const dice = seededDice(seed);
      const typed = commands.reduce(
        (now, each) => ifKnown(() => act(now, withDiceTyped(now, each, dice), { dice, ask })) ?? now,
        skirmish(),
      );
      const hits = [...typed.history.keys()].filter((i) => typed.history[i].command.type === 'hit');
      let campaign = typed;
      const undoings = [];
      for (const [pick, amount] of hits.length > 0 ? chosen : []) {
        const step = hits[pick % hits.length] + 1;
        const stood = new Map([...asTheyStand(campaign.history)].map((each) => [each.step, each]));
        const wound = stood.get(step).events.find(({ type }) => type === 'hit');
        const after =
          wound && ifKnown(() => act(campaign, amend(wound.name, amount, { step, force: true }), { dice, ask }));
        if (!after) continue;
        for (const now of after.history.at(-1).revised) {
          const was = stood.get(now.step);
          const left = now.answers.map((each) => JSON.stringify(each));
          for (const answer of was.answers)
            expect(left.splice(left.indexOf(JSON.stringify(answer)) >>> 0, 1)).toHaveLength(1);
          // Whatever is new was rolled now: a typed die is never dealt out again.
          if (was.command.type === 'attack') expect(left.filter((each) => JSON.parse(each).real)).toEqual([]);
          seen.newDice += left.length;
          seen.leftOut += now.events.filter(({ type }) => type === 'left-out').length;
          const aims = new Map(
            was.events.flatMap(({ type, id, target }) => (type === 'attack' ? [[id, target.id]] : [])),
          );
          for (const { type, id, target, roll } of was.command.type === 'attack' ? now.events : []) {
            if (type !== 'attack') continue;
            expect(target.id).toBe(aims.get(id) ?? target.id);
            if (roll)
              expect(now.answers).toContainEqual(expect.objectContaining({ id, purpose: 'attack', total: roll }));
          }
        }
        expect(undo(after).table).toEqual(campaign.table);
        expect(redo(undo(after)).table).toEqual(after.table);
        seen.changed += lastEvents(after, 'revised').length;
        undoings.unshift(amend(lastEvents(after, 'amended')[0].name, wound.amount, { step, force: true }));
        campaign = after;
      }
      const back = undoings.reduce((now, each) => now && ifKnown(() => act(now, each, { dice, ask })), campaign);
      if (back && back !== typed) {
        seen.restored++;
        expect({ ...back.table, nextId: 0 }).toEqual({ ...typed.table, nextId: 0 });
      }
      expect(parseCampaign(formatCampaign(campaign))).toEqual(campaign);
    }),
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(5);
});

test('a correction that leaves every later step possible equals having typed it right with the same dice', () => {
  let changed = 0;
  /** Ids are given out in another order, and never twice. */
  const seenAs = (campaign) => JSON.stringify(status(campaign), (key, value) => (key === 'id' ? undefined : value));
  fc.assert(
    fc.property(
      fc.array(fightCommand, { minLength: 30, maxLength: 70 }),
      fc.nat(),
      fc.nat(12),
      (commands, seed, amount) => {
        const [dice, start] = [seededDice(seed), skirmish()];
        const plain = commands.filter(({ type }) => !['add', 'apply', 'skip', 'end-spell'].includes(type));
        const campaign = plain.reduce((now, each) => ifKnown(() => act(now, each, { dice })) ?? now, start);
        const steps = campaign.history.slice(start.history.length);
        const wounds = [...steps.keys()].filter((i) => ['hit', 'heal'].includes(steps[i].command.type));
        if (wounds.length === 0) return;
        const at = wounds[seed % wounds.length];
        const { command: wrong } = steps[at];
        const right = steps.with(at, {
          ...steps[at],
          command: { ...wrong, [wrong.type === 'hit' ? 'damage' : 'amount']: amount },
        });
        const [ours, theirs] = [seededDice(amount), seededDice(amount)];
        const retyped = ifKnown(() =>
          right.reduce((now, step) => act(now, step.command, { answers: step.answers, dice: theirs }), start),
        );
        // Typed afresh, a name that is shared out or remembered may mean another.
        const aimsIn = ({ history }) => JSON.stringify(history.map(({ aims }) => aims));
        if (!retyped || aimsIn(retyped) !== aimsIn(campaign)) return;
        const amended = act(campaign, amend(wrong.name, amount, { step: start.history.length + at + 1 }), {
          dice: ours,
        });
        expect(seenAs(amended)).toEqual(seenAs(retyped));
        changed += lastEvents(amended, 'revised').length;
      },
    ),
  );
  expect(changed).toBeGreaterThan(3);
});

test('a log that shows steps as corrected gives no hit points that a correction has moved', () => {
  const wounds = [hit('Bruno', 9), hit('Bruno', 2), hit('Mira', 1), amend('Bruno', 4, { was: 9 }), hit('Bruno', 3)];
  const { history } = inSkirmish(...wounds);
  const lines = [...retold(history, history.length - 5).values()].reverse().map(({ events }) => eventLine(events[0]));
  expect(lines).toEqual([
    'Bruno takes 4 damage, leaving 24 hp.',
    'Bruno takes 2 damage.',
    'Mira takes 1 damage, leaving 15 hp.',
    'Bruno takes 3 damage, leaving 19 hp.',
  ]);
});

test('a spell that no longer goes off is told of in a few plain lines', () => {
  const declared = [{ type: 'declare', name: 'Mira', spell: 'Sleep' }, hit('Mira', 5)];
  const turn = { type: 'turn', name: 'Mira', interruptRoll: 25, roll: 9, durationRoll: 8 };
  const slept = inSkirmish(...declared, turn, { type: 'apply', name: 'Mira', target: 'Orc', effectRoll: 2 });
  const told = previewLines(previewAmend(slept, { name: 'Mira', amount: 6, force: true })).join(' ');
  expect(told).toContain("can no longer happen as it did: Mira's spell has not gone off.");
  expect(told).not.toContain('passes over');
});
