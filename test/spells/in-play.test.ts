import { describe, expect, test } from 'vitest';
import { act, newCampaign, spells, status } from '../../src/index.ts';
import { refusal, withOptions } from '../support/engine.ts';
import { casts, lastEvents, one } from '../support/skirmish.ts';

// Each counted spell as a referee would play it. Every die that is not given shows 1, so saves fail and touches miss.

const caster = (name, more) => ({ type: 'add', name, int: 13, con: 10, hp: 40, ac: 9, save: 12, ...more });
const monster = (name, hitDice, hp, more = {}) => ({
  type: 'add',
  name,
  enemy: true,
  hitDice,
  hp,
  ac: 6,
  thac0: 19,
  save: 14,
  attacks: '1d6',
  morale: 8,
  ...more,
});

const TABLE = [
  caster('Mira', { level: 21 }),
  caster('Anselm', { class: 'cleric', level: 17, thac0: 12 }),
  caster('Vex', { level: 23, enemy: true }),
  {
    type: 'add',
    name: 'Bruno',
    class: 'fighter',
    level: 6,
    hp: 30,
    ac: 5,
    thac0: 17,
    save: 14,
    attacks: '1d8',
    morale: 8,
  },
  monster('Orc', 1, 8, { count: 3 }),
  monster('Ogre', '4+1', 30),
  monster('Troll', '6+3', 50),
  monster('Giant', 14, 90),
  monster('Ghoul', 2, 12),
  monster('Wight', 4, 20),
  monster('Lich', 14, 70),
  { type: 'fight' },
];

const play = (campaign, commands) => commands.reduce((now, command) => act(now, command, { dice: () => 1 }), campaign);
const STARTS = Object.fromEntries(
  ['becmi', 'bx'].map((edition) => [edition, play(newCampaign(withOptions({ edition })), TABLE)]),
);

const NEXT = { type: 'next' };
const by =
  (name) =>
  (spell, target?, more = {}) => [
    NEXT,
    casts(name, spell),
    ...(target ? [{ type: 'apply', name, target, ...more }] : []),
  ];
const [mira, anselm, vex] = ['Mira', 'Anselm', 'Vex'].map(by);
const is = (name, condition) => ({ type: 'condition', name, condition });
const hurt = (name, damage) => ({ type: 'hit', name, damage });
const wait = (time) => [{ type: 'end-fight' }, { type: 'wait', time }, { type: 'fight' }];

/** What a referee would look at. */
function look(campaign, name) {
  const { hp, out, conditions, now } = one(campaign, name);
  const after = (command, type) => lastEvents(play(campaign, [command]), type);
  const foe = now.side === 'party' ? 'Troll' : 'Bruno';
  const swing = { type: 'attack', name, target: foe };
  const struck = (more) => after({ type: 'attack', name: 'Giant', target: name, ...more }, 'attack')[0];
  return {
    ...now,
    hp,
    out,
    has: () => conditions.map((each) => each.name),
    left: () => conditions.map((each) => each.roundsLeft),
    needs: () => after(swing, 'attack').map(({ needed }) => needed),
    deals: () => after({ ...swing, roll: 20 }, 'hit')[0].amount,
    hitOn: () => struck({}).needed,
    stops: () => [struck({ roll: 2 }).stoppedBy, struck({ roll: 20, missile: true }).stoppedBy],
    savesOn: () => after({ type: 'save', name, against: 'spells' }, 'save')[0].needed,
  };
}

const asleep = { has: ['asleep'], helpless: true };
const held = { has: ['paralysed'], helpless: true };
const charmed = { has: ['charmed'], side: 'party' };
const [free, dead, fled] = [{ has: [], out: null }, { out: 'dead' }, { out: 'fled' }];
const ORCS = ['Orc 1', 'Orc 2', 'Orc 3'];
const rolls = (saves) => ({ saveRoll: saves });

