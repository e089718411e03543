import { fail, failAll, orError, RolltocastError } from '../../base/errors.ts';
import { oncePer, oncePerText } from '../../base/memo.ts';
import { nearestAmong } from '../../base/names.ts';
import { fold, quote } from '../../base/text.ts';
import {
  NUMBERS,
  type OneOrMore,
  readLabel,
  readList,
  readNumber,
  readOptional,
  type Whole,
} from '../../base/values.ts';
import type { ClassRules } from '../../rules/class-rules.ts';
import { type Catalogue, isNamed } from '../../spells/catalogue.ts';
import { renaming, unknownSpell } from '../../turn/casting.ts';
import { type FindSpell, type Mention, takeApart } from './mention.ts';
import { isNone, mentionsIn, withoutScrollWords } from './parts.ts';

export interface SpellCopies {
  readonly name: string;
  readonly level: number;
  readonly copies: number;
}

/** Any number of spells as people write them, or one with its parts already apart. */
export type SpellListing = string | { readonly name: string; readonly level?: number; readonly copies?: number };

export interface SpellList {
  /** One entry for each spell, however often it was named. */
  readonly spells: SpellCopies[];
  /** The copies that are marked as cast. */
  readonly spent: SpellCopies[];
  /** What was not read just as it was written. */
  readonly notes: string[];
}

export interface ScrollList extends SpellList {
  /** The copies that are marked as damaged. */
  readonly damaged: SpellCopies[];
}

/** The catalogue, and the homebrew spells that a caster already has. */
export function finderFor({ catalogue }: ClassRules, own: readonly SpellCopies[]): FindSpell {
  const homebrew = new Map(
    own.filter(({ name, level }) => catalogue.find(name, level)?.name !== name).map((spell) => [keyOf(spell), spell]),
  );
  return (name) => (homebrew.size > 0 && homebrew.get(keyOf({ name }))) || catalogue.find(name);
}

const keyOf = ({ name }: { readonly name: string }) => fold(name) || name;

/** The name meant by one with a remark in brackets after it, or undefined for a spell that is not memorized. */
export function nameMeant({ name, remark, level }: Mention, { catalogue }: ClassRules, notes: string[]) {
  if (remark === undefined) return name;
  const spell = catalogue.find(name);
  const other = catalogue.spells.find((each) => each.reverseOf === spell?.name || each.name === spell?.reverseOf);
  const words = fold(remark);
  if (spell && other && /^(r|rev|reversed?)$/.test(words)) return spell.reverseOf ? name : other.name;
  if (words === 'reversible' || (spell && other && catalogue.find(remark)?.name === other.name)) return name;
  if (level !== undefined) return name + remark;
  const isElsewhere = /scroll|book|wand|staff|known/.test(words);
  notes.push(
    isElsewhere
      ? `${quote(name + remark)} is left out, as it is not memorized.`
      : `${quote(name + remark)} is read as ${spell?.name ?? name}, without its remark.`,
  );
  return isElsewhere ? undefined : name;
}

const nearestIn = oncePer(({ spells }: Catalogue) => nearestAmong(spells.map(({ name }) => name)));

function spellOf(mention: Mention, rules: ClassRules, find: FindSpell, notes: string[], otherwise?: number) {
  const meant = nameMeant(mention, rules, notes);
  if (meant === undefined) return undefined;
  const label = readLabel(meant, 'spell');
  const { catalogue } = rules;
  const stated = readOptional(mention.level, NUMBERS.spellLevel);
  const found = find(label);
  const isOwn = found !== undefined && found !== catalogue.find(label);
  // A heading may be left over from the spells before, so it does not move a spell that we know.
  const known = isOwn ? undefined : catalogue.find(label, stated ?? mention.heading);
  const level =
    stated ??
    (isOwn ? found : known)?.level ??
    readOptional(mention.heading, NUMBERS.spellLevel) ??
    otherwise ??
    unknownSpell(
      label,
      rules,
      `For a homebrew spell, write "${label} (level ${mention.figure ?? 1})", with its level.`,
    );
  if (known) {
    notes.push(...renaming(label, known, rules));
    if (stated === undefined && !rules.catalogue.isOpen(known))
      notes.push(
        `${known.name} is not on the ${rules.class}'s list, and is read as the level ${level} ${known.list} spell.`,
      );
    else if (stated === undefined && (mention.heading ?? level) !== level)
      notes.push(`${known.name} is listed under level ${mention.heading}, but is read as the level ${level} spell.`);
  } else if (!isOwn) {
    const near = found ? undefined : nearestIn(catalogue)(label);
    notes.push(
      `${quote(label)} is kept as a level ${level} spell that is not in the catalogue.${near ? ` Did you mean ${quote(near)}?` : ''}`,
    );
  }
  return { name: known?.name ?? (isOwn ? found.name : label), level };
}

/** In "Sleep (2), Web (2)" both count copies, as the first is no level. Alone, "Web (2)" could be either. */
function copiesOf(mention: Mention, level: number, figuresCount: boolean): number {
  const { name, text, figure, copies } = mention;
  if (figure === undefined) return readNumber(copies ?? 1, NUMBERS.copies);
  const isLevel = Number(figure) === level;
  if (copies !== undefined && isLevel) return readNumber(copies, NUMBERS.copies);
  const hasLevel = mention.level !== undefined || mention.heading !== undefined;
  if (copies === undefined && (figuresCount || hasLevel || !isLevel || level === 1))
    return readNumber(figure, NUMBERS.copies);
  const advice = `Write "${name} x${figure}" or "${name} (level ${figure})".`;
  return fail('bad-value', `In ${quote(text)}, ${figure} may count copies or be the level. ${advice}`, {
    field: 'spell',
  });
}

