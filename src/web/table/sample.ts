import { importParty } from '../../campaign/commands/party.ts';
import { applyAmong, command, PLAY_COMMANDS } from '../../campaign/play-commands.ts';
import type { ActOptions, Campaign, Command, Party } from '../../index.ts';

/** Written out, so that nobody with real dice is asked to roll them. */
const HOBGOBLIN_HP = [6, 5, 7, 4, 5, 8, 3, 6];

const GHOUL = { enemy: true, hitDice: '2*', hp: 9, ac: 6, morale: 9 };
const GHOUL_ATTACKS = '2 × claw (1d3 + paralysis), 1 × bite (1d3 + paralysis)';

const PARTY: Party = {
  notes: [],
  recruits: [
    {
      sheet: { name: 'Mira', level: 5, int: 16, con: 14, hp: 16, ac: 9, rank: 'incantation' },
      spells: ['Fireball', 'Web', 'Mirror Image', 'Shield', 'Sleep'],
    },
    {
      sheet: { name: 'Anselm', class: 'cleric', level: 4, int: 10, con: 12, wis: 15, hp: 18, ac: 3 },
      spells: ['Cure Light Wounds x2', 'Hold Person'],
    },
    {
      sheet: { name: 'Tamsin', class: 'elf', level: 3, int: 13, con: 10, hp: 12, ac: 4 },
      spells: ['Sleep', 'Magic Missile', 'Invisibility'],
    },
    { sheet: { name: 'Hedda', class: 'fighter', level: 5, hp: 31, ac: 2, attacks: '1d8+2' } },
    { sheet: { name: 'Orrin', class: 'dwarf', level: 4, hp: 24, ac: 3, attacks: '1d8+1' } },
    { sheet: { name: 'Wren', class: 'thief', level: 5, hp: 14, ac: 6, attacks: '1d6' } },
    {
      sheet: { name: 'The Grey Magus', enemy: true, level: 7, int: 17, con: 9, hp: 19, ac: 7, rank: 'charm' },
      spells: ['Lightning Bolt', 'Confusion', 'Magic Missile x2'],
    },
    { sheet: { name: 'Mudjaw the Ogre', enemy: true, hitDice: '4+1', hp: 21, ac: 5, attacks: '1d10' } },
    ...HOBGOBLIN_HP.map((hp, i) => ({
      group: 'Hobgoblin',
      sheet: { name: `Hobgoblin ${i + 1}`, enemy: true, hitDice: '1+1', hp, ac: 6, attacks: '1d8' },
    })),
    ...[1, 2, 3].map((number) => ({
      group: 'Ghoul',
      encounter: 'The Crypt',
      sheet: { name: `Ghoul ${number}`, ...GHOUL, attacks: GHOUL_ATTACKS },
    })),
  ],
};

/** With the ogre on Mira, her spells differ at once: Sleep stops him, Fireball seldom does, and Shield lowers her danger. */
export const SAMPLE = {
  type: 'together',
  commands: [
    { type: 'import', party: PARTY },
    { type: 'engage', name: 'Mudjaw the Ogre', target: 'Mira' },
  ],
} as const satisfies Command;

/** Not `applyCommand`, which would load the readers of stat lines. */
export const applySample = (campaign: Campaign, sample: typeof SAMPLE, options: ActOptions): Campaign =>
  applyAmong({ import: command(importParty, ['party']), engage: PLAY_COMMANDS.engage }, campaign, sample, options);