// The spells that a row plays, its steps, and how each combatant then stands.
// biome-ignore format: a table
const BOTH = [
  ['Charm Person', mira('Charm Person', ['Troll', 'Ghoul', 'Ogre', 'Orc 1']), { Ogre: charmed, Troll: free, Ghoul: free, 'Orc 1': free }],
  ['Charm Monster', mira('Charm Monster', ['Troll', ...ORCS]), { Troll: free, 'Orc 3': charmed }],
  ['Charm Monster', mira('Charm Monster', 'Giant'), { Giant: charmed }],
  ['Light', mira('Light', 'Ogre'), { Ogre: { has: ['blind'], left: [27 * 60] } }],
  ['Light, Darkness', [vex('Darkness', 'Bruno'), anselm('Light', 'Bruno', rolls({ Bruno: 20 }))], { Bruno: free }],
  ['Continual Light', [mira('Continual Light', 'Ogre'), wait('9 days')], { Ogre: { has: ['blind'], left: [null] } }],
  ['Continual Darkness', [mira('Continual Light', 'Ogre'), vex('Continual Darkness', 'Ogre')], { Ogre: free }],
  ['Magic Missile', mira('Magic Missile', 'Troll'), { Troll: { hp: 32 } }],
  ['Protection from Evil', mira('Protection from Evil'), { Mira: { hitOn: 11, savesOn: 11 } }],
  ["Protection from Evil 10' Radius", anselm("Protection from Evil 10' Radius", ['Anselm', 'Bruno']), { Bruno: { hitOn: 15, savesOn: 13 }, Mira: free }],
  ['Shield', mira('Shield'), { Mira: { ac: 4, missileAc: 2, hitOn: 15, left: [120] } }],
  ['Sleep', mira('Sleep', ['Ghoul', 'Bruno', ...ORCS]), { 'Orc 1': asleep, 'Orc 2': asleep, 'Orc 3': free, Ghoul: free, Bruno: free }],
  ['Invisibility', mira('Invisibility', 'Bruno'), { Bruno: { hitOn: 18 } }],
  ['Invisibility', [mira('Invisibility', 'Bruno'), { type: 'attack', name: 'Bruno', target: 'Ogre' }], { Bruno: free }],
  ["Invisibility 10' Radius", mira("Invisibility 10' Radius", ['Bruno', 'Anselm']), { Bruno: { hitOn: 18 }, Anselm: { hitOn: 14 } }],
  ['Detect Invisible', [is('Troll', 'invisible'), { type: 'edit', name: 'Mira', thac0: 15 }, mira('Detect Invisible'), NEXT], { Mira: { needs: [9] }, Bruno: { needs: [15] } }],
  ['Phantasmal Force', mira('Phantasmal Force', 'Ogre', { use: 'seeming death' }), { Ogre: { helpless: true, left: [60] } }],
  ['Web', mira('Web', ['Ogre', 'Ghoul']), { Ogre: { cannotAttack: 'stuck', helpless: false }, Ghoul: { has: ['stuck'] } }],
  ['Dispel Magic', [vex('Hold Person', 'Bruno'), mira('Dispel Magic', 'Bruno', { effectRoll: 10 })], { Bruno: held }],
  ['Dispel Magic', [vex('Hold Person', 'Bruno'), mira('Dispel Magic', 'Bruno', { effectRoll: 11 })], { Bruno: free }],
  ['Lightning Bolt', mira('Lightning Bolt', ['Troll', 'Giant'], { roll: 41, saved: 'Giant' }), { Troll: { hp: 9 }, Giant: { hp: 70 } }],
  ['Haste', mira('Haste', 'Bruno'), { Bruno: { needs: [11, 11] } }],
  ['Hold Person', mira('Hold Person', 'Ogre', rolls({ Ogre: 15 })), { Ogre: held }],
  ['Hold Monster', mira('Hold Monster', ['Wight', 'Giant', 'Troll']), { Giant: held, Troll: free, Wight: free }],
  ['Protection from Normal Missiles', mira('Protection from Normal Missiles', 'Bruno'), { Bruno: { stops: [undefined, 'Protection from Normal Missiles'] } }],
  ['Confusion', mira('Confusion', 'Orc 1', { effectRoll: 7 }), { 'Orc 1': { cannotAttack: 'doing nothing' } }],
  ['Confusion', mira('Confusion', 'Ogre', { effectRoll: 9 }), { Ogre: { side: 'enemy', fightsFor: 'party' } }],
  ['Confusion', mira('Confusion', 'Ogre', rolls({ Ogre: 14 })), { Ogre: { has: ['Confusion'], side: 'enemy' } }],
  ['Dimension Door', mira('Dimension Door', 'Bruno', { use: 'willing' }), { Bruno: fled }],
  ['Teleport', [mira('Teleport', 'Bruno'), { type: 'end-fight' }], { Bruno: free }],
  ['Teleport', [{ type: 'end-fight' }, mira('Teleport', 'Bruno').slice(1)], { Bruno: free }],
  ['Curse', vex('Curse', 'Bruno'), { Bruno: { needs: [15], savesOn: 14 } }],
  ['Curse', vex('Curse', 'Bruno', { use: 'curse its saves' }), { Bruno: { needs: [11], savesOn: 16 } }],
  ['Remove Curse', [vex('Curse', 'Bruno'), anselm('Remove Curse', 'Bruno')], { Bruno: free }],
  ['Wall of Fire', mira('Wall of Fire', ['Orc 1', 'Ogre', 'Wight']), { 'Orc 1': { hp: 8 }, Ogre: { hp: 29 }, Wight: { hp: 18 } }],
  ['Cloudkill', [mira('Cloudkill', ['Ogre', 'Troll', 'Ghoul']), NEXT], { Ogre: dead, Troll: { hp: 48 }, Ghoul: { hp: 12, out: null } }],
  ['Magic Jar', mira('Magic Jar', 'Vex'), { Vex: { side: 'party', cannotCast: 'Magic Jar', cannotAttack: null } }],
  ['Anti-Magic Shell', [mira('Anti-Magic Shell'), vex('Lightning Bolt', ['Mira', 'Giant'], { roll: 30 })], { Mira: { hp: 40, cannotCast: 'Anti-Magic Shell' }, Giant: { hp: 60 } }],
  ['Death Spell', mira('Death Spell', ['Giant', 'Ghoul', 'Troll', 'Ogre', 'Orc 1'], { effectRoll: 10 }), { 'Orc 1': dead, Ogre: dead, Troll: free, Ghoul: free, Giant: free }],
  ['Disintegrate', [{ type: 'edit', name: 'Lich', saves: '16,2,2,2,2' }, mira('Disintegrate', 'Lich', rolls({ Lich: 15 }))], { Lich: dead }],
  ['Flesh to Stone', [{ type: 'edit', name: 'Ogre', saves: '2,2,16,2,2' }, mira('Flesh to Stone', 'Ogre', rolls({ Ogre: 15 }))], { Ogre: { out: 'stone' } }],
  ['Stone to Flesh', [vex('Flesh to Stone', 'Bruno'), mira('Stone to Flesh', 'Bruno')], { Bruno: free }],
  ['Cure Light Wounds', [hurt('Bruno', 9), anselm('Cure Light Wounds', 'Bruno')], { Bruno: { hp: 23 } }],
  ['Cure Light Wounds', [hurt('Bruno', 9), is('Bruno', 'paralysed'), anselm('Cure Light Wounds', 'Bruno')], { Bruno: { hp: 21, has: [] } }],
  ['Cause Light Wounds', anselm('Cause Light Wounds', 'Ogre', { effectRoll: 6 }), { Ogre: { hp: 28 } }],
  ['Cure Serious Wounds', [hurt('Bruno', 9), anselm('Cure Serious Wounds', 'Bruno')], { Bruno: { hp: 25 } }],
  ['Cause Serious Wounds', anselm('Cause Serious Wounds', 'Ogre', { effectRoll: 5 }), { Ogre: { hp: 30 } }],
  ['Cause Fear', anselm('Cause Fear', 'Ogre'), { Ogre: { out: 'fled', left: [120] } }],
  ['Remove Fear', [vex('Cause Fear', 'Bruno'), anselm('Remove Fear', 'Bruno', rolls({ Bruno: 8 }))], { Bruno: free }],
  ['Remove Fear', [is('Bruno', 'fled'), anselm('Remove Fear', 'Bruno')], { Bruno: free }],
  ['Bless', anselm('Bless', 'Bruno'), { Bruno: { needs: [10], deals: 2 } }],
  ['Blight', anselm('Blight', ['Ogre', 'Giant'], { saved: 'Giant' }), { Ogre: { needs: [15], deals: 1 }, Giant: free }],
  ['Resist Fire', [anselm('Resist Fire', 'Giant'), vex('Wall of Fire', 'Giant', { roll: 4 })], { Giant: { hp: 87 } }],
  ['Resist Cold', [anselm('Resist Cold', 'Giant'), vex('Wall of Fire', 'Giant', { roll: 4 })], { Giant: { hp: 86, has: ['Resist Cold'] } }],
  ["Silence 15' Radius", anselm('Silence', ['Vex', 'Lich'], { saved: 'Lich' }), { Vex: { cannotCast: 'silenced', cannotAttack: null }, Lich: free }],
  ['Snake Charm', anselm('Snake Charm', ['Giant', 'Ogre']), { Ogre: { cannotAttack: 'Snake Charm', left: [2] }, Giant: free }],
  ['Cause Disease', [hurt('Bruno', 9), vex('Cause Disease', 'Bruno'), anselm('Cure Light Wounds', ['Bruno', 'Mira'])], { Bruno: { hp: 21, needs: [13] } }],
  ['Cure Disease', [vex('Cause Disease', 'Bruno'), anselm('Cure Disease', 'Bruno')], { Bruno: free }],
  ['Growth of Animal', anselm('Growth of Animal', 'Ogre'), { Ogre: { deals: 2 } }],
  ['Striking', anselm('Striking', 'Bruno'), { Bruno: { needs: [11], deals: 2 } }],
  ['Neutralize Poison', [hurt('Orc 1', 2), mira('Cloudkill', 'Orc 1'), { type: 'end-spell', spell: 'Cloudkill' }, anselm('Neutralize Poison', 'Orc 1')], { 'Orc 1': free }],
  ['Dispel Evil', anselm('Dispel Evil', ['Ghoul', 'Wight'], { saved: 'Wight' }), { Ghoul: dead, Wight: fled }],
  ['Insect Plague', anselm('Insect Plague', ['Orc 1', 'Ogre']), { 'Orc 1': fled, Ogre: free }],
  ['Raise Dead', [hurt('Bruno', 30), anselm('Raise Dead', 'Bruno')], { Bruno: { hp: 1, out: null, cannotAttack: 'Raise Dead', left: [14 * 8640] } }],
  ['Raise Dead', anselm('Raise Dead', 'Wight'), { Wight: dead }],
  ['Finger of Death', anselm('Finger of Death', 'Giant'), { Giant: dead }],
];

