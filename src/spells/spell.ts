import type { SaveName } from '../base/game.ts';
import type { ELEMENTS } from '../conditions/schema.ts';
import type { GivenForm, Many } from './given.ts';

/** What a saving throw does to a spell. */
export const SAVES = ['half', 'negates', 'none'] as const;
export type Save = (typeof SAVES)[number];

export const REVIVALS = ['one', 'all', 'unhealed'] as const;

// The texts below are templates: `{6+L}` is worked out from the caster level, `[48]` or `[1d6+1]` is what an outcome
// can double, and `turn(s)` follows the number before it. A form with anything to double gains no levels.
// A field that has no comment means what it does in an `Effect`. An empty text, `false` or "none" drops a fact.

export interface FitForm {
  readonly undead?: boolean | 'any';
  readonly arcane?: boolean;
  readonly from?: string;
  readonly upTo?: string;
  readonly under?: string;
  readonly characters?: boolean;
  readonly hpUpTo?: string;
  readonly sole?: boolean;
  readonly has?: Many<string>;
  /** A number and a unit of time. */
  readonly within?: string;
  readonly except?: Many<string>;
}

/** What a spell does to one target. */
export interface UseForm {
  readonly takes?: FitForm | 'none';
  /** The dice for each target or, with `missiles`, for each missile. */
  readonly damage?: string;
  /** Dice, "all", or "all but" and the dice of damage that remains. */
  readonly healing?: string;
  readonly sureDamage?: boolean;
  /** A rule file's `true` leaves the kind to be told from whether the spell does damage. */
  readonly save?: Save | boolean;
  readonly against?: SaveName;
  readonly saveModifier?: string;
  readonly soleModifier?: string;
  readonly needsSave?: boolean;
  readonly gives?: GivenForm | 'none';
  readonly ifSaved?: GivenForm | 'none';
  /** A number or dice and a unit of time, or "the fight". */
  readonly lasts?: string;
  readonly ends?: Many<string>;
  readonly dispels?: boolean | { readonly except: Many<string> };
  readonly revives?: (typeof REVIVALS)[number] | 'none';
  readonly reminder?: string;
}

/** One that does nothing of its own is the usual use, but for what it states. */
export interface OtherUse extends UseForm {
  readonly name: string;
}

/** What one form of a spell does. Its text and its effect are both made from these fields. */
export interface SpellForm extends UseForm {
  readonly name: string;
  readonly range?: string;
  /** Dice or a number with a unit of time runs out. "Permanent" never runs, and other words are open-ended. */
  readonly duration?: string;
  /** Done once it lands, whatever duration is printed. */
  readonly instant?: boolean;
  readonly concentration?: boolean;
  readonly area?: string;
  /** Any other facts. They can place `{damage}` and `{healing}` in words of their own. */
  readonly amount?: string;
  /** What its text calls a target, if not a creature. Whether one is of that kind is the referee's word. */
  readonly kind?: string;
  readonly most?: string;
  readonly pool?: string;
  readonly self?: boolean;
  readonly touch?: boolean;
  readonly lingers?: boolean;
  readonly element?: (typeof ELEMENTS)[number] | 'none';
  readonly otherUses?: readonly OtherUse[] | 'none';
  /** A rule file's word on whether what it gives stops a target's speech or movement. */
  readonly incapacitates?: boolean;
  /** Incapacitates a target that can still move and fight. */
  readonly speechOnly?: boolean;
  /** The spell's own value for any of a rule file's choices, such as its cost. */
  readonly set?: Readonly<Record<string, number>>;
  /** How many missiles at level `L`. The texts read it as `{missiles}`, and an outcome can add to it. */
  readonly missiles?: string;
  /** The facts that differ, by ranges of the casting total. */
  readonly results?: Readonly<Record<string, Omit<SpellForm, 'name' | 'set' | 'results'>>>;
}

export interface SpellEntry extends SpellForm {
  readonly level: number;
  /** It shares what `sharedWithReverse` leaves of the spell, but for what it states. */
  readonly reversed?: SpellForm;
}
