import { fail } from '../../base/errors.ts';
import { findClassLevel, findTableClass } from '../../base/published.ts';
import { sum } from '../../base/range.ts';
import { singular } from '../../base/singular.ts';
import { capitalized, quote } from '../../base/text.ts';
import { countsInDigits } from '../../base/time.ts';
import { readLabel } from '../../base/values.ts';
import { rolls } from '../../dice/damage.ts';
import { trimmed } from './fields.ts';

export interface Heading {
  /** As typed, so perhaps a plural. */
  readonly name: string;
  /** Each number of them that it gives. */
  readonly counts: readonly number[];
  /** A star after the name marks a monster that plain weapons do not harm. */
  readonly isStarred: boolean;
  /** Whatever else stood there. */
  readonly rest: readonly string[];
}

/** As in "6 male, 18 female". */
const SORTS = /^\d+ (?:fe)?males?(?:(?:,| and) \d+ [a-z]+)+$/i;
/** An index puts these after the name, as in "Rat, Giant". */
const ADJECTIVE =
  /^(?:giant|great(?:er)?|lesser|huge|large|small|dire|normal|wild|cave|sea|snow|polar|grizzly|black|white|brown|gr[ae]y|red|green|blue|gold|stone|fire|frost|hill|storm|cloud|war|riding|killer)$/i;

const LEVEL = /^ ?(?:level|lvl?) \d+\W*$/i;
/** What follows a name and is none: "They attack at once", or a field that we do not know, as in "Orc: DEF 6, HD 1". */
const GOES_ON = /^ ?(?:They|It|He|She|Each) [a-z]|^ ?THEY |^ ?[A-Z]{2,3}[a-z]? ?-?\d+[,;] ?$/;

const PERSON = /^(?:human|elf|dwarf|halfling|male|female) \p{L}+ /iu;

/** The sentence or line that names the creature, and the others. */
function namingPart(heading: string): [naming: string, others: string[]] {
  const lines = heading.trim().split('\n');
  const marked = lines.findLastIndex((line) => /^#+ /.test(line));
  const at = marked < 0 ? lines.findIndex((line) => /\p{L}/u.test(line)) : marked;
  const [title = '', ...below] = lines.slice(at);
  // A bestiary puts a description between the name and the numbers.
  const isDescribed =
    below.some((line) => line.endsWith('.') || PERSON.test(line)) || (below.length > 0 && heading.endsWith('\n'));
  const isTitle = title.split(' ').length <= 6 && !/[a-z]{3}[.!?:]/i.test(title);
  if ((marked >= 0 && heading.endsWith('\n')) || (isDescribed && isTitle))
    return [title, [...lines.slice(0, at), below.join(' ')]];
  const sentences = heading
    .replaceAll('\n', ' ')
    .replace(/([a-z]{4}|\d[a-z]?)[.!?] |^(\d+)\) /gi, '$1$2:')
    .split(':');
  // In "Ulm: Thief 3, AC 7", the class says more of one who is named already.
  const isClassOf = (sentence: string, before = '') =>
    /^\p{L}/u.test(before.trim()) && !/\d/.test(before) && findClassLevel(trimmed(sentence));
  const isNaming = (sentence: string, i: number) =>
    !isClassOf(sentence, sentences[i - 1]) &&
    /\p{L}/u.test(sentence) &&
    !LEVEL.test(sentence) &&
    (i === 0 || !GOES_ON.test(sentence) || findClassLevel(trimmed(sentence)));
  const named = sentences.findLastIndex(isNaming);
  return [sentences[named] ?? '', sentences.filter((_, i) => i !== named)];
}

const SENTENCE =
  /^(?:in|on|at|under|behind|inside|within|and) |\b(?:is|are|here|there|by|holds?|contains?|houses|lurks?|lives?|waits?|sits?|stands?|lies?|sleeps?|and)\b(?= \w+ )/i;