// biome-ignore format: a table
const OWN = {
  bx: [
    ['Sleep', mira('Sleep', 'Ogre'), { Ogre: asleep }],
    ['Sleep', mira('Sleep', ['Ogre', 'Orc 1']), { Ogre: free, 'Orc 1': asleep }],
    ['Light', mira('Light', 'Ogre'), { Ogre: { cannotAttack: 'blind' } }],
    ['Mirror Image', mira('Mirror Image'), { Mira: { stops: ['Mirror Image', 'Mirror Image'] } }],
    ['Fire Ball', mira('Fire Ball', 'Giant'), { Giant: { hp: 69 } }],
    ['Hold Person', anselm('Hold Person', ORCS, { effectRoll: 2 }), { 'Orc 2': held, 'Orc 3': free }],
    ['Cure Light Wounds', [vex('Hold Person', 'Bruno'), anselm('Cure Light Wounds', 'Bruno')], { Bruno: free }],
    ['Wall of Ice', [anselm('Resist Cold', 'Giant'), mira('Wall of Ice', ['Giant', 'Troll'], { roll: 4 })], { Giant: { hp: 87 }, Troll: { hp: 46 } }],
    ['Cloudkill', [mira('Cloudkill', 'Ogre', { saved: 'Ogre' }), NEXT], { Ogre: dead }],
    ['Feeblemind', mira('Feeblemind', 'Vex', rolls({ Vex: 15 })), { Vex: { cannotCast: 'Feeblemind', helpless: false } }],
    ['Bless, Striking', [anselm('Bless', 'Bruno'), anselm('Striking', 'Bruno')], { Bruno: { deals: 2 } }],
  ],
  becmi: [
    ['Sleep', mira('Sleep', ['Ogre', 'Orc 1'], { effectRoll: 5 }), { Ogre: asleep, 'Orc 1': asleep }],
    ['Light', mira('Light', 'Ogre'), { Ogre: { needs: [20], ac: 10, savesOn: 18 } }],
    ['Shield', [mira('Shield'), vex('Magic Missile', 'Mira', { saved: 'Mira' })], { Mira: { hp: 40 } }],
    ['Entangle', mira('Entangle', 'Ogre'), { Ogre: { has: ['stuck'], left: [21] } }],
    ['Mirror Image', mira('Mirror Image'), { Mira: { stops: [undefined, 'Mirror Image'] } }],
    ['Fireball', [mira('Mirror Image'), vex('Fireball', 'Mira')], { Mira: { hp: 20, has: [] } }],
    ['Slow', [mira('Slow', 'Ogre'), NEXT, NEXT], { Ogre: { needs: [14], has: ['Slow'] } }],
    ['Slow', [mira('Slow', 'Ogre'), NEXT], { Ogre: { needs: [] } }],
    ['Slow', [mira('Haste', 'Bruno'), vex('Slow', 'Bruno')], { Bruno: free }],
    ['Hold Person', anselm('Hold Person', ORCS), { 'Orc 3': held }],
    ['Cure Light Wounds', [hurt('Bruno', 9), vex('Hold Person', 'Bruno'), anselm('Cure Light Wounds', 'Bruno')], { Bruno: { ...held, hp: 23 } }],
    ['Free Person', [vex('Hold Person', 'Bruno'), is('Ogre', 'paralysed'), anselm('Free Person', ['Bruno', 'Ogre'])], { Bruno: free, Ogre: held }],
    ['Free Monster', [vex('Hold Monster', 'Troll'), mira('Free Monster', 'Troll')], { Troll: free }],
    ['Ice Storm/Wall of Ice', [anselm('Resist Cold', 'Giant'), mira('Ice Storm', ['Giant', 'Lich'], { roll: 50 })], { Giant: { hp: 60 }, Lich: { hp: 20 } }],
    ['Ice Storm/Wall of Ice', mira('Wall of Ice', 'Giant', { use: 'wall' }), { Giant: { hp: 89 } }],
    ['Cloudkill', [mira('Cloudkill', 'Ogre', { saved: 'Ogre' }), NEXT], { Ogre: { hp: 28, out: null } }],
    ['Harden', mira('Harden', 'Ogre'), { Ogre: { has: ['stuck'], left: [null] } }],
    ['Feeblemind', mira('Feeblemind', ['Bruno', 'Vex']), { Vex: { helpless: true }, Bruno: free }],
    ['Wall of Iron', mira('Wall of Iron', 'Giant'), { Giant: { hp: 80 } }],
    ['Charm Plant', mira('Charm Plant', 'Troll'), { Troll: charmed }],
    ['Delayed Blast Fireball', mira('Delayed Blast Fireball', 'Giant'), { Giant: { hp: 70 } }],
    ['Mass Invisibility, Appear', [vex('Mass Invisibility', ORCS), mira('Appear', 'Orc 1')], { 'Orc 1': free, 'Orc 2': { has: ['invisible'] } }],
    ['Power Word Stun', mira('Power Word Stun', ['Giant', 'Troll']), { Giant: free, Troll: { cannotAttack: 'stunned', ac: 10, left: [60] } }],
    ['Power Word Stun', mira('Power Word Stun', 'Ogre'), { Ogre: { left: [120] } }],
    ['Power Word Blind', mira('Power Word Blind', 'Ogre'), { Ogre: { has: ['blind'], left: [8640] } }],
    ['Power Word Kill', mira('Power Word Kill', ['Troll', 'Wight', 'Orc 1']), { Troll: free, Wight: dead, 'Orc 1': dead }],
    ['Power Word Kill', mira('Power Word Kill', 'Troll'), { Troll: dead }],
    ['Power Word Kill', mira('Power Word Kill', 'Vex', rolls({ Vex: 16 })), { Vex: free }],
    ['Power Word Kill', mira('Power Word Kill', 'Giant'), { Giant: { out: null, left: [60] } }],
    ['Teleport Any Object', mira('Teleport Any Object', 'Ogre', rolls({ Ogre: 15 })), { Ogre: fled }],
    ['Dance', mira('Dance', 'Ogre', { effectRoll: 20 }), { Ogre: { cannotAttack: 'dancing', left: [4] } }],
    ['Explosive Cloud', [mira('Explosive Cloud', 'Troll', { saved: 'Troll' }), NEXT], { Troll: { hp: 30, helpless: true } }],
    ['Mass Charm', mira('Mass Charm', ['Giant', 'Troll', 'Vex']), { Giant: charmed, Troll: charmed, Vex: free }],
    ['Remove Charm', [vex('Charm Person', 'Bruno'), mira('Remove Charm', 'Bruno')], { Bruno: free }],
    ['Mind Barrier', [mira('Mind Barrier', 'Bruno'), vex('Charm Person', 'Bruno', rolls({ Bruno: 6 }))], { Bruno: { side: 'party', savesOn: 14 } }],
    ['Open Mind', [mira('Open Mind', 'Ogre', { effectRoll: 20 }), mira('Charm Person', 'Ogre', rolls({ Ogre: 20 }))], { Ogre: { side: 'party' } }],
    ['Symbol', mira('Symbol', 'Ogre', { use: 'sleep' }), { Ogre: { helpless: true, left: [11 * 360] } }],
    ['Heal', [hurt('Bruno', 20), mira('Heal', 'Bruno')], { Bruno: { hp: 29 } }],
    ['Cureall', [hurt('Bruno', 20), vex('Curse', 'Bruno'), anselm('Cureall', 'Bruno', { use: 'end curse' })], { Bruno: { hp: 10, has: [] } }],
    ['Immunity', mira('Immunity', 'Bruno'), { Bruno: { stops: [undefined, 'Immunity'] } }],
    ['Maze', [mira('Maze', 'Giant'), NEXT], { Giant: { out: 'fled', left: [1] } }],
    ['Meteor Swarm', mira('Meteor Swarm', 'Giant'), { Giant: { hp: 82 } }],
    ['Cure Blindness', [vex('Darkness', 'Bruno'), anselm('Cure Blindness', 'Bruno')], { Bruno: free }],
    ['Bless, Striking', [anselm('Bless', 'Bruno'), anselm('Striking', 'Bruno')], { Bruno: { deals: 3 } }],
    ['Create Poison', anselm('Create Poison', 'Giant'), { Giant: dead }],
    ['Cure Critical Wounds', [hurt('Bruno', 9), anselm('Cure Critical Wounds', 'Bruno')], { Bruno: { hp: 27 } }],
    ['Cause Critical Wounds', anselm('Cause Critical Wounds', 'Ogre', { effectRoll: 6 }), { Ogre: { hp: 24 } }],
    ['Raise Dead', anselm('Raise Dead', 'Lich'), { Lich: { hp: 67 } }],
    ['Finger of Death', [hurt('Lich', 9), anselm('Finger of Death', 'Lich')], { Lich: { hp: 64 } }],
    ['Truesight', [is('Troll', 'invisible'), anselm('Truesight'), NEXT], { Anselm: { needs: [6] } }],
    ['Barrier', anselm('Barrier', 'Giant'), { Giant: { hp: 83 } }],
    ['Word of Recall', anselm('Word of Recall'), { Anselm: fled }],
    ['Earthquake', anselm('Earthquake', 'Giant'), { Giant: dead }],
    ['Holy Word', anselm('Holy Word', ['Ogre', 'Troll', 'Giant', 'Lich'], { saved: 'Lich' }), { Ogre: dead, Troll: { left: [120] }, Giant: { left: [1] }, Lich: free }],
    ['Raise Dead Fully', [hurt('Bruno', 30), anselm('Raise Dead Fully', 'Bruno')], { Bruno: { ...free, hp: 30 } }],
    ['Obliterate', anselm('Obliterate', 'Troll', { saved: 'Troll' }), { Troll: dead }],
    ['Obliterate', anselm('Obliterate', 'Giant'), { Giant: { hp: 84 } }],
  ],
};

