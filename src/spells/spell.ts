/**
 * What one form of a spell does. The texts are templates:
 * `{6+L}` is worked out from the caster level, `[48]` or `[1d6+1]` doubles on an oversuccess,
 * and `turn(s)` follows the number before it. A form with anything to double gains no levels.
 */
export interface SpellForm {
  readonly name: string;
  readonly range?: string;
  readonly duration?: string;
  readonly area?: string;
  readonly amount?: string;
  readonly save?: boolean;
  /** How many missiles at level `L`. The texts read it as `{missiles}`, and an oversuccess adds to it. */
  readonly missiles?: string;
}

export interface SpellEntry extends SpellForm {
  readonly level: number;
  /** The reversed form is the same but for what it states; an empty text drops that fact. */
  readonly reversed?: SpellForm;
}

export interface SpellLists {
  readonly arcane: readonly SpellEntry[];
  readonly divine: readonly SpellEntry[];
}