const LAST_NOUN =
  /^((?:(?:.* )?(?!armed with )\S+ +)?(?!(?:wielding|carrying|wearing|of) )\S+ +)(?:(?:the|their|his|her|its) |(an?|one|two|three|four|five|six|seven|eight|nine|ten|twelve|\d[\dd+-]*) )(\p{L}[^,]*)$/u;

/** Where they are, as in "8 rats live here" or "two guards on the stairs". */
const WHERE =
  /^(.*\b(?!(?:lives|lurks|waits|sleeps|stands|sits|lies|hides)\b)[a-z]{2,}(?:s|men)) ((?:(?:live|lurk|wait|sleep|inhabit)\b|(?:on|in|at) (?:the|this) )[a-z ]*)$/;

/** A counted plural that a sentence goes on from, as in "at night 9 wolves roam these hills". */
const SUBJECT =
  /^(.* )?((?:\d+|two|three|four|five|six|seven|eight|nine|ten|twelve) (?:[a-z-]+ ){0,2}?[a-z]+(?:[^sui ]s|men)) ((?!of )(?:[a-z]+ ){0,3}(?:the|these|this|here|and|in|on|at|up|to|will)\b[a-z ]*)$/;

/** In a sentence, the numbers follow the creature that they belong to: "The hall is guarded by two ogres (AC 5". */
function withoutSentence([sentence, others]: [string, string[]]): [string, string[]] {
  const [, before = '', subject, after = ''] = trimmed(sentence).match(SUBJECT) ?? [];
  if (subject && !/\b(?:and|with|by|of) (?:\d|an? )|\b(?:with|wielding|carrying|wearing) $/.test(`${after} ${before}`))
    return [subject, [...others, before, after]];
  const [, naming = sentence, ...place] = sentence.match(WHERE) ?? [];
  const rest = [...others, ...place];
  const [, lead = '', count, name] = naming.match(LAST_NOUN) ?? [];
  if (!name || !(SENTENCE.test(`${lead}a `) || naming.startsWith(`${lead}their `))) return [naming, rest];
  return [count ? `${count} ${name}` : name, [...rest, lead]];
}

/** Small letters tell the words of a sentence from those of a name, so capitals throughout are taken as small. */
function namingWords(heading: string): [naming: string, others: string[]] {
  const [sentence, others] = namingPart(heading);
  if (/\p{Ll}/u.test(heading)) return withoutSentence([sentence, others]);
  const [naming, rest] = withoutSentence([sentence.toLowerCase(), others]);
  return [naming.toUpperCase(), rest.map((each) => each.toUpperCase())];
}

/** As in "Tanis 8th level fighter". */
const BEFORE_CLASS = /^(?!.*\ban? \d)(.*\p{L}) (?=\d+(?:st|nd|rd|th)[ -]level \D+$)/iu;

/** A figure beside these is part of the name, as in "Type 3 Demon" and "10 foot snake". */
const BEFORE_NO_COUNT = /\b(?:level|lvl|room|area|type|stage|mark) $/i;
const AFTER_NO_COUNT = /^(?:hd|hit dice|level|headed|legged|eyed|ft|f[oe]{2}t(?! ?(?:soldier|guard|knight))|ton)\b/i;

