import { readArmourClass } from '../base/armour.ts';
import { at, fail } from '../base/errors.ts';
import type { SaveName } from '../base/game.ts';
import { type CasterClass, findClass, SAVE_NAMES } from '../base/game.ts';
import { findName, type Named, nearest, readName } from '../base/names.ts';
import { findTableClass } from '../base/published.ts';
import { fold, grouped, listed, plainDashes } from '../base/text.ts';
import {
  NUMBERS,
  type NumberField,
  type OneOrMore,
  readFlag,
  readLabel,
  readList,
  readNumber,
  type Whole,
} from '../base/values.ts';
import { readHitDice, starsOn } from '../combat/hit-dice.ts';
import type { Sheet } from '../combat/sheet-schema.ts';
import type { Reminder } from '../conditions/schema.ts';
import { isFixed } from '../dice/damage.ts';
import { asMadeBy } from '../readers/attack/rider.ts';
import type { AttackListing } from '../readers/attacks.ts';
import { readRoutines } from '../readers/attacks.ts';
import { readReminders } from '../readers/reminders.ts';
import type { ClassRules } from '../rules/class-rules.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import type { RankName } from '../rules/shipped/built-in.ts';
import { readRank } from '../turn/casting.ts';
import { readSettings, type SetInput, type Setting } from '../turn/input/set.ts';
import { withEntry } from './counters.ts';

/** What is left out stays as it was. Null or "none" clears a value. */
export interface SheetInput {
  readonly name: string;
  readonly enemy?: boolean | undefined;
  /** Any class. With a level and no class or Hit Dice, a newcomer is a magic-user. */
  readonly class?: Named<CasterClass> | null | undefined;
  readonly level?: Whole | null | undefined;
  readonly int?: Whole | null | undefined;
  readonly con?: Whole | null | undefined;
  readonly wis?: Whole | null | undefined;
  readonly arcana?: Whole | null | undefined;
  readonly rank?: Named<RankName> | null | undefined;
  readonly hp?: Whole | null | undefined;
  readonly maxHp?: Whole | null | undefined;
  /** As in 5 or "3 [16]". A single figure above 10 is ascending, unless it is written "12 descending". */
  readonly ac?: Whole | null | undefined;
  readonly aac?: Whole | undefined;
  /** As in "2", "1+1" or "1/2". */
  readonly hitDice?: Whole | null | undefined;
  /** Each as in "1d8+1 thac0 17", "1d4/1d4/2d8" or "bite (1d4 + poison) or bow (1d6)". */
  readonly attacks?: OneOrMore<AttackListing> | null | undefined;
  /** For the attacks that give none. */
  readonly thac0?: Whole | null | undefined;
  /** The d20 roll needed against spells. */
  readonly save?: Whole | null | undefined;
  /** Death, wands, paralysis, breath and spells: all five in order, as a list or as "13,14,13,16,15", or any by name. */
  readonly saves?: string | readonly Whole[] | Readonly<Partial<Record<SaveName, Whole | null>>> | null | undefined;
  /** To saves against magic, beside Wisdom's. */
  readonly magicBonus?: Whole | null | undefined;
  readonly morale?: Whole | null | undefined;
  /** Null goes by its name. */
  readonly undead?: boolean | null | undefined;
  /** What is not counted, and is said at the rolls that it touches. As text, one a line. */
  readonly reminders?: OneOrMore<string | Reminder> | null | undefined;
  readonly notes?: string | null | undefined;
  /** From the players. */
  readonly hidden?: boolean | undefined;
  /** By spell level, as a list or as "2,2,1". */
  readonly slots?: readonly Whole[] | string | null | undefined;
  /** A rule file's own scores and counters, and the choices that the caster usually makes. */
  readonly set?: SetInput | undefined;
}

// biome-ignore format: a list
export const SHEET_KEYS = ['name', 'enemy', 'class', 'level', 'int', 'con', 'wis', 'arcana', 'rank', 'hp', 'maxHp', 'ac', 'aac', 'hitDice', 'attacks', 'thac0', 'save', 'saves', 'magicBonus', 'morale', 'undead', 'reminders', 'notes', 'hidden', 'slots', 'set'] as const;

const isCleared = (value: unknown) => value === null || (typeof value === 'string' && /^(none)?$/i.test(value.trim()));

