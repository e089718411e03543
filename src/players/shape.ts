import type { Mode, Source } from '../base/game.ts';
import type { Fraction } from '../dice/fraction.ts';
import type { RuleData } from '../rules/read/data.ts';
import type { CasterInput } from '../turn/casting.ts';
import type { Tone } from '../wording/outcomes.ts';

// All that a seat is ever sent. It is plain JSON, and in words, so that a screen needs no engine.
// Nothing here has an id or a step's number, since those count the referee's secrets too.

export interface Seat {
  /** Its characters. With none, it watches. */
  readonly names?: readonly string[] | undefined;
}

export interface ViewOptions extends Seat {
  /** Adds the chances against attackers, and what each spell is worth, which give away foes' numbers. */
  readonly foeOdds?: boolean | undefined;
}

export interface SeenChance {
  readonly goesOff: Fraction;
  /** As in "72%", or "Prayer" where the referee's verdict decides. */
  readonly percent: string;
  readonly line: string;
}

/** With the character's `name`, its `spell` and `source` make a `declare` or `cast` command. */
export interface SeenSpell {
  readonly spell: string;
  readonly spellLevel: number;
  readonly source: Source;
  /** Copies or scrolls. Null where they are not counted. */
  readonly left: number | null;
  /** The rule file's own scores, choices and counters for it, as `cast` and `odds` take them. */
  readonly set?: Readonly<Record<string, number>> | undefined;
  readonly chance?: SeenChance | undefined;
  readonly worth?: string | undefined;
}

/** What a character may do now. `what` is the type of its command. */
export type Offer =
  /** A `late` one goes to the referee to accept. */
  | { readonly what: 'declare'; readonly late: boolean; readonly passed: boolean }
  | { readonly what: 'cast' | 'cancel' | 'turn' }
  | {
      readonly what: 'attack';
      readonly targets: readonly string[];
      /** Those whom the party has put to sleep. */
      readonly slayable: readonly string[];
      /** The command's `with` counts these from 1. */
      readonly weapons: readonly string[];
    }
  | { readonly what: 'turn-undead'; readonly targets: readonly string[]; readonly worth?: string | undefined }
  | {
      readonly what: 'apply';
      readonly spell: string;
      readonly does: string;
      readonly missiles?: number | undefined;
      readonly uses: readonly string[];
      /** Whether it is more likely meant for the party than for foes. */
      readonly helps: boolean;
    }
  | {
      readonly what: 'memorize';
      readonly levels: readonly {
        readonly level: number;
        readonly slots: number;
        readonly spells: readonly string[];
        /** One entry a copy. */
        readonly chosen: readonly string[];
      }[];
    };

/** What these rules let a player add to a casting. */
export interface Extras {
  readonly with: readonly { readonly name: string; readonly label: string }[];
  readonly set: readonly { readonly name: string; readonly label: string }[];
  readonly bonus: boolean;
  readonly ownBlood: boolean;
  readonly uncertain: boolean;
}

export interface OwnMagic {
  readonly spells: readonly SeenSpell[];
  /** Those that are spent or locked, in words. */
  readonly gone: readonly string[];
  /** Spell points, slots, counters and locks, in words. */
  readonly reserves: readonly string[];
  /** For the spell under way. */
  readonly chance?: SeenChance | undefined;
  /** What the chances count, and what they leave out. */
  readonly counts: string;
  readonly extras: Extras;
  /** The caster, as `cast` and `odds` take one, and their armour class for odds under attack. */
  readonly caster: CasterInput;
  readonly ac: number | null;
  /** What stands for a spell of each level that is not among `spells`. */
  readonly anySpell: readonly Pick<SeenSpell, 'spellLevel' | 'set'>[];
}

export interface OwnCharacter {
  readonly name: string;
  /** The sheet as it stands, as labels and values. */
  readonly sheet: readonly (readonly [string, string])[];
  readonly damageThisRound: number;
  readonly offers: readonly Offer[];
  readonly magic?: OwnMagic | undefined;
  /** Their latest, for the rest of its round or until they begin another. */
  readonly roll?: SeenRoll | undefined;
}

export interface Companion {
  readonly name: string;
  readonly hp: number | null;
  readonly maxHp: number | null;
  readonly out: boolean;
  readonly conditions: readonly string[];
  /** The spell, in words. */
  readonly casting: string | null;
}

export interface SeenFoe {
  readonly name: string;
  readonly state: 'unhurt' | 'hurt' | 'out';
  readonly target: string | null;
  readonly casting: boolean;
  /** What the party's spells did to it. */
  readonly conditions: readonly string[];
}

export interface SeenBand {
  readonly words: string;
  readonly chance: number;
  readonly percent: string;
  readonly tone: Tone;
  /** The roll fell here. */
  readonly rolled?: boolean | undefined;
}

/** A casting's result, the verdict first. The lists are empty for another seat's character. */
export interface SeenRoll {
  readonly name: string;
  readonly label: string;
  readonly mark: string;
  readonly tone: Tone;
  readonly headline: string;
  readonly fate: string;
  /** What the dice of its last check showed. */
  readonly natural: number | null;
  readonly consequences: readonly string[];
  readonly workings: readonly {
    readonly title: string;
    readonly sums: readonly string[];
    readonly bands: readonly SeenBand[];
  }[];
}

export interface PlayerView {
  /** `file` is there unless they are a set that we ship, unchanged. */
  readonly rules: { readonly name: string; readonly file?: RuleData | undefined };
  readonly mode: Mode;
  readonly round: number;
  readonly clock: number;
  /** The round or the clock, in words. */
  readonly time: string;
  /** `names` are those of the party whom the round waits for. No foe is ever named. */
  readonly turn: { readonly names: readonly string[]; readonly line: string };
  readonly characters: readonly OwnCharacter[];
  readonly party: readonly Companion[];
  readonly foes: readonly SeenFoe[];
  readonly running: readonly string[];
  /** The last things that happened, the latest last. */
  readonly recent: readonly string[];
  /** What happened in the last step that the seat saw. */
  readonly latest: readonly string[];
  /** The latest of anyone in the party. */
  readonly roll?: SeenRoll | undefined;
}

export interface TotalKey {
  readonly total: number;
  readonly tone?: Tone;
  readonly mark?: string;
}

/** A question as its player is shown it. It is answered as the question itself is. */
export type PlayerQuestion = { readonly name: string; readonly title: string } & (
  | {
      readonly kind: 'roll';
      readonly dice: { readonly notation: string; readonly sides: readonly number[]; readonly byFace?: boolean };
      /** A key for each total, if they are few. Only a check's keys say what they would bring. */
      readonly keys: readonly TotalKey[];
      readonly bands: readonly SeenBand[];
      readonly sums: readonly string[];
    }
  | { readonly kind: 'choice'; readonly options: readonly { readonly name: string; readonly label: string }[] }
);