export function readHeading(heading: string): Heading {
  const [naming, rest] = namingWords(heading);
  const counts: string[] = [];
  const isCount = (text: string) => /^[x×#]? ?(?:\d*d)?\d[\d +-]*$/i.test(text) && !findClassLevel(text);
  const isStarred = /\p{L}\*/u.test(naming);
  let name = naming.replaceAll('*', '').replace(/[([]([^()[\]]*)(?:[)\]]|$)/g, (_, aside: string) => {
    (isCount(aside.trim()) ? counts : rest).push(aside.trim());
    counts.push(...(aside.match(/^\d+(?= (?:at|on|in|by) )/i) ?? []));
    if (SORTS.test(aside)) counts.push(String(sum(aside.match(/\d+/g)?.map(Number) ?? [])));
    return ' ';
  });
  const [whole = '', ...clauses] = trimmed(name)
    .replace(BEFORE_CLASS, '$1, ')
    .split(
      /, ?| - | (?=(?:with|armed|wearing|who|that|is|are|led by|called|named) |(?:lives|lurks|waits|sleeps) (?:here|in|on)\b)/i,
    );
  const [firstWord = '', ...words] = whole.trim().split(' ');
  const mayCount = words.length > 0 && !firstWord.includes('-') && !AFTER_NO_COUNT.test(words.join(' '));
  name = [mayCount ? countsInDigits(firstWord) : firstWord, ...words].join(' ');

  const [, lead = '', before, named] = name.match(/^(.* )??((?:\d*d)?\d[\dd+-]*)(?: ?[x×] | ?× ?| )(\p{L}.*)$/iu) ?? [];
  if (before && named && !BEFORE_NO_COUNT.test(lead) && !AFTER_NO_COUNT.test(named)) {
    name = named;
    counts.push(before);
    rest.push(lead);
  }
  const [, bare, after] = name.match(/^(.+?)(?: x| ?×) ?(\d+)$/i) ?? [];
  if (bare && after) {
    name = bare;
    counts.push(after);
  }
  if (/^[x×]? ?\d+$/i.test(clauses.at(-1) ?? '')) counts.push(clauses.pop() as string);
  const isKind = (clause = '') =>
    /^\p{Lu}[\p{L}' -]*$/u.test(clause) && clause.split(' ').length <= 3 && !findTableClass(clause);
  const [only = ''] = clauses.length === 1 ? clauses : [];
  if (ADJECTIVE.test(only) || (/^\p{Ll}+$/u.test(only) && !findTableClass(only))) name = `${clauses.pop()} ${name}`;
  while (isKind(clauses[0]) && naming.includes(`, ${clauses[0]}`)) name += `, ${clauses.shift()}`;
  counts.push(...(name.match(/\b\d*d\d+\b/i) ?? []));

  const rolled = counts.find((count) => rolls(count.toLowerCase()) || /\d[ +]+\d/.test(count));
  if (rolled)
    fail('bad-value', `The number of them is ${quote(rolled)}. Settle it first, and put that number in its place.`, {
      field: 'count',
    });
  if (!/\p{L}/u.test(name))
    fail('missing-value', 'Start the line with a name, as in "4 goblins: AC 6".', { field: 'name' });
  return {
    name: readLabel(name, 'name'),
    counts: counts.map((each) => Number(each.replace(/\D/g, ''))),
    isStarred,
    rest: [...rest, ...clauses],
  };
}

/** The name of one member. With no count, only a sure plural is changed, which spares "Silas" and "Hermes". */
export function memberName(name: string, count: number | undefined): string {
  const one = name.replace(/^[^,]+/, (head) =>
    (count === undefined ? /(?:[^aeiousp]s|[vi]es|men)$/i.test(head) : count > 1) ? singular(head) : head,
  );
  return (name === name.toUpperCase() ? one.toLowerCase() : one).replace(/[^ -]+/g, (word, at: number) =>
    at > 0 && /^(?:of|the|at|in|from|and|or|o')$/.test(word) ? word : capitalized(word),
  );
}

/** "8 Hobgoblins", "Hobgoblins (8)" or "Hobgoblin x8". "Guard (2)" is the second guard. */
export function countInName(name: string): [name: string, count: string] | undefined {
  const text = name.slice(0, 100);
  const [, figure, times, after] = text.match(/^(\d{1,3})( ?[x×])? (\p{L}.*)$/iu) ?? [];
  if (figure && after && (times || singular(after) !== after)) return [after, figure];
  const [, before, counted, bracketed] = text.match(/^(.+?) (?:\(?[x×] ?(\d{1,3})\)?|\((\d{1,3})\))$/i) ?? [];
  if (before && counted) return [before, counted];
  return before && bracketed && singular(before) !== before ? [before, bracketed] : undefined;
}