/** Adds up the copies of each spell. */
function tally(entries: readonly SpellCopies[]): SpellCopies[] {
  const spells = new Map<string, SpellCopies>();
  for (const { name, level, copies } of entries) {
    const key = keyOf({ name });
    const earlier = spells.get(key) ?? { name, level, copies: 0 };
    if (earlier.level !== level) fail('bad-value', `${name} is given at two levels. Choose one.`);
    spells.set(key, { ...earlier, copies: readNumber(earlier.copies + copies, NUMBERS.copies) });
  }
  return [...spells.values()].filter(({ copies }) => copies > 0);
}

/**
 * The one reader of spell lists: what can be read, and a fault for each part that cannot.
 * `own` are the spells that the caster has now; `homebrewLevel` is for a spell that has no other level.
 */
export function examineSpellList(
  listings: OneOrMore<SpellListing>,
  rules: ClassRules,
  own: readonly SpellCopies[] = [],
  homebrewLevel?: Whole,
): ScrollList & { readonly faults: RolltocastError[] } {
  const find = finderFor(rules, own);
  const otherwise = readOptional(homebrewLevel, NUMBERS.spellLevel);
  const faults: RolltocastError[] = [];
  const noting = <T>(read: () => T[]): T[] => {
    const result = orError(read);
    if (!(result instanceof RolltocastError)) return result;
    faults.push(result);
    return [];
  };
  const written = readList(listings, 'spells').flatMap((listing): Mention[] => {
    if (typeof listing === 'string') return mentionsIn(listing, find).flatMap(noting);
    const name = readLabel(listing?.name, 'spell');
    return [{ text: name, name, level: listing.level?.toString(), copies: listing.copies?.toString() }];
  });
  const mentions = readList(written, 'spells');
  const figuresCount = mentions.some(
    ({ name, figure }) => figure && Number(figure) !== (find(name)?.level ?? Number(figure)),
  );
  const notes: string[] = [];
  const entries = mentions.flatMap((mention) =>
    noting(() => {
      // A homebrew spell's level need be given only once.
      const twin = mentions.find((other) => other.level !== undefined && isNamed(other, mention.name));
      const spell = spellOf(mention, rules, find, notes, readOptional(twin?.level, NUMBERS.spellLevel) ?? otherwise);
      if (!spell) return [];
      const copies = copiesOf(mention, spell.level, figuresCount);
      const marked = (count = '0') => Math.min(copies, count === '' ? copies : Number(count));
      return [{ copies, spent: marked(mention.spent), damaged: marked(mention.damaged), ...spell }];
    }),
  );
  const counting = (key: 'copies' | 'spent' | 'damaged') =>
    key === 'copies' || entries.some((entry) => entry[key] > 0)
      ? noting(() => tally(entries.map((entry) => ({ name: entry.name, level: entry.level, copies: entry[key] }))))
      : [];
  const [spells, spent, damaged] = [counting('copies'), counting('spent'), counting('damaged')];
  return { spells, spent, damaged, notes: [...new Set(notes)], faults };
}

const examinedUnder = oncePer((rules: ClassRules) => oncePerText((text) => examineSpellList(text, rules)));

/** A whole list, or else every fault at once, a line each. */
export function readSpellList(...list: Parameters<typeof examineSpellList>): SpellList {
  const [listings, rules, own, homebrewLevel] = list;
  const [text, more] = Array.isArray(listings) ? listings : [];
  // The members of a group, and many rows of a long roster, have the same list.
  const isShared =
    typeof text === 'string' && text.length < 500 && more === undefined && !own?.length && homebrewLevel === undefined;
  const { spells, spent, damaged, notes, faults } = isShared ? examinedUnder(rules)(text) : examineSpellList(...list);
  failAll(faults);
  return {
    spells,
    spent,
    notes: [...notes, ...damaged.map(({ name }) => `${name} is read without its mark "damaged".`)],
  };
}

/** As `readSpellList`, where "scroll of" may stand before a spell, and "(damaged)" after it. */
export function readScrollList(...[listings, ...rest]: Parameters<typeof examineSpellList>): ScrollList {
  const bare = readList(listings, 'spells').map((each) => (typeof each === 'string' ? withoutScrollWords(each) : each));
  const { faults, ...list } = examineSpellList(bare, ...rest);
  failAll(faults);
  return list;
}

/** The text that `readSpellList` reads back as the same spell. */
export function formatSpellListing({ name, level, copies }: SpellCopies, rules: ClassRules): string {
  const find = finderFor(rules, []);
  const known = rules.catalogue.find(name);
  const isPlain =
    known?.name === name ||
    (/^[\p{L}' -]+$/u.test(name) &&
      !/ and |scroll/i.test(name) &&
      !isNone(name) &&
      takeApart(name, find).name === name);
  const details = `${known?.level === level && rules.catalogue.isOpen(known) ? '' : ` (level ${level})`}${copies === 1 ? '' : ` x${copies}`}`;
  return `${isPlain ? name : `"${name.replaceAll('"', '""')}"`}${details}`;
}
