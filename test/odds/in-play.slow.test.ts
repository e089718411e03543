import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ifKnown } from '../../src/base/errors.ts';
import { land } from '../../src/combat/landing.ts';
// biome-ignore format: a list
import { act, agenda, casterOdds, newCampaign, probability, seededDice, spells, status, turningOdds, worthOfApplying } from '../../src/index.ts';
import { tollOf } from '../../src/odds/worth.ts';
import { withOptions } from '../support/engine.ts';
import { Crowd, outcomesOf, plus, written } from '../support/every-play.ts';
import { casts, one } from '../support/skirmish.ts';

const played = (campaign, commands, seed = 1) => {
  const dice = seededDice(seed);
  return commands.reduce((now, command) => act(now, command, { dice }), campaign);
};
const MIRA = { type: 'add', name: 'Mira', level: 3, int: 12, con: 14, rank: 'enchantment' };
const SAGE = { type: 'add', name: 'Sage', level: 20, hp: 50, ac: 9 };

const attackBy = (name) => (campaign) => {
  const offered = agenda(campaign).some(
    ({ attackers, targets }) => attackers?.includes(name) && targets.includes('Mira'),
  );
  return offered && { type: 'attack', name };
};
const foesIn = (campaign) => campaign.table.combatants.filter(({ enemy }) => enemy).map(({ name }) => name);

/** Three rounds of attacks on Mira, who does nothing. */
function dangerInPlay(start) {
  let fallen = [0n, 1n];
  function falls(campaign, chance) {
    const { cannotCast } = one(campaign, 'Mira').now;
    if (cannotCast) fallen = plus(fallen, chance);
    return cannotCast;
  }
  let crowd = Crowd.of(start);
  for (let round = 0; round < 3; round++) {
    if (round > 0) crowd = crowd.take(() => ({ type: 'next' }), falls);
    for (const name of foesIn(start)) crowd = crowd.take(attackBy(name), falls);
  }
  return written(fallen);
}

/** Mira keeps trying one spell. */
function oddsInPlay(start, rounds) {
  const odds = {};
  function settles(campaign, chance) {
    const turn = campaign.history.at(-1)?.events.findLast(({ type, name }) => type === 'turn' && name === 'Mira');
    const { gone, cannotCast } = one(campaign, 'Mira').now;
    const stopped = gone === 'dead' || gone === 'down' ? 'down' : cannotCast && 'lost';
    const outcome = stopped || (turn && !['saved', 'delay'].includes(turn.result.outcome) && turn.result.outcome);
    if (outcome) odds[outcome] = plus(odds[outcome] ?? [0n, 1n], chance);
    return outcome;
  }
  const attacks = (crowd) => foesIn(start).reduce((now, name) => now.take(attackBy(name), settles), crowd);
  const turn = (crowd) => crowd.take(() => ({ type: 'turn', name: 'Mira' }), settles);
  let crowd = Crowd.of(start);
  for (let round = 0; round < rounds; round++) {
    const declare = { type: 'declare', name: 'Mira', spell: 'Knock', source: 'scroll' };
    crowd = crowd.take((now) => !status(now).casters[0].casting && declare);
    const [early, late] = [5n, 7n].map((ways) => new Crowd().join(crowd, [ways, 12n]));
    crowd = turn(attacks(early)).join(attacks(turn(late)), [1n, 1n]);
    crowd = crowd.take(() => ({ type: 'next' }), settles);
  }
  return Object.fromEntries(
    Object.entries({ ...odds, unresolved: crowd.total }).flatMap(([key, chance]) =>
      chance[0] ? [[key, written(chance)]] : [],
    ),
  );
}

const liveOdds = (campaign, rounds?) =>
  casterOdds(campaign, { name: 'Mira', spells: 'Knock', source: 'scroll', rounds }).advice[0];

