import * as v from 'valibot';
import { SAVE_NAMES } from '../base/game.ts';
import { count, flag, label, named, type Stored, text, whole, yes } from '../base/stored.ts';
import { TIME_UNITS } from '../base/time.ts';
import { ELEMENTS, PARTS, type Parts } from '../conditions/schema.ts';
import { SAVES } from '../spells/spell.ts';

const names = v.optional(v.array(label));

export const SPAN = v.strictObject({ dice: text, unit: v.picklist(TIME_UNITS), times: v.optional(v.literal(2)) });
/** A length of time, which may have to be rolled. */
export interface Span extends Stored<typeof SPAN> {}

const FIT = v.strictObject({
  /** Only undead, or never. */
  undead: v.optional(flag),
  /** Only a caster of arcane spells. */
  arcane: yes,
  /** Hit Dice or level, as in "4" or "4+1". 4+1 is above 4, and under 5. */
  from: v.optional(text),
  upTo: v.optional(text),
  under: v.optional(text),
  /** A character of any level fits, whatever is said of Hit Dice. */
  characters: yes,
  hpUpTo: v.optional(count),
  /** Only a sole target, who is then outside `most` and `pool`. */
  sole: yes,
  /** Only one who has a condition of one of these names or sources, and has had it for at most `within` rounds. One who is out is taken in no other way. */
  has: names,
  within: v.optional(count),
  /** Not by a condition from one of these sources, for `has` and for `ends`. */
  except: names,
});
/** Whom a spell can take. */
export interface Fit extends Stored<typeof FIT> {}

const USE = v.strictObject({
  takes: v.optional(named<Fit>(FIT)),
  /** Dice notation. With `missiles`, it is that of one missile. */
  damage: v.optional(text),
  healing: v.optional(text),
  /** In place of `healing`: the dice of damage that is left when the rest is healed. */
  healsAllBut: v.optional(text),
  /** A target that saves still takes all the damage. */
  sureDamage: yes,
  /** Missing only from results that a version 1 campaign stored. */
  save: v.optional(v.picklist(SAVES)),
  /** Spells, unless another is named. */
  against: v.optional(v.picklist(SAVE_NAMES)),
  /** Added to each target's d20, and to a sole target's besides. */
  saveModifier: v.optional(whole),
  soleModifier: v.optional(whole),
  /** The save is the target's hope: the spell works only on one who makes it. */
  needsSave: yes,
  /** For a target who does not save, and for one who does. Each lasts as long as the spell runs, or else until it is ended. */
  gives: v.optional(named<Parts>(PARTS)),
  ifSaved: v.optional(named<Parts>(PARTS)),
  /** How long they last, if not that. It is rolled for each target. Outside a fight, what lasts for the `fight` is not given. */
  lasts: v.optional(v.union([v.literal('fight'), named<Span>(SPAN)])),
  /** Ends the conditions that have one of these names or sources. */
  ends: names,
  /** Ends the spells on a target, by their casters' levels, but for those named here. */
  dispels: v.optional(v.strictObject({ except: names })),
  /** Undoes death, leaving 1 hit point, all of them, or those that the body had. */
  revives: v.optional(v.picklist(['one', 'all', 'unhealed'])),
  /** What we do not count of it, said as it lands. */
  reminder: v.optional(text),
});
/** What a spell does to one target. */
export interface Use extends Stored<typeof USE> {}

export const EFFECT = v.strictObject({
  /** The level that the spell works at, with any extra levels. */
  casterLevel: count,
  extraLevels: whole,
  doubled: flag,
  noSave: flag,
  /** Whether the outcome's boost changed anything. If not, the referee chooses what it does. */
  boosted: flag,
  /** As in "Fireball as level 9: 9d6 damage, range 240 ft, 20 ft radius". */
  text,
  missiles: v.optional(whole),
  extraMissiles: v.optional(count),
  /** Its usual use. */
  ...USE.entries,
  /**
   * Each is whole in itself. A target meets the first of these whose `takes` it fits, and otherwise the usual one.
   * One with no `takes` is had only by choosing it, and takes whom the usual one does.
   */
  otherUses: v.optional(v.array(v.strictObject({ name: label, ...USE.entries }))),
  /** It can only be cast on its caster, and lands by itself. */
  self: yes,
  /** How many it takes, in the order named: a number, or dice. */
  most: v.optional(text),
  /** The Hit Dice that it takes in all, fewest first: a number, or dice. */
  pool: v.optional(text),
  /** It needs a melee attack roll. */
  touch: yes,
  element: v.optional(v.picklist(ELEMENTS)),
  /** It is in a place, so it runs on when it holds nobody. */
  lingers: yes,
  /** `open` runs until the referee ends it. An instant or permanent spell has none. */
  duration: v.optional(v.union([v.literal('open'), named<Span>(SPAN)])),
  concentration: yes,
  /** What it gives bars casting. */
  incapacitates: yes,
  /** Such a target can still move and fight. */
  speechOnly: yes,
});

/** What a spell does, for one casting. */
export interface Effect extends Stored<typeof EFFECT> {}
