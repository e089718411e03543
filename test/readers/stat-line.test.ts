import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { orError, RolltocastError } from '../../src/base/errors.ts';
import { singular } from '../../src/base/singular.ts';
import { ATTACK } from '../../src/combat/attack-schema.ts';
import { act, newCampaign, roll, status } from '../../src/index.ts';
import { formatRoutines } from '../../src/readers/attack/format.ts';
import { parseStatLine } from '../../src/readers/stat-line/line.ts';
import { example, read as readFile, refusal, withOptions } from '../support/engine.ts';
import { mangled } from '../support/mangle.ts';

const parse = (text) => parseStatLine(text, example('hybrid'));

/** Count and name | AC | Hit Dice | hit points | damage @ THAC0 | save against spells, as the table has them. */
function summary(text, rules = example('hybrid')) {
  const { name, count, hitDice, hp } = parseStatLine(text, rules);
  const [{ ac, attacks, save }] = status(act(newCampaign(rules), { type: 'add', stats: text, enemy: true })).combatants;
  const routine =
    attacks.length > 0 ? `${attacks.map(({ damage }) => damage ?? 'none').join('/')} @${attacks[0].thac0}` : '-';
  return [`${count} ${name}`, ac, hitDice, hp?.join(), routine, save].map((value) => value ?? '-').join(' | ');
}

const HOBGOBLINS = "8 Hobgoblins: AC 6; HD 1+1; hp 5 each; MV 90' (30'); #AT 1; D 1-8; Save F1; ML 8";