const ATTACKS = [
  '1d2',
  '2 x 1d2 thac0 12',
  '1d4-2',
  'claw (1 + paralysis), bite (1d2)',
  'bite (1d2 + poison)',
  'bow (1d3)',
  'touch (petrification)',
];
const ON_ANYONE = [
  ['Shield', 'Mira'],
  ['Mirror Image', 'Mira'],
  ['Protection from Evil', 'Mira'],
  ['Protection from Normal Missiles', 'Mira'],
  ['Haste', 'Foe'],
  ['Bless', 'Foe'],
  ['Striking', 'Foe'],
  ['Blight', 'Foe'],
  ['Light', 'Foe'],
  ['Confusion', 'Foe'],
  ['Cloudkill', 'Foe'],
];

function under(campaign, spell, target, seed) {
  const name = target === 'Mira' ? 'Mira' : 'Sage';
  const cast = played(campaign, [casts(name, spell)], seed);
  return ifKnown(() => played(cast, [{ type: 'apply', name, target, failed: target }], seed)) ?? cast;
}

test('attacks in play come to exactly their odds', () => {
  const scene = fc.record({
    edition: fc.constantFrom('becmi', 'bx'),
    interruptCheck: fc.constantFrom('round-total', 'each-hit'),
    hp: fc.integer({ min: 2, max: 5 }),
    ac: fc.integer({ min: -1, max: 9 }),
    attacks: fc.array(fc.constantFrom(...ATTACKS), { minLength: 1, maxLength: 2 }),
    spells: fc.subarray(ON_ANYONE, { maxLength: 2 }),
    held: fc.nat(2),
    seed: fc.nat(),
  });
  fc.assert(
    fc.property(scene, ({ edition, interruptCheck, hp, ac, attacks, spells: cast, held, seed }) => {
      const foes = attacks.map((each, i) => ({
        type: 'add',
        name: i ? 'Other' : 'Foe',
        enemy: true,
        hitDice: 3,
        hp: 3,
        ac: 9,
        attacks: each,
      }));
      const ready = played(newCampaign(withOptions({ edition, interruptCheck })), [{ ...MIRA, hp, ac }, SAGE, ...foes]);
      const start = played(
        cast.reduce((now, [spell, target]) => under(now, spell, target, seed), ready),
        [
          { type: 'fight' },
          { type: 'engage', name: foes.map(({ name }) => name), target: 'Mira' },
          ...(held ? [{ type: 'condition', name: 'Foe', condition: 'stuck', for: `${held} rounds` }] : []),
        ],
      );
      expect(liveOdds(start).downWithin ?? '0').toBe(dangerInPlay(start));
      if (liveOdds(start, 2).byRound) expect(liveOdds(start, 2).odds).toEqual(oddsInPlay(start, 2));
    }),
    { numRuns: Number(process.env.RUNS ?? 25) },
  );
});

