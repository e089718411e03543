import { namedRules } from '../dist/lib/formats/index.js';
import { act, newCampaign, seededDice, spells, status } from '../dist/lib/index.js';

export const MIRA = { level: 5, int: 16, con: 14, rank: 'incantation' };

// biome-ignore format: a table
export const FIGHTS = {
  siege: { level: 20, int: 18, con: 15, rank: 'grand-mote', spellLevel: 7, hp: 60, ac: 0, attacks: ['8 x 1d8 thac0 17', '4 x 2d6 thac0 12'], rounds: 10 },
  large: { level: 36, int: 18, con: 18, rank: 'grand-mote', spellLevel: 7, hp: 300, ac: 0, attacks: ['50 x 1d8 thac0 17'], rounds: 10 },
  mixed: { level: 12, int: 15, con: 11, rank: 'enchantment', spellLevel: 5, hp: 140, ac: 3, attacks: ['11 x 1d10+1 thac0 14', '7 x 3d4 thac0 9'], rounds: 8, ownBlood: 3 },
};

// biome-ignore format: a table
export const longDay = () => ({ rules: namedRules('dcc-cleric'), class: 'cleric', level: 8, set: 'personality=16', spellLevel: 2, attempts: 60 });

export const flagsOf = (input) =>
  Object.entries(input).flatMap(([key, value]) =>
    [value]
      .flat()
      .flatMap((each) => [`--${key.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`)}`, String(each)]),
  );

const SPELL_NAMES = spells({ spellLevel: 1 }).map(({ name }) => name);
export const unlikeLists = (i) =>
  [i % 10, Math.floor(i / 10) % 10, Math.floor(i / 100) % 10].map((place) => SPELL_NAMES[place]).join(', ');

export const roster = (rows, listFor = () => 'Fireball, Sleep x2, Web') =>
  [
    'Name,Player,Class,Level,STR,INT,CON,HP,AC,Rank,Spells',
    ...Array.from(
      { length: rows },
      (_, i) => `Caster ${i},P${i},MU,${5 + (i % 9)},9,${9 + (i % 9)},12,20,9,Charm,"${listFor(i)}"`,
    ),
  ].join('\r\n');

/** Thirty casters, who have played until the log holds `events` events. */
export function yearsOfPlay(events) {
  const dice = seededDice('years');
  const history = [];
  let campaign = newCampaign();
  let logged = 0;
  const play = (command) => {
    campaign = act({ ...campaign, history: [] }, command, { dice });
    history.push(campaign.history[0]);
    logged += campaign.history[0].events.length;
  };
  const names = Array.from({ length: 30 }, (_, i) => `Caster ${i}`);
  for (const name of names) {
    play({ type: 'add', name, ...MIRA, level: 9, hp: 30, ac: 7 });
    play({
      type: 'memorize',
      name,
      spells: ['Sleep x2', 'Shield', 'Web x2', 'Knock', 'Fireball x2', 'Haste', 'Teleport'],
    });
  }
  play({ type: 'add', name: 'Ogre', enemy: true, hitDice: '4+1', attacks: '1d6' });
  while (logged < events) {
    const name = names[dice(30) - 1];
    play({ type: 'declare', name, spell: ['Sleep', 'Web', 'Fireball'][dice(3) - 1] });
    if (dice(2) === 1) play({ type: 'hit', name, damage: '1d6' });
    play({ type: 'turn', name });
    play({ type: 'next' });
    if (status(campaign).owed.length > 0) play({ type: 'turn', name });
    play({ type: 'heal', name, amount: 6 });
    play({ type: 'rest' });
  }
  return { ...campaign, history };
}

/** The table of a caster with 30 spells of all nine levels, and eight attackers on her. */
export function beset() {
  const ofLevel = (level) => spells({ spellLevel: level }).slice(0, level <= 3 ? 4 : 3);
  const memorized = [1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap(ofLevel).map(({ name, level }) => ({ name, level }));
  const { table } = [
    { type: 'add', name: 'Mira', ...MIRA, level: 30, hp: 45, ac: 5 },
    { type: 'memorize', name: 'Mira', spells: memorized, force: true },
    { type: 'add', enemy: true, stats: '8 Hobgoblins: AC 6; HD 1+1; hp 5 each; D 1-8' },
    { type: 'engage', name: 'Hobgoblin', target: 'Mira' },
    { type: 'fight' },
  ].reduce((campaign, command) => act(campaign, command), newCampaign());
  if (table.combatants[0].memorized.length !== 30) throw new Error('She should have 30 spells.');
  return { table };
}