// biome-ignore format: a table
const LINES = [
  [HOBGOBLINS, '8 Hobgoblin | 6 | 1d8+1 | 5,5,5,5,5,5,5,5 | 1d8 @18 | 16'],
  ["Ghouls (3): AC 6 [13], HD 2* (9hp), Att 2 × claw (1d3 + paralysis), 1 × bite (1d3 + paralysis), THAC0 18 [+1], MV 90' (30'), SV D12 W13 P14 B15 S16 (2), ML 9", '3 Ghoul | 6 | 2d8 | 9,9,9 | 1d3/1d3/1d3 @18 | 16'],
  ['Troll (AC 4, HD 6+3*, hp 31, #AT 3, Dmg 1d6/1d6/1d10, Save F6)', '1 Troll | 4 | 6d8+3 | 31 | 1d6/1d6/1d10 @13 | 14'],
  ['4 goblins AC 6 HD 1-1 hp 5,4,3,3 D 1d6', '4 Goblin | 6 | 1d8-1 | 5,4,3,3 | 1d6 @19 | 17'],
  // Within a sentence
  ['By night a herd of 6 elk calves graze these slopes (HD 2 AC 7 1d4 F1 MV 18)', '6 Elk Calf | 7 | 2d8 | - | 1d4 @18 | 16'],
  ['3 **ogres** led by *Mump* (HD 4 AC 5 1d10 F4)', '3 Ogre | 5 | 4d8 | - | 1d10 @16 | 14'],
  ['4) A wight lurks here: AC 5, HD 3, D 1-4, Save F3', '1 Wight | 5 | 3d8 | - | 1d4 @17 | 16'],
  ['Two Headed Newt (AC 5; HD 2; #AT 2; D 1-4; Save F1)', '1 Two Headed Newt | 5 | 2d8 | - | 1d4/1d4 @18 | 16'],
  ['Ulm: Fighter 4, AC 15, #At 1, Dam 1d8', '1 Ulm | 4 | - | - | 1d8 @17 | 14'],
  // Numbers in odd places
  ['Imp (HD 2) | AC 7 | Atk sting (1d3) | Save F1', '1 Imp | 7 | 2d8 | - | 1d3 @18 | 16'],
  ['Mite HD 1 HP 1d4 AC 7 1d3 F1', '1 Mite | 7 | 1d4 | - | 1d3 @19 | 16'],
  ['Reeve: AC 4; Hero (F4); hp 20; #AT 1; D by weapon: flail (D 2-7), knife (1-3)', '1 Reeve | 4 | - | 20 | 1d6+1 @17 | 14'],
  ['Bison: AC 6, HD 4, Att [2 × horn (1d6)] or [1 × trample (2d8)], Save F2', '1 Bison | 6 | 4d8 | - | 1d6/1d6 @16 | 16'],
  ['Eel HD 4 AC 6 2d4 and 1d6 vs. ships F2', '1 Eel | 6 | 4d8 | - | 2d4 @16 | 16'],
  ['Moth: Atk wing + 4 melee (1d3); AC 12; HD 2d6; Act 1d20', '1 Moth | 7 | 2d6 | - | 1d3 @15 | 16'],
  ['Crab: AC 3, HD 2, ATK 2@1d4, SAV 16, BHB +2', '1 Crab | 3 | 2d8 | - | 1d4/1d4 @17 | 16'],
  ['4 Gnolls. AC 5; HD 2; hp 7, 3x9; Dmg 1-8', '4 Gnoll | 5 | 2d8 | 7,9,9,9 | 1d8 @18 | 16'],
  ['10 Gnolls. AC 5; HD 2; hp 7, 3x9; Dmg 1-8', '10 Gnoll | 5 | 2d8 | 7,3,3,3,3,3,3,3,3,3 | 1d8 @18 | 16'],
  ['Wyrm: AC 3; HD 4D+2; D 1d8', '1 Wyrm | 3 | 4d8+2 | - | 1d8 @15 | 14'],
  ['<li>Fen hydra HD 3 AC 5 1d8 per head F3</li>', '1 Fen Hydra | 5 | 3d8 | - | 1d8/1d8/1d8 @17 | 16'],
  ['Reeve: AC 4, Level 4 Fighter (Hero), hp 20, D 1-8', '1 Reeve | 4 | - | 20 | 1d8 @17 | 14'],
  ['Pip, 2d-level gnomish thief: AC 7; hp 6; D 1-4', '1 Pip | 7 | - | 6 | 1d4 @19 | 15'],
  ['Orla\n5th Level Cleric\nStrength 9 Dexterity 12\nHit Points 21 Armor Class 4', '1 Orla | 4 | - | 21 | - | 13'],
  ['Wisp\n# APPEARING: 1-4\nARMOR CLASS: 3\nHIT DICE: 2\nDAMAGE: 1-4', '1 Wisp | 3 | 2d8 | - | 1d4 @18 | 16'],
  ['| Beast | Price | AC | HD | ML |\n|---|---|---|---|---|\n| Yak | 60 | 7 | 2 | 6 |', '1 Yak | 7 | 2d8 | - | - | 16'],
  // B/X and BECMI
  ["Owl bear (AC 5, HD 5, hp 30, #AT 2 claws/1 bite, D 1-4/1-4/2-8, MV (40'), Save F 3, ML 9).", '1 Owl Bear | 5 | 5d8 | 30 | 1d4/1d4/2d4 @15 | 16'],
  ['6 KOBOLDS: AC 7; HD ½; #AT 1; D 1-4 OR BY WEAPON; SAVE NM; ML 6; AL C', '6 Kobold | 7 | 1d4 | - | 1d4 @19 | 17'],
  ['Cyclops: AC 5; HD 13*; #AT 1 club or 1 rock; D 3-30 or 3-18; Save F13', '1 Cyclops | 5 | 13d8 | - | 3d10 @9 | 9'],
  ['Evil priest (AC 2, C5, hp 14, #AT 1, D 2-7, ML 10) carries 20 gp.', '1 Evil Priest | 2 | - | 14 | 1d6+1 @17 | 13'],
  ['Vex, level 6 magic-user: AC 9; hp 14, 2 daggers; D 1-4', '1 Vex | 9 | - | 14 | 1d4 @17 | 12'],
  ['2 dwarves: AC 4; HD 1; D 1-8; Save D4', '2 Dwarf | 4 | 1d8 | - | 1d8 @19 | 9'],
  ['Chimera: AC 4; HD 9**; #AT 2 claws/3 heads + breath; D 1-3/1-3/2-8/1-10/3-12 + 3-18', '1 Chimera | 4 | 9d8 | - | 1d3/1d3/2d4/1d10/3d4 @11 | 12'],
  ['Gargoyle: AC 5; HD 4; #AT 4; D 1-3 (x2)/1-6/1-4', '1 Gargoyle | 5 | 4d8 | - | 1d3/1d3/1d6/1d4 @16 | 14'],
  ['Ape: AC 6; HD 4; #AT 1 or 2; D 1-4/1-4', '1 Ape | 6 | 4d8 | - | 1d4/1d4 @16 | 14'],
  ['Hydra: AC 5; HD 3; #AT 3 bites; D 1-10 each', '1 Hydra | 5 | 3d8 | - | 1d10/1d10/1d10 @17 | 16'],
  ['Crawler: AC 7; HD 3+1*; #AT 8 tentacles; D paralysis; Save F2', '1 Crawler | 7 | 3d8+1 | - | none/none/none/none/none/none/none/none @16 | 16'],
  ["Bugbear\nArmor Class: 5\nHit Dice: 3+1\nMove: 90' (30')\nAttacks: 1 weapon\nDamage: By weapon +1\nNo. Appearing: 2-8 (5-20)\nSave As: Fighter: 4\nMorale: 9", '1 Bugbear | 5 | 3d8+1 | - | 1d6+1 @16 | 14'],
  // Old-School Essentials
  ['Red Dragon\nA proud and greedy beast.\nAC –1 [20], HD 10** (45hp), Att [2 × claw (1d8), 1 × bite (4d8)] or breath, THAC0 11 [+8], MV 90’ (30’), SV D6 W7 P8 B8 S10 (10), XP 2,300, NA 1d4 (1d4)', '1 Red Dragon | -1 | 10d8 | 45 | 1d8/1d8/4d8 @11 | 10'],
  ['**Orc** x2: **AC** 6 [13], **HD** 1 (4hp), **Att** 1 × weapon (1d6 or by weapon), **THAC0** 19 [0]', '2 Orc | 6 | 1d8 | 4,4 | 1d6 @19 | 16'],
  ['Wight: AC 5 [14], HD 3* (13hp), Att 1 × touch (energy drain), THAC0 17 [+2]', '1 Wight | 5 | 3d8 | 13 | none @17 | 16'],
  // Labyrinth Lord
  ["Wolves (3): AL N, MV 180' (60'), AC 7, HD 2+2, #AT 1 (bite), DG 1d6, SV F1, ML 8, hp 12, 11 and 8", '3 Wolf | 7 | 2d8+2 | 12,11,8 | 1d6 @17 | 16'],
  ['Tiger: AC 6, HD 6, #AT 3 (2 claws, bite), DG 1d6/1d6/2d6, SV F3', '1 Tiger | 6 | 6d8 | - | 1d6/1d6/2d6 @14 | 16'],
  // Basic Fantasy
  ["2 Black Bears: AC 14, HD 4, #At 2 claws/1 bite + hug, Dam 1d4/1d6, Mv 40', Sv F4, Ml 7", '2 Black Bear | 6 | 4d8 | - | 1d4/1d4/1d6 @16 | 14'],
  ['Swarm 2 HD: AC 13, HD 2*, #At 1 swarm, Dam 1d3 + 5% chance of disease, Sv N/A', '1 Swarm 2 HD | 7 | 2d8 | - | 1d3 @18 | 16'],
  ['Leech: AC 13, HD 1d4 HP*, #At 2 legs/1 bite, Dam grab/grab/1d4 + 1d4/round, Sv F1 (+Elf)', '1 Leech | 7 | 1d4 | - | none/none/1d4 @19 | 16'],
  // Swords & Wizardry
  ['Lion: HD 5+2; HP 24; AC 6[13]; Atk 2 claws (1d4), bite (1d8); Move 12; Save 12; CL/XP 5/240; Special: save or flee.', '1 Lion | 6 | 5d8+2 | 24 | 1d4/1d4/1d8 @14 | 12'],
  ['Guard (Ftr4): HP 16; AC 14 [5]; Atk +1 sword (1d8+1) or bow (1d6); Save 11', '1 Guard | 5 | - | 16 | 1d8+1 @17 | 11'],
  ['Spider: HD 2+2; AC 6[13]; Atk bite (1hp + poison, save at +2 or die); Save 16', '1 Spider | 6 | 2d8+2 | - | 1 @17 | 16'],
  ['Bear: HD 4; Atk claw/claw/bite (1d3/1d3/1d6)', '1 Bear | - | 4d8 | - | 1d3/1d3/1d6 @16 | 14'],
  ['Shade: HD 2; Atk touch (1d4 + 1 point of strength), chill (paralysis for 2d4 turns); Special: breath, damage 3d6', '1 Shade | - | 2d8 | - | 1d4/none @18 | 16'],
  ['Imp: HD 2; Atk bite (1d4 + 1), tail (1d6 + 1d4 fire), horn (2-8+1)', '1 Imp | - | 2d8 | - | 1d4+1/1d6+1d4/2d4+1 @18 | 16'],
  // AD&D
  ['3 lizard men (AC 5; MV 6"//12"; HD 2+1; hp 12, 10, 9; #AT 3; D 1-2/1-2/1-8; SA surprise, save at -2; THAC0 16; XP 35 + 3/hp)', '3 Lizard Man | 5 | 2d8+1 | 12,10,9 | 1d2/1d2/1d8 @16 | 16'],
  ['OGRE\nNO. APPEARING: 2-20\nARMOR CLASS: 5\nHIT DICE: 4 + 1\nNO. OF ATTACKS: 1\nDAMAGE/ATTACK: 1-10 or by weapon\nSPECIAL ATTACKS: Nil', '1 Ogre | 5 | 4d8+1 | - | 1d10 @15 | 14'],
  ['Lord Orm: AC 2; F7; hp 44; #AT 3/2; D 1-8+2; AL CE', '1 Lord Orm | 2 | - | 44 | 1d8+2 @15 | 12'],
  // Other games
  ["Wolf: Armor 14, Move 180', 2 Hit Dice, 9hp, bite 1d6, Morale 8", '1 Wolf | 5 | 2d8 | 9 | 1d6 @18 | 16'],
  ['Cultist: AC as leather, HD 1, dagger (1d4)', '1 Cultist | 7 | 1d8 | - | 1d4 @19 | 16'],
  ['Bogle: Level 2 AC 13 HP 2d8 Saves D12 R13 H14 B15 S16 Att Claws (1d6) Speed 40', '1 Bogle | 6 | 2d8 | - | 1d6 @18 | 16'],
  ['Orc: Init +0; Atk claw (1d4); AC 11; HD 1d8+1; hp 6; Act 1d20; SV Fort +2', '1 Orc | 8 | 1d8+1 | 6 | 1d4 @18 | 16'],
  ['Bugbear: DAC 5, AAC 14, HD 3+1, hp 14, Att 1 (2d4)', '1 Bugbear | 5 | 3d8+1 | 14 | 2d4 @16 | 16'],
  ['Knight: AC 17 (plate), HD 3, HP 14, +4 to hit, 1d8 damage', '1 Knight | 2 | 3d8 | 14 | 1d8 @15 | 16'],
  ['Troll: AC 4, HD 6, regenerates 1d4', '1 Troll | 4 | 6d8 | - | - | 14'],
  ['Sir Odo (Pal4): HP 25; AC 2[17]; Atk +1 sword (1d8+1) or +1 bow x2 (1d6+1); Save 9', '1 Sir Odo | 2 | - | 25 | 1d8+1 @17 | 9'],
  ['Ooze: HD 4; AC 8[11]; Atk slam (1d6 plus 1d6 acid)', '1 Ooze | 8 | 4d8 | - | 1d6+1d6 @16 | 14'],
  ['Eel: AC 14, HD 6, #At 1 bite + swallow on 19/20, Dam 1d8 + 1d8/round, Sv F3', '1 Eel | 6 | 6d8 | - | 1d8 @14 | 16'],
  ['Drake: AC 18, HD 9** (+8), #At 2 claws/1 bite or breath/1 tail, Dam 1d6/1d6/2d10 or breath/1d4, Sv F9', '1 Drake | 2 | 9d8 | - | 1d6/1d6/2d10/1d4 @12 | 12'],
  ['Ursine: AC 15, HD 5, #At 2 claws/1 bite + 1 hug, Dam 1d8/1d8/1d8 + 2d8', '1 Ursine | 4 | 5d8 | - | 1d8/1d8/1d8 @15 | 14'],
  ['2 Orcs: AC 14, HD 1, #At 1 Spear, Dam 1d6, Sv F1\nHP 6 ☐☐☐☐☐ ☐\n4 ☐☐☐☐', '2 Orc | 6 | 1d8 | 6,4 | 1d6 @19 | 16'],
  ['Brute: AC 9, HP 30, ATK 2 club +6 (2d6), MV near, LV 6', '1 Brute | 10 | 6d8 | 30 | 2d6/2d6 @13 | 14'],
  ['Digger: AC 17, HP 40, ATK 2 rend (near) +9 (2d10), MV near (burrow', '1 Digger | 2 | - | 40 | 2d10/2d10 @10 | -'],
  ['## Imp (LV 0)\nAC 13, HP 2, ATK 1 spear (close/near) +1 (1d6 + 1) or 1 spell +2, MV near, S +1, D -1, C +0', '1 Imp | 6 | 1d4 | 2 | 1d6+1 @18 | 17'],
  ['Husk (3): Init -1; Atk slam +1 melee (1d4); AC 9; HD 3d6; hp 10; Act 1d20; SV Fort +0', '3 Husk | 10 | 3d6 | 10,10,10 | 1d4 @18 | 16'],
  ['Hound: Level 4 AC 14 HP 4d8 (18)', '1 Hound | 5 | 4d8 | 18 | - | 14'],
  ['Moth\nSmall Bug-Neutral\nLevel 3 AC 10 HP 3d8 (13) Saves D11 R12 H13 B14 S15\nAtt 2 wings (+2, 1d4) Speed 40', '1 Moth | 9 | 3d8 | 13 | 1d4/1d4 @17 | 15'],
  ['Lynx HD 4 AC 6 1d4/1d4/1d8 F2', '1 Lynx | 6 | 4d8 | - | 1d4/1d4/1d8 @16 | 16'],
  ['Guard: AC 5; HD 1; #AT 1; D Battle axe', '1 Guard | 5 | 1d8 | - | 1d8 @19 | 16'],
  ['Whale: HD 9, Att 1 × bite (1d6 × 10)', '1 Whale | - | 9d8 | - | 1d6 × 10 @11 | 12'],
  ['Golem: HD 8, Att 2 or 4 × weapon (1d6)', '1 Golem | - | 8d8 | - | 1d6/1d6 @12 | 12'],
  ['Orc: AC 6, HD 1, Atk spear (1d6), SAV 17, BHB +1', '1 Orc | 6 | 1d8 | - | 1d6 @18 | 17'],
  ['Giant: AC 4, HD 9 (+7), D 3d6', '1 Giant | 4 | 9d8 | - | 3d6 @12 | 12'],
  ['Fish, Giant Pike: AC 5, HD 4', '1 Fish, Giant Pike | 5 | 4d8 | - | - | 14'],
  ['Imp: AC 13, HP 2, ATK 1 jab +1 (1), MV near, AL C, LV 2 Sly. Hides well.', '1 Imp | 6 | 2d8 | 2 | 1 @18 | 16'],
  ['Eel, Marsh: AC 18, HP 60, ATK 2 coil +9 (2d8) or 1d4 spark, MV near, LV 12', '1 Eel, Marsh | 1 | 12d8 | 60 | 2d8/2d8 @10 | 10'],
  ["Tinker: Atk wand +4 missile fire (range 60', 1d4+2); AC 12; HD 1d8; Act 1d20", '1 Tinker | 7 | 1d8 | - | 1d4+2 @15 | 16'],
  ['Miner HD 1 AC 4 1d8 D1 MV 6', '1 Miner | 4 | 1d8 | - | 1d8 @19 | 12'],
  ['Worm HD 3 AC 7 2×paralysis F2 MV 12', '1 Worm | 7 | 3d8 | - | none/none @17 | 16'],
  ['Shrike: HD 5, AC 15, claw+2/claw+2/beak+3 (1d6/1d6/1d12)', '1 Shrike | 4 | 5d8 | - | 1d6/1d6/1d12 @17 | 14'],
  ['Hulk (4+1 HD, 19 hp, AC 5, 1d10 club)', '1 Hulk | 5 | 4d8+1 | 19 | 1d10 @15 | 14'],
  ["Reeve: Armor 16, Move 60', 4th Level Fighter, 25hp, 2 attacks for 1d6 each", '1 Reeve | 3 | - | 25 | 1d6/1d6 @17 | 14'],
  ['Louts (4): HD 1; HP 8, 7x2, 6; AC 6[13]; Attack: club for 1d6', '4 Lout | 6 | 1d8 | 8,7,7,6 | 1d6 @19 | 16'],
  ['Hydra: AC 5, HD 5 (8hp per head), #AT 2, D 2-8 (2d4)', '1 Hydra | 5 | 5d8 | 40 | 2d4/2d4 @15 | 14'],
  ['Sloth: HD 7; Attacks: 2 claws, 1 bite + hug; Damage: 1d8 claw, 2d6 bite, 2d8 hug', '1 Sloth | - | 7d8 | - | 1d8/1d8/2d6 @13 | 12'],
  ['Archer (AC 5; HD 1; #AT 1 or 2 with bow; D 2-8 by sword, 1-6 by bow)', '1 Archer | 5 | 1d8 | - | 2d4 @19 | 16'],
  ['Bully (AC 6; HD I; #AT I; D Trident or dagger +1 to damage for strength 17)', '1 Bully | 6 | 1d8 | - | 1d6+1 @19 | 16'],
  ['Gnat: HD 1; AC 8[11]; Atk bite (1); Saves: Poison 11, Petrify 12, Wand 13, Breath 13, Spell 15', '1 Gnat | 8 | 1d8 | - | 1 @19 | 15'],
  ['Ursa HD 4, AD 13, ATT 1d6, SAVES 15 / +5', '1 Ursa | 6 | 4d8 | - | 1d6 @16 | 14'],
  ['Toads, 3: AC 7, HD 2, carry 2d6 gems', '3 Toad | 7 | 2d8 | - | - | 16'],
  // In capitals throughout
  ['ODA 8TH LEVEL HALF-ELF FIGHTER\nSTR 16  WIS 13\nAL NG  HP 61\nAC 4 (LEATHER +2)', '1 Oda | 4 | - | 61 | - | 12'],
  ['THERE ARE 3 NEWTS IN THE WELL. THEY ARE SHY: AC 7, HD 1, D 1-3', '3 Newt | 7 | 1d8 | - | 1d3 @19 | 16'],
  ['MOLE HD 3 AC 2 1D8 F3 MV 6; TWO ATTACKS WHEN HURT', '1 Mole | 2 | 3d8 | - | 1d8 @17 | 16'],
  ['LOUT: AC 6, HD 1, SWORD (1D8); RAGE +2 DAMAGE BUT NO SHIELD', '1 Lout | 6 | 1d8 | - | 1d8 @19 | 16'],
  ['NEWTS (2): AC 7; HD 1; HP 3\nEACH; #AT 1; DMG 1D3', '2 Newt | 7 | 1d8 | 3,3 | 1d3 @19 | 16'],
  // Notes in angle brackets, and a web page's tags
  ['Orc <Axeman>: <AC 5 with shield> AC 6, HD 1, hp 5 <hp 7>, #AT 1 <2 with bow>, D 1-6, <2 spears>', '1 Orc | 6 | 1d8 | 5 | 1d6 @19 | 16'],
  ['Imp: AC 6, HD <1, D 1-6, ML 8 if >3 are left', '1 Imp | 6 | 1d4 | - | 1d6 @19 | 17'],
  ['<div><h3>Orc</h3><p>AC 6</p><p>HD 1, D 1-6</p><notes>Has 2d6 gp</notes></div>', '1 Orc | 6 | 1d8 | - | 1d6 @19 | 16'],
  // Names with a figure or a last "s"
  ['Type 3 Demon: AC 4, HD 3', '1 Type 3 Demon | 4 | 3d8 | - | - | 16'],
  ['5 Headed Hydra: AC 4, HD 5', '1 5 Headed Hydra | 4 | 5d8 | - | - | 14'],
  ['10 foot snake: AC 4, HD 3', '1 10 Foot Snake | 4 | 3d8 | - | - | 16'],
  ['10 foot soldiers: AC 4, HD 1', '10 Foot Soldier | 4 | 1d8 | - | - | 16'],
  ['Bandits (4 at table): AC 4, HD 1, hp 5 each', '4 Bandit | 4 | 1d8 | 5,5,5,5 | - | 16'],
  ['Lars (F2): AC 4, hp 9', '1 Lars | 4 | - | 9 | - | 16'],
  // Markdown
  ['## Knight\n| Stat | Value |\n|---|---|\n| **Armor Class** | 3 [16] |\n| Hit Dice | 4+1\\* (19hp) |\n| Attacks | 1 × sword (1d8) |', '1 Knight | 3 | 4d8+1 | 19 | 1d8 @15 | 14'],
  ['| Name | AC | HD | Damage | Save |\n|---|---|---|---|---|\n| Orc | 6 | 1 | 1d6 | F4 |', '1 Orc | 6 | 1d8 | - | 1d6 @19 | 14'],
  ['### Ana (Human Fighter 4)\n- **AC:** 10 [9]\n- **HP:** 6\n- **#AT:** 1, **D:** dagger (1-4)', '1 Ana | 10 | - | 6 | 1d4 @17 | 14'],
  // From a PDF, and from a referee's own notes
  ['12. Guard room. There are 3 giant\nrats (AC 7; HD 1-4 hp; hp 2,\r\n3, 4; #AT 1; D 1-\n3 + dis-\nease; Save NM)', '3 Giant Rat | 7 | 1d4 | 2,3,4 | 1d3 @19 | 17'],
  ['Two men-at-arms with spears, AC 5, HD 1, 4 hp each, D 1-6', '2 Man-at-Arms | 5 | 1d8 | 4,4 | 1d6 @19 | 16'],
  ['Rat, Giant (6) AAC 12 HD 1/2 AB +1 Dmg 1d3', '6 Giant Rat | 7 | 1d4 | - | 1d3 @18 | 17'],
  ['Stirges: AC 7, HD 1*, hp 4/5/2, D 1-3, SV 12/13/14/15/16', '3 Stirge | 7 | 1d8 | 4,5,2 | 1d3 @19 | 16'],
  ['Bear, 4 HD, AC 6, hp 20, 2 attacks, damage 1d6', '1 Bear | 6 | 4d8 | 20 | 1d6/1d6 @16 | 14'],
  ['Level 3 Fighter: AC 4, hp 5', '1 Level 3 Fighter | 4 | - | 5 | - | 16'],
  ['Dam Guard: AC 6 (7 without shield), hp 1d6, D 6d6/2, 20 gp each', '1 Dam Guard | 6 | 1d6 | - | 6d6/2 @19 | 17'],
  ['Three-eyed toad: AC 7, HD 2, at2, D1-4/1-4, SA F4', '1 Three-Eyed Toad | 7 | 2d8 | - | 1d4/1d4 @18 | 14'],
  ['2 miners: AC 4; D 2; hp 9; #AT I pick/I fist; D ld6/1-2', '2 Miner | 4 | - | 9,9 | 1d6/1d2 @19 | 12'],
  ['Seer: AC as leather+2, HD 3, W:10 C:9 D:17 X:12', '1 Seer | 5 | 3d8 | - | - | 16'],
  ['Newt · AC 6 [13] · HD 2 · Attacks: +4, bite (1d4)', '1 Newt | 6 | 2d8 | - | 1d4 @15 | 16'],
  ['Heron: Armor 13, 2 Hit Dice, 2 beak attacks doing 1d4 damage', '1 Heron | 6 | 2d8 | - | 1d4/1d4 @18 | 16'],
  ['Duke: AC 16, HP 40, ATK 2 +1 sabre +7 (1d8), MV near, LV 9', '1 Duke | 3 | 9d8 | 40 | 1d8/1d8 @12 | 12'],
  ['A pale monk is at prayer: AC 9, HD 1, staff, SV F14 R14 W14', '1 Pale Monk | 9 | 1d8 | - | 1d4 @19 | 16'],
  ['Monster\tAC\tHD\tDamage/Attacks\nEel\t7\t2\t1-4', '1 Eel | 7 | 2d8 | - | 1d4 @18 | 16'],
  ['There are 3 newts in the well: AC 7, HD 1, Att# 2. Bite 1d3.', '3 Newt | 7 | 1d8 | - | 1d3/1d3 @19 | 16'],
  ['Two moles live here. They are shy: AC 7, Hit-Points 3, Attack/Damage 1d2', '2 Mole | 7 | - | 3,3 | 1d2 @19 | -'],
  ['Silas: AC 6 (in armour; HD 2; D 1/1', '1 Silas | 6 | 2d8 | - | 1/1 @18 | 16'],
];

