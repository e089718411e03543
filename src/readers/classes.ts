import { type CasterClass, findClass } from '../base/game.ts';
import { findName, nearestAmong } from '../base/names.ts';
import { findTableClass } from '../base/published.ts';
import { fold, quote } from '../base/text.ts';

// A class and a level as rosters and actors write them: in free text.

/** Related classes, level titles and abbreviations, under the nearest class that we have. */
// biome-ignore format: a table
const KIN = {
  'magic-user': 'm mag magi magus magicuser magicusers illusionist ill illus necromancer sorcerer sorceress sorceror witch warlock wicca wokan wiz archmage medium seer conjurer conjuror magician enchanter enchantress theurgist thaumaturgist',
  cleric: 'c cl clr cle cler clerics druid drd dru druidess shaman acolyte adept vicar curate elder bishop lama patriarch matriarch',
  elf: 'e elves elven elfin elvish halfelf',
};
/** Peoples that cast as a class of their own in Old-School Essentials. */
const PEOPLES = new Map<string, CasterClass>([
  ['drow', 'cleric'],
  ['gnome', 'magic-user'],
]);
const NO_MAGIC = /^(f|t|ftr|fighter|warrior|thief|rogue|assassin|acrobat|barbarian|knight|ranger|paladin|mystic|monk)$/;

const NEAREST = new Map(
  Object.entries(KIN).flatMap(([name, words]) => words.split(' ').map((word) => [word, name as CasterClass] as const)),
);

/** After a class, it says to take the words as they stand. */
export const AS_IT_STANDS = ' (no magic)';

export interface ClassRead {
  readonly class: CasterClass;
  /** A level that is written beside it. */
  readonly level?: string;
  /** Which of several classes it is, from 0, and of how many: a level of "2/3" is read by these. */
  readonly among: readonly [place: number, count: number];
  /** Says which class was taken, unless the text is just its name. */
  readonly note?: string;
}

const wordsOf = (text: string) => text.match(/\p{L}+/gu)?.map(fold) ?? [];

/** Whether these words hold a name, which may be several of them. */
const holds = (words: readonly string[], name: string) =>
  words.some((_, from) => [1, 2, 3, 4].some((length) => words.slice(from, from + length).join('') === fold(name)));

/** One of `own`, or else the last casting class that is named. A people counts only if no calling is. */
function classAmong(words: readonly string[], own: readonly CasterClass[]): CasterClass | undefined {
  const initialsCount = words.length <= 3 && words.every(({ length }) => length < 4);
  const classes = words.map(
    (word) => findClass(word) ?? (word.length > 1 || initialsCount ? NEAREST.get(word) : undefined),
  );
  const [longest] = own.filter((name) => holds(words, name)).sort((a, b) => b.length - a.length);
  const calling = longest ?? classes.findLast((each) => each && each !== 'elf');
  if (calling || words.some((word) => NO_MAGIC.test(word))) return calling;
  return classes.find(Boolean) ?? words.map((word) => PEOPLES.get(word)).find(Boolean);
}

const withBareLevels = (written: string) =>
  written.slice(0, 100).replace(/(\d)(st|nd|rd|th)\b|\b(level|lvl|lv|l)(?![a-z])/gi, '$1 ');

/**
 * "High Elf", "Level 1 Magic-User", "Elf (F/MU)", "F2/MU3", "Cl": the nearest casting class, if any.
 * `classes` are those of the rules in force, which may have their own.
 */
export function classIn(written: string, classes: readonly CasterClass[] = []): ClassRead | undefined {
  const exact = findName(written, classes) ?? findName(findClass(written), classes);
  if (exact) return { class: exact, among: [0, 1] };
  const own = classes.filter((name) => findClass(name) !== name);
  const among = (part: string) => classAmong(wordsOf(part), own);
  const text = withBareLevels(written).replace(/\bmagic\W*user|\bm[-./ ]u(?![a-z])/gi, 'mu');
  const outside = text.replace(/\(.*/, '');
  const found = outside.split('/').map(among).findLast(Boolean) ?? among(text.slice(outside.length));
  if (!found) return undefined;
  const callings = (text.match(/\(([^()]*\p{L}[^()]*\/[^()]*)\)/u)?.[1] ?? outside)
    .split('/')
    .filter((part) => /\p{L}/u.test(part));
  const place = callings.findLastIndex(among);
  const levels = text.match(/\d+/g) ?? [];
  const bare = text.replace(/\d/g, '');
  const isPlain = (findName(bare, own) ?? findClass(bare)) !== undefined;
  return {
    class: found,
    level: levels.length > 0 ? levels.join('/') : undefined,
    among: [place, callings.length],
    note: isPlain ? undefined : `the class ${quote(written)} is read as ${found}.`,
  };
}

/** The casting class's share of a level such as "2/3". Anything else is given back as it is. */
export function levelFor(read: ClassRead | undefined, level: string): string {
  const levels = level.split('/').map((each) => each.trim());
  const [place = -1, count = 0] = read?.among ?? [];
  return (levels.length === count || new Set(levels).size === 1 ? (levels[place] ?? levels[0]) : undefined) ?? level;
}

const PEOPLE = /^(human|dwarf|dwarven|dwarvish|halfling|elf|elven|half|orc|gnome)$/;

/** A class with no magic, apart from its level. It is `known` unless it has a word that could be a caster's. */
export function plainClassIn(written: string): { label: string; level?: string; known: boolean } {
  const text = withBareLevels(written);
  const level = text.match(/\d+/g)?.join('/');
  const bare = text.replace(/\d+(?:\/\d+)*/g, '').replace(/\( *\)|^[\s,:.-]+|[\s,:.-]+$/g, '');
  const label = level ? bare.replace(/ *\/ */g, '/').trim() : written;
  const callings = wordsOf(label).filter((word) => !PEOPLE.test(word));
  const tabled = findTableClass(label) ?? (callings.length === 1 ? findTableClass(callings.join()) : undefined);
  const known = label !== '' && (tabled !== undefined || callings.every((word) => NO_MAGIC.test(word)));
  return { label: tabled ?? label, level, known };
}

const CASTERS_WORDS = ['wizard', 'priest', ...NEAREST.keys()].filter(({ length }) => length > 4);

/** The name of a kind of caster that a word here is close to. */
export const casterNear = (written: string, classes: readonly CasterClass[]): string | undefined =>
  [...written.split('/'), ...wordsOf(written)]
    .filter(({ length }) => length > 3)
    .map(nearestAmong([...classes, ...CASTERS_WORDS]))
    .find(Boolean);