/** "2,2,1", "2-2-1", "2/1/-/-" or "1st: 2, 2nd: 1", as a count for each level. */
function slotsIn(typed: string): string[] {
  if (typed.length > 400) fail('over-limit', 'Slots can be at most 400 characters.', { field: 'slots' });
  const text = plainDashes(typed).trim();
  const labelled = /(?:(?:level|lvl|l) ?(\d)\b ?[:=]?|(\d)(?:(?:st|nd|rd|th)(?: level)? ?[:=]?| ?[:=])) ?(\d+)/gi;
  const counts: string[] = [];
  const rest = text.replace(labelled, (whole, first, second, count) => {
    const place = Number(first ?? second) - 1;
    if (place < 0 || counts[place]) return whole;
    counts[place] = count;
    return '';
  });
  if (counts.length > 0 && /^[\s,;/]*$/.test(rest)) return Array.from(counts, (count) => count ?? '0');
  const between = /^\d+( ?- ?\d+)+$/.test(text) ? / ?- ?/ : /\s*[,;/|]\s*|\s+/;
  return text.split(between, 99).map((count) => (/^-*$/.test(count) ? '0' : count));
}

export function readSlots(typed: NonNullable<SheetInput['slots']>): number[] {
  const counts = Array.isArray(typed) ? typed : slotsIn(String(typed));
  if (counts.length > NUMBERS.spellLevel.max) fail('over-limit', 'Slots go up to spell level 30.', { field: 'slots' });
  const slots = counts.map((count) => readNumber(count, NUMBERS.slots));
  return slots.slice(0, slots.findLastIndex(Boolean) + 1);
}

/** The casting class that an unknown one is a slip of the finger for, which must not leave a caster with no magic. */
export function classMeant(label: string, rules: RuleSet): CasterClass | undefined {
  const near = nearest(label, rules.classes);
  return near?.[0] === fold(label)[0] ? near : undefined;
}

function readAnyClass(typed: unknown, rules: RuleSet): string {
  const label = readLabel(typed, 'class');
  const known = rules.findClass(label) ?? findClass(label) ?? findTableClass(label);
  return known ?? (classMeant(label, rules) ? rules.of(label).class : label);
}

/** What is listed with the attacks and takes no roll, such as a gaze, joins the reminders. */
function readFighting({ name, attacks: typed, reminders }: SheetInput, old: Sheet | undefined) {
  const isNone = typed === null || readList(typed, 'attacks').every(isCleared);
  const read = isNone ? undefined : readRoutines(typed);
  const given = read?.routines.map((routine) => (old ? routine : asMadeBy(name, routine))) ?? [];
  const [attacks = [], ...otherAttacks] = typed === undefined && old ? [old.attacks, ...old.otherAttacks] : given;
  const listed =
    reminders === undefined ? (old?.reminders ?? []) : isCleared(reminders) ? [] : readReminders(reminders ?? []);
  return {
    attacks,
    otherAttacks,
    reminders: read?.reminders.length ? readReminders([...listed, ...read.reminders]) : listed,
  };
}

function readAc({ ac, aac }: SheetInput, old: Sheet | undefined): number | null {
  if (ac === undefined && aac === undefined) return old?.ac ?? null;
  return readArmourClass({ ac: isCleared(ac) ? undefined : (ac ?? undefined), aac }) ?? null;
}

/** A rank that its class cannot use stays on the sheet, and counts again when the class comes back. */
function readSheetRank({ rank }: SheetInput, rules: ClassRules | undefined, old: Sheet | undefined): string | null {
  if (rank === undefined || findName(rank, old?.rank ? [old.rank] : []) !== undefined) return old?.rank ?? null;
  if (rules) return readRank(rank, rules) ?? null;
  const remedy = 'Give a level and a casting class, or no rank.';
  return isCleared(rank)
    ? null
    : fail('bad-value', `Only a caster can hold a Combat Casting rank. ${remedy}`, { field: 'rank' });
}

function readSaves(typed: SheetInput['saves'], old: Sheet['saves']): Sheet['saves'] & { spells?: number | null } {
  if (typed === undefined) return old;
  if (typed === null || isCleared(typed)) return { spells: null };
  const list =
    typeof typed === 'string'
      ? typed
          .replace(/\b[dwpbs](?=\d)/gi, '')
          .trim()
          .split(/[\s,;/]+/, 99)
      : Array.isArray(typed)
        ? typed
        : undefined;
  if (list && list.length !== SAVE_NAMES.length)
    fail('bad-value', `Give five saves, for ${listed(SAVE_NAMES, 'and')}, as in 13,14,13,16,15.`, { field: 'saves' });
  const pairs = list
    ? SAVE_NAMES.map((name, i) => [name, list[i]] as const)
    : Object.entries({ ...old, ...(typed as object) });
  const read = pairs.map(([name, value]) => {
    const limits = { ...NUMBERS.save, label: `the save against ${name}` };
    return [
      readName(name, SAVE_NAMES, 'saving throw', { field: 'saves' }),
      isCleared(value) ? null : at({ field: 'saves' }, () => readNumber(value, limits)),
    ];
  });
  return Object.fromEntries(read.filter(([name, value]) => value !== null || name === 'spells'));
}