test.each(LINES)('%j', (text, expected) => expect(summary(text)).toBe(expected));

test('every piece is said to be read or passed over', () => {
  expect(parse(HOBGOBLINS)).toMatchObject({
    read: [
      '8 × Hobgoblin',
      'AC 6',
      'Hit Dice 1+1 as 1d8+1',
      '5 hp each',
      'damage 1-8 as 1d8',
      'THAC0 18, from the BECMI table for Hit Dice 1+1',
      'saves D12 W13 P14 B15 S16, from the BECMI table for a level 1 fighter',
      'morale 8',
      '1 attack: 1d8',
    ],
    passedOver: ["MV 90' (30')"],
  });
});

// biome-ignore format: a table
test.each([
  ['Ghoul: HD 2*; #AT 3; D 1-3/1-3/1-3 + paralysis', '3 × (1d3 + paralysis, spares elves)', []],
  ['Ghast: HD 4; Atk 2 claws (1d3), bite (1d6); Special: paralyzing touch', '2 × claw (1d3 + paralysis), bite (1d6 + paralysis)', []],
  ['Scorpion: HD 4; #At 2 claws/1 sting, Dam 1d10/1d10/1d6 + poison', '2 × claw (1d10), sting (1d6 + poison)', []],
  ['Spider: HD 2; Atk bite (1d6 + poison); Special: poison (+2 save)', 'bite (1d6 + poison, save at +2)', []],
  ['Wasp: AC 13, HP 9, ATK 1 sting +3 (1d6 + venom), MV near\nVenom. DC 9 CON or asleep 1d4 hours.', 'sting (1d6 + poison, save or asleep for 1d4 hours) THAC0 16', []],
  ['Wight*: HD 3, Att 1 × touch (energy drain)', 'touch (energy drain)', ['only silver or magic may harm it']],
  ['Gorgon: HD 8; #At 1 gore or 1 breath, Dam 2d6 or petrification', 'gore (2d6)', ['breath (petrification)']],
  ['Medusa: HD 4; #At 1 bite + gaze, Dam 1d6 + poison + petrification', 'bite (1d6 + poison)', ['gaze (petrification)']],
  ['Bear: HD 5; #At 2 claws/1 bite + 1 hug, Dam 1d8/1d8/1d8 + 2d8', '2 × claw (1d8), bite (1d8)', ['hug (2d8)']],
  ['Troll: HD 6; D 1-8 (axe); SD regenerates 3 hp a round', 'axe (1d8)', ['SD regenerates 3 hp a round']],
  ['Scout: HD 1; #AT 1 sword or 1 bow; D 1-8 or 1-6; immune to fear', 'sword (1d8) or bow (1d6)', ['immune to fear']],
  ['Crawler: HD 1; #AT 1; D Nil; SA Poison (save at +4)', '(poison, save at +4)', []],
  ['Zealot: HD 1; #AT 1 (+2 vs humans); D 1d8', '(1d8 + +2 vs humans)', []],
  ['Wisp: HD 6; Atk ghostly weapon or touch (1d8)', 'ghostly weapon (1d8) or touch (1d8)', []],
  ['Clerk: hp 2; D 1-4; SA Attacks at -2', '1d4', ['SA Attacks at -2']],
  ['Hyena: HD 2, ATK 1 bite or weapon (1d8)', 'bite (1d8) or weapon (1d8)', []],
  ['Adder: HD 1; Atk bite (1d4 + poison); SP poison (save or 2d4 damage)', 'bite (1d4 + extra damage on a failed save)', ['SP poison (save or 2d4 damage)']],
  ['Imp: Init (last); Atk fork +1 melee (1d4), cinder +1 missile fire (1d3); Act 1d20', 'fork (1d4) or cinder (1d3, missile) THAC0 18', []],
  ['Shade: HD 4, D1-6+1 level', '(1d6 + 1 level)', []],
  ['Crab: HD 3, Attacks: 2 claws (1d4 x2)', '2 × claw (1d4)', []],
  ['Asp: HD 1, Att bite (1d3 + poison, save with a -1 penalty)', 'bite (1d3 + poison, save at -1)', []],
  ['Goat: HD 3; Attacks: 2 (horn, hoof), see below; Damage: 1d6/1d3, see below', 'horn (1d6), hoof (1d3)', []],
  ['Guard: AC 5, HD 1\nWeapons: club (d4), sword (1d8), or bow (1d6)', 'club (d4) or sword (1d8) or bow (1d6)', []],
  ['KNIGHT: AC 2, HD 4, ATT SWORD (1D8)\nOR LANCE (1D6)', 'sword (1d8) or lance (1d6)', []],
  ['BULLY: HD 1; D SWORD OR DAGGER +1 TO DAMAGE DUE TO STRENGTH', 'sword +1 (1d8+1) or dagger +1 (1d4+1)', []],
  ['Lurker: HD 2; D 1-3; SA touch causes paralysis for 3-12 turns', '(1d3 + paralysis, save or paralysed for 3d4 turns)', []],
  ['Sentry: HD 1; D by weapon (halberd)', 'halberd (1d10)', []],
  ['Cyclops: HD 13; #AT 1 club; D 3-30 (-2 to hit)', 'club (3d10 + "-2 to hit")', []],
])('the attacks and reminders of %j', (text, attacks, reminders) => {
  const line = parse(text);
  expect(formatRoutines([line.attacks, ...line.otherAttacks])).toBe(attacks);
  expect(line.reminders.map((each) => each.text)).toEqual(reminders);
});

