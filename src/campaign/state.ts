import type { CasterClass, Source } from '../base/game.ts';
import type { TurnResult } from '../casting/play.ts';
import type { SpellCopies } from '../casting/spell-list.ts';
import type { RuleData } from '../rules/data.ts';

/** A casting under way. */
export interface Declared {
  readonly spell: string | null;
  readonly spellLevel: number;
  /** The memorized spell that pays for it, which may be its other form. */
  readonly from: string | null;
  readonly source: Source;
  readonly uncertain: boolean;
  readonly bonus: readonly number[];
  readonly with: readonly string[];
  readonly ownBlood: number;
  readonly delayed: boolean;
  readonly awaitingPrayer: boolean;
}

/** What a character sheet says. A null is a value that nobody has given. */
export interface Sheet {
  readonly name: string;
  readonly enemy: boolean;
  readonly class: CasterClass;
  readonly level: number;
  readonly int: number | null;
  readonly con: number | null;
  readonly wis: number | null;
  readonly arcana: number | null;
  readonly rank: string | null;
  readonly hp: number | null;
  readonly maxHp: number | null;
  readonly ac: number | null;
  /** By spell level, from the 1st. Null follows the table for the class. */
  readonly slots: readonly number[] | null;
}

export interface Caster extends Sheet {
  readonly id: number;
  /** As last memorized. What has been used since is in `spent`, one entry a copy. */
  readonly memorized: readonly SpellCopies[];
  readonly spent: readonly string[];
  readonly locked: readonly string[];
  readonly pointsSpent: number;
  readonly incapacitated: boolean;
  readonly casting: Declared | null;
  /** This round's hits, of which a check has covered the first `checked`. */
  readonly hits: readonly number[];
  readonly checked: number;
  readonly failedSave: boolean;
  /** The caster has had this round's casting. */
  readonly acted: boolean;
}

export interface Table {
  readonly rules: RuleData;
  readonly round: number;
  readonly casters: readonly Caster[];
}

/** What happened, as facts. Nothing is worked out from these again, so new rules never rewrite them. */
export type CampaignEvent =
  | { readonly type: 'added'; readonly name: string; readonly class: CasterClass; readonly level: number }
  | { readonly type: 'edited'; readonly name: string; readonly changes: Partial<Sheet> }
  | { readonly type: 'removed' | 'incapacitated' | 'recovered'; readonly name: string }
  | { readonly type: 'memorized'; readonly name: string; readonly spells: readonly SpellCopies[] }
  | { readonly type: 'declared'; readonly name: string; readonly casting: Declared }
  | { readonly type: 'cancelled' | 'restored'; readonly name: string; readonly spell: string }
  | { readonly type: 'hit' | 'healed'; readonly name: string; readonly amount: number; readonly hp: number | null }
  | { readonly type: 'failed-save'; readonly name: string }
  | { readonly type: 'turn'; readonly name: string; readonly result: TurnResult }
  | { readonly type: 'round'; readonly round: number }
  | { readonly type: 'fight-ended' | 'rested' }
  | { readonly type: 'rules'; readonly rules: string }
  | { readonly type: 'override' | 'note'; readonly text: string };

/** The differences that turn one table into another. */
export interface Change {
  readonly rules?: RuleData;
  readonly round?: number;
  readonly set?: readonly (Partial<Caster> & { readonly id: number })[];
  readonly add?: readonly Caster[];
  readonly remove?: readonly number[];
}

/** One command. In `history` its change undoes it; in `undone` its change does it again. */
export interface Step {
  readonly round: number;
  readonly events: readonly CampaignEvent[];
  readonly change: Change;
}

export interface Campaign {
  readonly table: Table;
  readonly history: readonly Step[];
  /** The next step to redo is last. */
  readonly undone: readonly Step[];
}