export const LONGEST_NOTES = 10_000;

function readNotes(typed: unknown): string {
  const notes = String(typed).trim();
  return notes.length > LONGEST_NOTES
    ? fail('over-limit', `Notes can be at most ${grouped(LONGEST_NOTES)} characters.`, { field: 'notes' })
    : notes;
}

/** A bare "1" would be read again as one whole Hit Die. */
export const asHitDice = (dice: string): string => (isFixed(dice) ? `${dice} hp` : dice);

/** `rules` is undefined for someone with no magic. */
function settingsFor({ set }: SheetInput, rules: ClassRules | undefined): Setting[] {
  if (set === undefined) return [];
  return rules
    ? readSettings(set, rules)
    : fail('bad-value', "Only a caster can have a rule file's scores.", { field: 'set' });
}

export const withScoresSet = (scores: Sheet['scores'], settings: readonly Setting[]): Sheet['scores'] =>
  settings.reduce((all, { kind, name, value }) => (kind === 'counter' ? all : withEntry(all, name, value)), scores);

/** The sheet that `input` gives, laid over `old` if there is one. */
export function readSheet(input: SheetInput, rules: RuleSet, old?: Sheet): Sheet {
  const number = (field: Exclude<NumberField & keyof Sheet, 'slots' | 'attacks' | 'stars' | 'ac'>) => {
    if (input[field] === undefined) return old?.[field] ?? null;
    return isCleared(input[field]) ? null : readNumber(input[field], NUMBERS[field]);
  };
  const text = (field: 'class' | 'hitDice' | 'notes', read: (typed: unknown) => string) => {
    if (input[field] === undefined) return old?.[field] ?? null;
    return isCleared(input[field]) ? null : read(input[field]);
  };
  const level = number('level');
  const hitDice = text('hitDice', (typed) => asHitDice(readHitDice(String(typed)).dice));
  const isMage = !old && level !== null && hitDice === null && !input.class;
  const ownClass = isMage ? rules.of().class : text('class', (typed) => readAnyClass(typed, rules));
  const casts = rules.classes.some((name) => name === ownClass);
  if (casts && level === null) fail('missing-value', 'A caster needs a level.', { field: 'level' });
  const casting = casts ? rules.of(ownClass) : undefined;
  const [hp, maxHp] = [number('hp'), number('maxHp')];
  // Hit points above the old maximum raise it; a maximum given outright caps them.
  const most = input.maxHp !== undefined && maxHp !== null ? maxHp : hp === null ? null : Math.max(hp, maxHp ?? 1);
  if (input.hp !== undefined && hp !== null && most !== null && hp > most) {
    fail('bad-value', `${hp} hit points are more than the maximum of ${most}.`, { field: 'hp' });
  }
  const slots = input.slots === undefined ? old?.slots : isCleared(input.slots) ? null : readSlots(input.slots ?? []);
  const { spells: save = number('save'), ...saves } = readSaves(input.saves, old?.saves ?? {});
  const name = readLabel(input.name, 'name');
  const { attacks, otherAttacks, reminders } = readFighting({ ...input, name }, old);
  const undead = input.undead === undefined ? old?.undead : input.undead;
  return {
    name,
    enemy: readFlag(input.enemy ?? old?.enemy, 'enemy'),
    class: ownClass,
    casts,
    level,
    int: number('int'),
    con: number('con'),
    wis: number('wis'),
    arcana: number('arcana'),
    rank: readSheetRank(input, casting, old),
    hp: most === null ? null : Math.min(hp ?? most, most),
    maxHp: most,
    ac: readAc(input, old),
    hitDice,
    stars:
      input.hitDice === undefined ? (old?.stars ?? 0) : Math.min(NUMBERS.stars.max, starsOn(String(input.hitDice))),
    attacks,
    otherAttacks,
    thac0: number('thac0'),
    save: input.save === undefined ? save : number('save'),
    saves,
    magicBonus: number('magicBonus'),
    morale: number('morale'),
    undead: undead === undefined || undead === null ? null : readFlag(undead, 'undead'),
    reminders,
    notes: text('notes', readNotes),
    hidden: readFlag(input.hidden ?? old?.hidden, 'hidden'),
    slots: slots ?? null,
    scores: withScoresSet(old?.scores ?? {}, settingsFor(input, casting)),
  };
}