test('saves, morale, stars and notes', () => {
  expect(parse('Wraith: AC 3, HD 4** (18hp), SV D10 W11 P12 B13 S14, ML 12, AL C; undead')).toMatchObject({
    saves: { death: 10, wands: 11, paralysis: 12, breath: 13, spells: 14 },
    morale: 12,
    stars: 2,
    undead: true,
    notes: 'AL C; undead',
  });
  expect(parse('Orc: AC 6; Save vs spells 12').saves).toStrictEqual({ spells: 12 });
  expect(parse('Priest: AC 2, C5; can turn undead').undead).toBeUndefined();
});

test('THAC0 and saves that the tables settle follow an edited level', () => {
  const added = act(newCampaign(), { type: 'add', stats: 'Hal (F3): AC 4, hp 20, D 1-8, Save F3' });
  const [hal] = status(act(added, { type: 'edit', name: 'Hal', level: 7 })).combatants;
  expect(hal).toMatchObject({ save: 12, attacks: [{ thac0: 15 }] });
});

test('every line in the manual gives armour class and attacks', () => {
  const lines = [...readFile('docs/stat-lines.md').matchAll(/`([^`]*AC \d[^`]*)`/g)].map(([, text]) => parse(text));
  expect(lines.filter(({ ac, attacks }) => ac && attacks.length > 0)).toHaveLength(7);
});