describe.each(['becmi', 'bx'])('in %s', (edition) => {
  const rows = [...BOTH, ...OWN[edition]];
  const played = (...steps) => play(STARTS[edition], steps.flat(2));

  test.each(rows)('%s (%#)', (_, steps, expected) => {
    const campaign = played(steps);
    for (const [name, facts] of Object.entries(expected)) {
      const seen = look(campaign, name);
      const asked = Object.keys(facts).map((key) => [key, typeof seen[key] === 'function' ? seen[key]() : seen[key]]);
      expect(Object.fromEntries(asked), name).toEqual(facts);
    }
  });

  const all = spells({ rules: withOptions({ edition }) });
  const named = (kind) => [...new Set(all.flatMap((spell) => (spell.kind === kind ? spell.name : [])))];

  test('every counted spell is played above', () => {
    const done = rows.flatMap(([names]) => names.split(', '));
    expect(named('counted').filter((name) => !done.includes(name))).toEqual([]);
  });

  test.each(named('reminder'))('%s is said, or stays on its bearer', (spell) => {
    const cast = played(spell === 'Reincarnation' ? hurt('Ogre', 30) : [], mira(spell));
    const isSelf = lastEvents(cast, 'applied').length > 0;
    const campaign = isSelf ? cast : play(cast, [{ type: 'apply', name: 'Mira', target: 'Ogre' }]);
    const kept = one(campaign, isSelf ? 'Mira' : 'Ogre').conditions.find(({ name }) => name === spell);
    const said = lastEvents(campaign, 'applied')[0].reminders?.[0] ?? kept.parts.reminder.text;
    expect(lastEvents(cast, 'turn')[0].result.effect.text).toContain(said);
  });

  test('the long dead stay dead, and the living are not revived', () => {
    const late = () => played(is('Bruno', 'dead'), wait('41 days'), anselm('Raise Dead', 'Bruno'));
    expect(refusal(late).message).toContain('too late');
    const choking = played(mira('Cloudkill', 'Troll'), anselm('Neutralize Poison', 'Troll'));
    expect(lastEvents(choking, 'revived')).toEqual([]);
  });

  test('a spell in a place runs on when it holds nobody, and another stops', () => {
    const freed = (spell) => played(mira(spell, 'Orc 1'), { type: 'recover', name: 'Orc 1' });
    expect(['Web', 'Sleep'].map((spell) => status(freed(spell)).running.length)).toEqual([1, 0]);
  });
});