describe.each(['becmi', 'bx'])('in %s, each counted spell', (edition) => {
  const rules = withOptions({ edition });
  const counted = [
    ...new Set(
      spells({ rules })
        .filter(({ kind }) => kind === 'counted')
        .map(({ name }) => name),
    ),
  ];
  const start = played(newCampaign(rules), [
    { ...MIRA, hp: 3, ac: 7, level: 12 },
    { ...SAGE, level: 9 },
    { type: 'add', name: 'Foe', enemy: true, hitDice: 3, hp: 60, ac: 9, attacks: '1d2' },
    { type: 'engage', name: 'Foe', target: 'Mira' },
  ]);

  test('leaves the danger that play then gives', () => {
    expect(counted.length).toBeGreaterThan(50);
    for (const spell of counted) {
      for (const target of ['Mira', 'Foe']) {
        const campaign = played(under(start, spell, target, 3), [{ type: 'fight' }]);
        const mira = one(campaign, 'Mira');
        // Where she cannot cast, or is no longer herself, there are no odds of a casting; and casting would make her seen.
        const isHerself =
          !mira.now.cannotCast &&
          mira.conditions.every(({ parts }) => !parts.endsOn?.includes('casting') && !parts.eachRound?.results);
        const isKeptUp = status(campaign).running.some(
          ({ caster, concentration }) => caster === 'Mira' && concentration,
        );
        if (isHerself && !isKeptUp)
          expect(liveOdds(campaign).downWithin ?? '0', `${spell} on ${target}`).toBe(dangerInPlay(campaign));
      }
    }
  });

  const crowd = played(start, [
    { type: 'add', name: 'Gnoll', count: 2, enemy: true, hitDice: 2, hp: '7,30', ac: 5 },
    { type: 'add', name: 'Ogre', enemy: true, hitDice: '4+1', hp: 19, ac: 5 },
    { type: 'add', name: 'Wight', enemy: true, hitDice: 3, hp: 13, ac: 5 },
    { type: 'add', name: 'Vex', enemy: true, level: 7, hp: 4, ac: 9 },
    { type: 'fight' },
    casts('Vex', 'Shield'),
  ]);

  test('does in seeded play what it is said to be worth', () => {
    const RUNS = 150;
    const dice = seededDice(edition);
    let weighed = 0;
    for (const spell of counted) {
      const cast = played(crowd, [casts('Sage', spell)]);
      const { id } = cast.table.combatants[1].goneOff.at(-1);
      for (const target of [['Ogre'], ['Vex', 'Wight', 'Gnoll 1']]) {
        const worth = worthOfApplying(cast, { name: 'Sage', id, target });
        const apply = () => act({ ...cast, history: [] }, { type: 'apply', name: 'Sage', target }, { dice });
        const stopped = (after) =>
          status(after).combatants.filter(
            ({ name, now }) => target.includes(name) && (now.cannotAttack || now.fightsFor === 'party'),
          ).length;
        const counts = Array.from({ length: worth?.out && Object.keys(worth.out).length > 1 ? RUNS : 5 }, () =>
          stopped(ifKnown(apply) ?? cast),
        );
        const out = worth?.out ?? { 0: '1' };
        weighed += Number(Boolean(worth?.out));
        for (const count of [0, 1, 2, 3]) {
          const chance = probability(out[count] ?? '0');
          const seen = counts.filter((each) => each === count).length / counts.length;
          const slack = chance > 0 && chance < 1 ? 4 * Math.sqrt((chance * (1 - chance)) / RUNS) + 1 / RUNS : 0;
          expect(Math.abs(seen - chance), `${spell} stops ${count} of ${target}`).toBeLessThanOrEqual(slack);
        }
      }
    }
    expect(weighed).toBeGreaterThan(40);
  });

  test.each([[['Vex', 'Gnoll 1', 'Wight']], [['Gnoll 1', 'Gnoll 2']]])(
    'is worth the same on %s by the fast path as by playing the whole landing',
    (target) => {
      for (const spell of counted) {
        const weakened = [
          { type: 'edit', name: 'Sage', level: 6 },
          { type: 'edit', name: 'Gnoll 2', hp: 1 },
        ];
        const cast = played(crowd, [...weakened, casts('Sage', spell)]);
        const { table } = cast;
        const caster = table.combatants[1];
        const goneOff = caster.goneOff.at(-1);
        const worth = worthOfApplying(cast, { name: 'Sage', id: goneOff.id, target });
        if (!worth?.out || goneOff.effect.missiles > 3) continue;
        const targets = target.map((name) => table.combatants.find((each) => each.name === name));
        expect(worth, spell).toMatchObject(
          tollOf(table, targets, (field) => land(field, { ...goneOff, caster, ends: null }, targets)),
        );
      }
    },
  );
});

test('turning undead in play comes to exactly its odds', () => {
  const start = played(newCampaign(), [
    { type: 'add', name: 'Anselm', class: 'cleric', level: 3 },
    { type: 'add', name: 'Ghoul', count: 3, enemy: true, hitDice: '2*' },
    { type: 'add', name: 'Skeleton', count: 2, enemy: true, hitDice: 1 },
    { type: 'add', name: 'Wight', enemy: true, hitDice: 3 },
  ]);
  const out = {};
  for (const [after, chance] of outcomesOf(start, { type: 'turn-undead', name: 'Anselm' })) {
    const count = status(after).combatants.filter((each) => each.out).length;
    out[count] = plus(out[count] ?? [0n, 1n], chance);
  }
  expect(turningOdds(start, { name: 'Anselm' }).out).toEqual(
    Object.fromEntries(Object.entries(out).map(([count, chance]) => [count, written(chance)])),
  );
});