test('the edition picks the tables', () => {
  expect(summary('Giant: HD 9, D 3d6, Save C5', withOptions({ edition: 'bx' }))).toBe(
    '1 Giant | - | 9d8 | - | 3d6 @12 | 12',
  );
});

test.each([
  ['Orc: AC 13', 'AC 6, from 13, taken as ascending'],
  ['Orc: AC 14, Sv F1', 'as in Basic Fantasy'],
  ['Orc: HD 1, D by weapon', 'guessed to be 1d6'],
  ['Orc: D 1d6', 'THAC0 19, guessed'],
  ['Orcs: AC 6', '1 × Orc, as no number is given'],
  ['Orc: #AT 3/2, D 1d8', 'guessed to be 1 a round'],
  ['Orc: HD 1, Save E12', 'past the table'],
  ['Orc: AC 6, AC 4', 'AC 4'],
  ['Orc: DEF 10, HD 1', '1 × Orc, as no number is given\nno armour class'],
  ['Orc: AC 6 <AC 5 with shield>', '<AC 5 with shield>'],
  ['Orc: AC 6, HB 2', 'no hit points'],
])('%s says what it made of it', (text, said) => {
  const { read, passedOver } = parse(text);
  expect([...read, ...passedOver].join('\n')).toContain(said);
});

