import { readArmourClass } from '../base/armour.ts';
import { fail } from '../base/errors.ts';
import { type CasterClass, type Resource, SOURCES, type Source } from '../base/game.ts';
import { type Named, readName, suggestion, suggestionsFor } from '../base/names.ts';
import { fold, quote } from '../base/text.ts';
import {
  NUMBERS,
  type OneOrMore,
  readFlag,
  readLabel,
  readList,
  readNumber,
  readOptional,
  type Whole,
} from '../base/values.ts';
import type { Scope } from '../dice/evaluate.ts';
import type { RollValues } from '../rules/checks/values.ts';
import type { ClassRules } from '../rules/class-rules.ts';
import { type Rules, readRules } from '../rules/rule-set.ts';
import type { BonusName, RankName } from '../rules/shipped/built-in.ts';
import { isNamed, type Spell } from '../spells/catalogue.ts';
import type { SpellRoll } from '../spells/phrase.ts';
import type { SpellName } from '../spells/spell-name.ts';
import { ownValuesFor, type SetInput } from './input/set.ts';
import type { Delay, Term } from './result.ts';

export interface CasterInput {
  readonly class?: Named<CasterClass> | undefined;
  readonly level?: Whole | undefined;
  readonly int?: Whole | undefined;
  readonly con?: Whole | undefined;
  readonly wis?: Whole | undefined;
  readonly arcana?: Whole | undefined;
  readonly rank?: Named<RankName> | undefined;
  /** Hit points before this round's damage. */
  readonly hp?: Whole | undefined;
  readonly maxHp?: Whole | undefined;
  readonly ac?: Whole | undefined;
}

export interface SpellInput {
  readonly spell?: Named<SpellName> | undefined;
  readonly spellLevel?: Whole | undefined;
  readonly source?: Named<Source> | undefined;
  readonly uncertain?: boolean | undefined;
  readonly bonus?: OneOrMore<Whole> | undefined;
  readonly with?: OneOrMore<Named<BonusName>> | undefined;
  readonly ownBlood?: Whole | undefined;
  readonly set?: SetInput | undefined;
}

export interface CastingInput extends CasterInput, SpellInput {
  readonly rules?: Rules | undefined;
}

const CASTER_KEYS = ['class', 'level', 'int', 'con', 'wis', 'arcana', 'rank', 'hp', 'maxHp', 'ac'] as const;
export const SPELL_KEYS = ['spell', 'spellLevel', 'source', 'uncertain', 'bonus', 'with', 'ownBlood', 'set'] as const;
export const CASTING_KEYS = ['rules', ...CASTER_KEYS, ...SPELL_KEYS] as const;

/** One caster and one spell under one rule set, checked. A score may be missing until a rule reads it. */
export interface Casting {
  readonly rules: ClassRules;
  readonly level: number | undefined;
  readonly int: number | undefined;
  readonly con: number | undefined;
  readonly wis: number | undefined;
  readonly arcana: number;
  readonly rank: string | undefined;
  readonly hp: number | undefined;
  readonly maxHp: number | undefined;
  readonly ac: number | undefined;
  /** The caster's own slots, by spell level, where they are not those of the class. */
  readonly slots?: readonly number[];
  /** A rule file's own scores, counters and choices. `prepared` fills in those that were not given. */
  readonly own: Scope;
  /** The choices as they were asked for. */
  readonly wanted: Scope;
  /** Choices to make where none is asked for. Unlike those, they give way without complaint when less is left. */
  readonly usual?: Scope;
  /** Choices that were made and paid for in an earlier turn, and so stand whatever is left. */
  readonly chosen?: Scope | undefined;
  /** What the caster's sheet, or whoever asks, says of `memorized`, the saves and their kin. */
  readonly facts: Scope;
  /** What the outcome that delayed it asks, for when it goes off. */
  readonly delay?: Delay | undefined;
  /** For a long casting that is under way: the rounds before its last. */
  readonly roundsLeft?: number | undefined;
  /** This turn's casting roll, once it is made. */
  readonly castRoll?: RollValues | undefined;
  /** What a delayed spell's text can read of the roll that delayed it. */
  readonly earlierRoll?: SpellRoll | undefined;
  readonly spellName: string | undefined;
  readonly spellLevel: number | undefined;
  /** Undefined for a homebrew spell. */
  readonly spell: Spell | undefined;
  readonly source: Source;
  readonly uncertain: boolean;
  readonly namedBonuses: readonly string[];
  readonly bonuses: readonly Term[];
  readonly noSave: boolean;
  readonly ownBlood: number;
}

export function readRank(name: unknown, rules: ClassRules): string | undefined {
  if (name === undefined || name === null) return undefined;
  if (rules.ranks.has(name as string)) return name as string;
  if (typeof name === 'string' && ['', 'none', 'norank'].includes(fold(name))) return undefined;
  if (rules.ranks.size === 0) {
    fail('bad-value', `Under these rules, the ${rules.class} class holds no Combat Casting rank. Leave the rank out.`, {
      field: 'rank',
    });
  }
  return readName(name, [...rules.ranks.keys()], 'rank', { field: 'rank' });
}

