import * as v from 'valibot';
import { SAVE_NAMES, SIDES } from '../base/game.ts';
import { count, label, named, type Stored, text, whole, yes } from '../base/stored.ts';

// What can befall a combatant. Spells, monsters' attacks, rule files and the referee all make it from these parts.

const some = <const Names extends readonly string[]>(names: Names) => v.optional(v.array(v.picklist(names)));

/** `toBeHit` is added to the d20 of whoever attacks the bearer, and `damageDie` to each die of a spell's damage to it. */
export const CHANGED = ['ac', 'toHit', 'toBeHit', 'damage', 'damageDie', 'saves', 'morale', 'attacks'] as const;
export const ELEMENTS = ['fire', 'cold', 'mind'] as const;
export const OCCASIONS = ['melee', 'missile', ...ELEMENTS] as const;
export const OUT = ['dead', 'fled', 'stone'] as const;
export const DEEDS = ['attacking', 'casting'] as const;
/** Against `spell-missiles`, the bearer has a save for each. The others do not reach it at all. */
export const WARDS = ['missiles', 'spell-missiles', 'spells', 'healing'] as const;
/** `area` is the damage of a spell that takes all in a place. */
export const ENDS_ON = ['hurt', 'area', ...DEEDS] as const;
export const ROLLS_TOUCHED = ['attacking', 'attacked', 'saving', 'casting'] as const;

export type Out = (typeof OUT)[number];
export type Occasion = (typeof OCCASIONS)[number];

const MODIFIER = v.strictObject({
  of: v.picklist(CHANGED),
  /** For armour class, more is better. */
  by: v.optional(whole),
  /** For damage: dice that are added. */
  dice: v.optional(text),
  /** For armour class: the figure, unless the sheet's is better. */
  is: v.optional(whole),
  /** For damage and attacks. Half the attacks is the whole routine in every second round. */
  times: v.optional(v.picklist([0.5, 2])),
  only: v.optional(v.picklist(OCCASIONS)),
});
export interface Modifier extends Stored<typeof MODIFIER> {}

export const COUNTED = v.strictObject({ ...MODIFIER.entries, from: label });
/** A modifier that went into a roll, and what it came from. */
export interface Counted extends Stored<typeof COUNTED> {}

export const REMINDER = v.strictObject({ text, on: v.array(v.picklist(ROLLS_TOUCHED)) });
/** Something that we do not count. It is said at each roll, and beside each chance, that it may touch. */
export interface Reminder extends Stored<typeof REMINDER> {}

const PLAIN_PARTS = v.strictObject({
  /** A named condition brings its own parts. Any other goes by its spell's name, or the referee's label. */
  name: label,
  changes: v.optional(v.array(named<Modifier>(MODIFIER))),
  bars: some(DEEDS),
  /** Bars both deeds, and melee hits it with no roll. */
  helpless: yes,
  /** A foe may slay it in place of an attack. */
  slayable: yes,
  out: v.optional(v.picklist(OUT)),
  /** It is on the side of whoever gave it this. */
  changesSide: yes,
  wards: some(WARDS),
  /** Dice for the number of images, each of which takes one attack that is made, or one that hits. */
  images: v.optional(v.strictObject({ dice: text, take: v.picklist(['attacks', 'hits']) })),
  /** The names of conditions that do not count on those whom it attacks. */
  ignores: v.optional(v.array(label)),
  endsOn: some(ENDS_ON),
  reminder: v.optional(named<Reminder>(REMINDER)),
});
export interface PlainParts extends Stored<typeof PLAIN_PARTS> {}

/** As it is given, and then as each round of a fight begins. */
const EACH_ROUND = v.strictObject({
  /** No save lessens it. */
  damage: v.optional(count),
  /** A save that spares the bearer this round's result. */
  against: v.optional(v.picklist(SAVE_NAMES)),
  /** With dice, the first result whose `upTo` they do not pass, and otherwise the first. It lasts the round, unless it is death or stone. */
  dice: v.optional(text),
  results: v.optional(v.array(v.strictObject({ upTo: v.optional(whole), gives: named<PlainParts>(PLAIN_PARTS) }))),
});
export interface EachRound extends Stored<typeof EACH_ROUND> {}

export const PARTS = v.strictObject({ ...PLAIN_PARTS.entries, eachRound: v.optional(named<EachRound>(EACH_ROUND)) });
/** What a condition does, before anyone has it. */
export interface Parts extends Stored<typeof PARTS> {}

export const CONDITION = v.strictObject({
  ...PARTS.entries,
  /** The spell, the rider or the event that gave it. With none, it is the referee's word. */
  source: v.optional(label),
  /** For a spell's: which casting it was, the level that Dispel Magic must match, and whether the players know of it. */
  spell: v.optional(v.strictObject({ id: count, casterLevel: count, ofParty: yes })),
  /** For one that changes side. */
  side: v.optional(v.picklist(SIDES)),
  imagesLeft: v.optional(count),
  /** Times on the clock. With no end, it lasts until it is ended. */
  began: count,
  ends: v.union([v.null(), count, v.literal('fight')]),
});
/** Something on a combatant. */
export interface Condition extends Stored<typeof CONDITION> {}