test.each([
  ['4 goblins AC 6 hp 5,4,3', /4 of "Goblin", but 3 figures/],
  ['4 goblins (3): AC 6', /twice, as 3 and 4/],
  ['Ape: #AT 3; D 1-4/2-8', /3 attacks, but its damage "1-4\/2-8"/],
  ['2d4 orcs AC 6', /"2d4". Settle it first/],
  ['Orcs (2-8): AC 6', /"2-8". Settle it first/],
  ['0 orcs AC 6', /at least 1/],
  ['Hell hound: HD 3-7', /a range of Hit Dice/],
  ['Hydra: AC 5, HD 5 to 12', /"5 to 12" is a range of Hit Dice/],
  ['Sprite: AC 2, HD 8/12/16*', /a range of Hit Dice/],
  ['Hydra: HD 5, Att 5 to 12 × bite (1d10)', /number of attacks is "5 to 12"/],
  ['Hydra: HD 5; #AT 5-12; D 1-10', /number of attacks is "5-12"/],
  ['Gust: AC 17, HP 29/42, MV near, AL N, LV 6/9', /"6\/9" is a range of levels/],
  ['Pandas: AC 6 5, HD 4', /that of two monsters/],
  ['Wolf 2d6 AC 7 HD 2', /"2d6". Settle it first/],
  ['Orc: AC 3, HD 1, #AT 1 (weapon 10+), D 1d6', /may count up from 0/],
  ['Orc: AC 6, hp 4-7', /hit points "4-7" cannot be read/],
  ['Orc: AC 6, HD 1. Chief: AC 4, HD 3', /more than one stat line/],
  ['AC 6, HD 1', /Start the line with a name/],
  ['Four goblins wait here.', /not a stat line/],
  ['Orc: AC 6, D 1dx', /"1dx" is not dice/],
  ['Orc: AC 6, HD 2dx', /"HD 2dx" cannot be read/],
  ['Orc: AC 5-7, HD 1', /"AC 5-7" cannot be read/],
  ['Orc: AC 6, HD 1, THAC0 IS', /"THAC0 IS" cannot be read/],
  ['Orc: AC 6 (mail; HD 2; D 1-6 axe)', /"HD 2" cannot be read/],
  ['Mould: AC 9, HD 1d8 per yard', /a range of Hit Dice/],
  ['Orc (ACX 10; HD 1)', /"ACX 10" cannot be read/],
  ['Orc: AC 12+2, HD 1', /is a sum/],
  ['Orc: AC 6, HD 3, hp 1d4', /3 Hit Dice, but 1d4/],
  ['Orc: AC 6, HS1+1, hp 5', /"HS1\+1" cannot be read/],
  ['Orc: AC 6; HD 1; HP (old/new): 4/15', /4\/15" cannot be read/],
  ['Orc: HD 1d8; AC 13, touch 10, flat-footed 13', /third edition/],
  ['Polyp HD 3 AC 7 4-6×1d4 F2', /number of attacks is "4-6"/],
  ['Reaver: Atk axe +d3+1 melee (1d8); AC 14; HD 2d12', /attack bonus is "\+d3\+1"/],
  ['Reaver: Atk axe +1+deed melee (1d8+deed); AC 14; HD 2d12', /attack bonus is "\+1\+deed"/],
  ['ODA\nHP 61 AC 4\nWEAPONS LONGSWORD +2 (1-8/1-12)', /"WEAPONS LONGSWORD \+2 \(1-8\/1-12\)" cannot be read/],
  ['Oda: hp 61, AC 4\nWeapons: longsword (1d8/1d12)', /"Weapons: longsword \(1d8\/1d12\)" cannot be read/],
  ['Orc: AC 6, HD 1, D 1-', /stops short, at "D 1-"/],
  ['Orc: AC 99', /armour class/],
  ['101 rats AC 9', /at most 100 members/],
  ['Orc: #AT 51; D 1', /limit is 50 attacks/],
  [`Orc: AC 6 ${'x'.repeat(5000)}`, /at most 5,000 characters/],
])('%#: a line is refused with the cause', (text, cause) => expect(refusal(() => parse(text)).message).toMatch(cause));

test('plurals', () => {
  const pairs =
    'Wolves Wolf,Cyclopes Cyclops,Cyclops Cyclops,Harpies Harpy,Zombies Zombie,Liches Lich,Horses Horse,Oozes Ooze,Fungi Fungus,Mermen Merman,Shamans Shaman,Thieves Thief,Medusae Medusa,Sphinxes Sphinx,Mice Mouse,Efreet Efreet,Heroes Hero,Mantis Mantis';
  for (const [many, one] of pairs.split(',').map((pair) => pair.split(' '))) expect(singular(many)).toBe(one);
  expect(singular('Priests of Chaos')).toBe('Priest of Chaos');
});

test('order, case and punctuation change nothing', () => {
  const fields = [
    'AC 6',
    'HD 2+1*',
    'hp 9, 8',
    "MV 90' (30')",
    '#AT 2 claws/1 bite',
    'D 1-4/1-4/2-8',
    'Save F4',
    'ML 8',
  ];
  const styles = fc.tuple(
    fc.shuffledSubarray(fields, { minLength: fields.length }),
    fc.constantFrom(', ', '; ', ' ', '\n', ' | ', '\t'),
    fc.constantFrom('2 ghouls: _', 'Ghouls (2) _.', 'Two ghouls (_)', 'ghoul x2 - _', 'Ghouls [2]\n_'),
    fc.constantFrom('toString', 'toLowerCase', 'toUpperCase'),
  );
  fc.assert(
    fc.property(styles, ([order, between, frame, letters]) => {
      const text = frame.replace('_', order.join(between))[letters]();
      expect(summary(text), text).toBe('2 Ghoul | 6 | 2d8+1 | 9,8 | 1d4/1d4/2d4 @17 | 14');
    }),
  );
});

test('a word put anywhere in a line is never lost', () => {
  for (const [text] of LINES) {
    for (const { index } of text.matchAll(/ |$/g)) {
      const marked = `${text.slice(0, index)} zqz${text.slice(index)}`;
      const result = orError(() => parse(marked));
      if (!(result instanceof RolltocastError)) expect(JSON.stringify(result), marked).toMatch(/zqz/i);
    }
  }
});

test('a mangled line is refused, or gives a sound group', () => {
  fc.assert(
    fc.property(mangled(...LINES.map(([text]) => text)), (text) => {
      const result = orError(() => parse(text));
      if (result instanceof RolltocastError) return;
      const { name, count, hp, hitDice = '1', attacks } = result;
      expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result);
      expect([name.length > 0, count >= 1, hp?.length ?? count]).toEqual([true, true, count]);
      for (const dice of [hitDice, ...attacks.map(({ damage }) => damage ?? '1')])
        expect(roll(dice).total).not.toBeNaN();
      for (const attack of attacks) expect(v.is(ATTACK, attack)).toBe(true);
    }),
  );
});