const editionOf = ({ options }: ClassRules) => (options.edition === 'bx' ? 'B/X' : 'BECMI');

/** What to tell someone whose name for a spell is not the catalogue's. */
export function renaming(typed: string | undefined, spell: Spell | undefined, rules: ClassRules): string[] {
  if (typed === undefined || !spell || isNamed(spell, typed)) return [];
  return [`${quote(typed)} is read as ${spell.list === 'house' ? '' : `${editionOf(rules)}'s `}${spell.name}.`];
}

export function unknownSpell(name: string, rules: ClassRules, remedy: string, reason?: 'not-in-catalogue'): never {
  const known = rules.catalogue.spells.map((spell) => spell.name);
  const isPublished = rules.catalogue.spells.some(({ list }) => list !== 'house');
  // Another game has spells of its own, and only borrows the edition's as a start.
  const isEdition = rules.hasPublishedSlots && rules.resource === 'memorized';
  const what = !isPublished ? 'a spell of these rules' : isEdition ? `a ${editionOf(rules)} spell` : 'in the catalogue';
  const message = `${quote(name)} is not ${what}.${suggestion(name, known)} ${remedy}`;
  return fail('unknown-name', message, { field: 'spell' }, { reason, suggestions: suggestionsFor(name, known) });
}

function readBonuses(input: SpellInput, rules: ClassRules): Pick<Casting, 'namedBonuses' | 'bonuses' | 'noSave'> {
  const namedBonuses: string[] = [];
  const bonuses: Term[] = [];
  let noSave = false;
  for (const typed of readList(input.with, 'with')) {
    const label = readName(typed, [...rules.bonuses.keys()], 'bonus', { field: 'with' });
    const bonus = rules.bonuses.get(label);
    if (!bonus || namedBonuses.includes(label)) continue;
    namedBonuses.push(label);
    bonuses.push({ label, value: bonus.value });
    noSave ||= bonus.noSave;
  }
  for (const value of readList(input.bonus, 'bonus'))
    bonuses.push({ label: 'bonus', value: readNumber(value, NUMBERS.bonus) });
  return { namedBonuses, bonuses, noSave };
}

export function readCasting(input: CastingInput): Casting {
  const rules = readRules(input.rules).of(input.class);
  const givenLevel = readOptional(input.spellLevel, NUMBERS.spellLevel);
  const spell = typeof input.spell === 'string' ? rules.catalogue.find(input.spell, givenLevel) : undefined;
  const spellName = spell?.name ?? (input.spell === undefined ? undefined : readLabel(input.spell, 'spell'));
  const spellLevel = givenLevel ?? spell?.level;
  if (spellName !== undefined && spellLevel === undefined) {
    unknownSpell(spellName, rules, 'For a homebrew spell, give its spell level.', 'not-in-catalogue');
  }
  const hp = readOptional(input.hp, NUMBERS.hp);
  const ownBlood = readOptional(input.ownBlood, NUMBERS.ownBlood) ?? 0;
  if (ownBlood > 0 && hp !== undefined && ownBlood >= hp) {
    const most = Math.max(0, hp - 1);
    fail('bad-value', `Own blood never takes the last hit point: of ${hp}, pay at most ${most}.`, {
      field: 'ownBlood',
    });
  }
  const { namedBonuses, bonuses, noSave } = readBonuses(input, rules);
  const { own, wanted, facts } = ownValuesFor(input.set, rules);
  return {
    rules,
    level: readOptional(input.level, NUMBERS.level),
    int: readOptional(input.int, NUMBERS.int),
    con: readOptional(input.con, NUMBERS.con),
    wis: readOptional(input.wis, NUMBERS.wis),
    arcana: readOptional(input.arcana, NUMBERS.arcana) ?? 0,
    rank: readRank(input.rank, rules),
    hp,
    maxHp: readOptional(input.maxHp, NUMBERS.maxHp) ?? hp,
    own,
    wanted,
    facts,
    ac: readArmourClass({ ac: input.ac }),
    spellName,
    spellLevel,
    spell,
    source: input.source === undefined ? 'memory' : readName(input.source, SOURCES, 'source', { field: 'source' }),
    uncertain: readFlag(input.uncertain, 'uncertain'),
    namedBonuses,
    bonuses,
    noSave,
    ownBlood,
    castRoll: undefined,
  };
}

export const withOwn = (casting: Casting, name: string, value: number): Casting => ({
  ...casting,
  own: { ...casting.own, [name]: value },
});

/** Rules that ask whether a spell is memorized let one be cast that is not, with no copy to spend. */
const isUnprepared = (casting: Casting): boolean =>
  casting.rules.resource === 'memorized' && casting.source === 'memory' && casting.facts.memorized === 0;

export const resourceOf = (casting: Casting): Resource => (isUnprepared(casting) ? 'at-will' : casting.rules.resource);

export function spellLevelOf({ spellLevel }: Casting): number {
  return spellLevel ?? fail('missing-value', 'Name a spell, or give its spell level.', { field: 'spellLevel' });
}