test('a line that wraps before a small letter is still one monster', () => {
  const stats = 'Newts (2): AC 7; HD 1; hp 3\neach; THAC0 18; #AT 1; Dmg 1d3';
  const { combatants } = status(act(newCampaign(), { type: 'add', stats, enemy: true }));
  expect(combatants.map(({ attacks }) => attacks[0].damage)).toEqual(['1d3', '1d3']);
});

test('a power, a rider and a second number of attacks are kept apart from the routine', () => {
  const drake = parse('Drake HD 5 AC 4 1d4/2d6 or frost F5');
  expect([drake.otherAttacks, drake.reminders.map(({ text }) => text)]).toEqual([[], ['frost']]);
  const { attacks } = parse('Lurker: AC 6; HD 2; #AT 2; D 1-3/1-4; touch causes paralysis');
  expect(attacks.map(({ rider }) => rider?.name)).toEqual(['paralysis', 'paralysis']);
  const mantis = parse('Mantis: AC 5; HD 2; #AT 1(2); D 1-6');
  expect([formatRoutines([mantis.attacks]), mantis.notes]).toEqual(['1d6', 'attacks 1(2)']);
});

test.each([
  ['HD 2, Spear (1d6), Sling (1d4), and Dagger (1d4)', 'spear (1d6) or sling (1d4) or dagger (1d4)'],
  ['HD 2, #AT 1, Weapon: Oak Club (1d10)', 'oak club (1d10)'],
  ['HD 2, #AT 1, D 3-10 (flail) (1d8+2)', 'flail (1d8+2)'],
  ['HD 2, #AT 1, D 2-7 due to Strength and rage', '1d6+1'],
  ['HD 2, #AT 2 barbs + poison, D (1-4) x 2 + poison', '2 × barb (1d4 + poison)'],
  [
    'Atk horn +2 melee (1d8), hoof +2 melee (1d4), tail +2 melee (1d3); Act 2d20',
    'horn (1d8), hoof (1d4) or tail (1d3) THAC0 17',
  ],
])('the attacks of %s', (fields, routines) => {
  const { attacks, otherAttacks } = parse(`Foe: AC 6, ${fields}`);
  expect(formatRoutines([attacks, ...otherAttacks])).toBe(routines);
});

test.each([
  ['Gnolls: AC 5; HD 2; hp 7, 3x9', /two ways/],
  ['Newt\n| Armor Class | 7 | 5 |\n| Hit Dice | 1 | 3 |', /several monsters/],
])('%j is too doubtful to read', (text, cause) => {
  expect(() => parse(text)).toThrow(cause);
});

test('a remark in brackets keeps its field, apart from the note that follows it', () => {
  const { notes, reminders } = parse('Troll: AC 4, HD 6+3*, D 1-6, ML 10 (8), regenerates 3 hp per round');
  expect(notes).toBe('ML 10 (8); regenerates 3 hp per round');
  expect(reminders.map(({ text }) => text)).toEqual(['regenerates 3 hp per round']);
});

test('the echo names a power among the attacks that is not counted', () => {
  expect(parse('Hell Hound: AC 4, HD 5*, #AT bite or breath, D 1-6').read).toContain('not counted: breath');
});
