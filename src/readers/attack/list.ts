import { depthOf, partsBetween, unwrapped } from '../../base/brackets.ts';
import { orError } from '../../base/errors.ts';
import { NUMBERS, readNumber } from '../../base/values.ts';
import { partsAtSlashes, rolls } from '../../dice/damage.ts';
import {
  type AttackMention,
  cutMention,
  EXAMPLE,
  isEffect,
  refuseAttack,
  type Style,
  startsWithCount,
} from './mention.ts';

// Cuts a text into choices, and each choice into its attacks.

/** Stands between two choices. */
const OR = 'or';
type Piece = AttackMention | typeof OR;

const TO_HIT = String.raw`(?:\b(thac[0o])|\battack bonus|\bbonus|\bab)(?![a-z])[ :=]*([+-]?[\d.]*)|([+-]\d+) to hit(?! \(| \d*d\d)`;
const IN_BRACKETS = new RegExp(String.raw`\((${TO_HIT})\)`, 'g');
const EACH_TO_HIT = new RegExp(TO_HIT, 'g');
/** The "or" of "save or die" is no choice. */
const NO_CHOICE = /\b(?:(?:sav(?:e|es|ing throw)|dc \d+)\b[^,;()]{0,30}|melee) or $/;

/** Square brackets as round ones, and the ways of writing a THAC0 as one. */
const plain = (text: string) =>
  text
    .replace(/(thac[0o][ :=]*-?\d+) ?\[[+-]?\d+\]/g, '$1')
    .replaceAll('[', '(')
    .replaceAll(']', ')')
    .replace(/\/ ?(?=(?:round|rd|rnd|turn|day|pack|hit)\b)/g, ' per ')
    .replace(/(\d) plus (?=\d*d\d)/g, '$1 + ')
    .replace(/([a-z] [+-]\d+ to hit), (?=\d*d\d)/g, '$1 ')
    .replace(IN_BRACKETS, ' $1 ')
    .replace(/; ?(thac[0o][^a-z;]*)(?=;|$)/g, ', $1')
    .replace(/^(\d) or (\d) \(([^()]+) or ([^()]+)\)$/, '$1 ($3) or $2 ($4)')
    // "2 or 4 × weapon" is a choice of two routines.
    .replace(/(^|, )(\d+) or (\d+)( ?[x×] ?[^,;()]+\([^()]*\))/g, '$1$2$4 or $3$4');

/** A plus parts two attacks before a count, or between names that each have their damage in brackets. */
function partsAtPluses(text: string, { field }: Style): string[] {
  const parts: string[] = [];
  let from = 0;
  for (const { index } of text.matchAll(/\+/g)) {
    const [last, next] = [text.slice(from, index), partsBetween(text.slice(index + 1), /\+(?= |\d+ ?[x×])/g)[0] ?? ''];
    const isCounted = startsWithCount(next) && !/^\d+ ?\*/.test(next) && (rolls(next) || next.includes('('));
    // In "club +6 (2d6)" and "+1 sword (1d8)", the figure is a bonus.
    const isBonus = /\d/.test(text.charAt(index + 1)) && !/^\d+ ?[x×]/.test(next) && !/[\d)]$/.test(last);
    const isNamed = /\) ?$/.test(last) && /^\p{L}[^\d(]*\((?!save|[+-])/u.test(next);
    if (depthOf(last) !== 0 || !last.trim() || isBonus || !((isCounted && field !== 'damage') || isNamed)) continue;
    parts.push(last.trim());
    from = index + 1;
  }
  return [...parts, text.slice(from).trim()];
}

/** In a stat line, a slash that could be read either way parts two attacks. */
function atSlashes(part: string, style: Style): string[] {
  if (style.field === 'attacks' && !rolls(part)) return partsBetween(part, /\//g, /[a-z] \d+\/$/);
  const parts = style.printed ? orError(() => partsAtSlashes(part)) : partsAtSlashes(part);
  const items = Array.isArray(parts) ? parts : partsBetween(part, /\//g);
  if (!style.printed && items.length > 1 && startsWithCount(part) && !items.every(startsWithCount))
    refuseAttack('the count could be of the first attack or of them all. Write "2 x 1d4, 1d8" or "2 x (1d4/1d8)".');
  return items;
}

/** "claw/claw/bite (1d4/1d4/2d8)" as "claw (1d4)/claw (1d4)/bite (2d8)". */
function zipped(part: string, { printed }: Style): string {
  if (!part.includes('/')) return part;
  const [, names = '', inBrackets, dice = inBrackets ?? ''] =
    part.match(/^((?:\d+ )?\p{L}[^(]*?)(?: ?(\(.*\/.*\))| (\d*[d-]\d.*\/.*))$/u) ?? [];
  if (!/^[\p{L}\d/ '+-]+$/u.test(names) || /^\d+ x$/.test(names) || rolls(names) || !/\/ ?(?:\d*d|\d+-)\d/.test(dice))
    return part;
  const hits = partsBetween(unwrapped(dice), /\//g);
  const each = partsBetween(names, /\//g).flatMap((name) => {
    const [bonus = ''] = name.match(/ [+-]\d+$/) ?? [];
    const { count = 1, name: one } = cutMention(name.replace(bonus, ''), { printed, base: 0, field: 'attacks' });
    return Array<string>(Math.min(count, hits.length + 1)).fill(one + bonus);
  });
  if (each.length === hits.length) return hits.map((hit, i) => `${each[i]} (${hit})`).join('/');
  return each.length === 1 ? hits.map((hit) => `${names} (${hit})`).join('/') : part;
}

function itemsOf(text: string, style: Style): string[] {
  const items: string[] = [];
  for (const part of partsBetween(text, /[,&]| and /g).filter(Boolean)) {
    const isAside =
      style.field === 'damage'
        ? !/^\(?d?\d|^[a-z ]+\(?\d*[d-]\d/.test(part) || /^[\dd]+ ?(?:[csegp]p|per day)\b/.test(part)
        : !/\(|^\d/.test(part) && !rolls(part) && isEffect(part);
    if (items.length > 0 && (isAside || /^(?:all|saves?|dc)\b/.test(part))) items.push(`${items.pop()}, ${part}`);
    else items.push(...partsAtPluses(part, style).flatMap((each) => atSlashes(zipped(each, style), style)));
  }
  return items.filter(Boolean);
}

/** Brackets may hold a whole routine: "3 x (1d4/2d8)" is it three times, and a stat line's "3 (2 claws, bite)" adds it up. */
function mentionsOf(item: string, style: Style): AttackMention[] {
  const [, count, times, brackets = ''] = item.match(/^(?:(\d+) ?([x×*] ?)?)?(\(.*\))$/) ?? [];
  const inside = unwrapped(brackets);
  const isNames =
    style.field === 'attacks' && !times && !/^[+-]|^[\d+-]*d?[\d+-]+(?!\d| [a-z]| ?[x×] ?[a-z]{2})/.test(inside);
  if (inside === brackets) return [cutMention(item, style)];
  const items = itemsOf(inside, isNames ? style : { ...style, field: style.field && 'damage' });
  const isList = items.length > 1 && items.every((each) => rolls(each) || /^\d+$|\(/.test(each));
  if (!isNames && !isList) return [cutMention(item, style)];
  const mentions = items.flatMap((each) =>
    mentionsOf(each, isNames ? style : { ...style, field: style.field && 'damage' }),
  );
  const total = mentions.reduce((all, mention) => all + (mention.count ?? 1), 0);
  if (!count || (style.printed && total === Number(count))) return mentions;
  if (!style.printed || times || mentions.length === 1)
    return mentions.map((mention) => ({ ...mention, count: (mention.count ?? 1) * Number(count) }));
  if (mentions.some(({ damage }) => damage)) refuseAttack(`The attacks in "${item}" do not add up.`);
  return [
    { count: Number(count), name: '', effects: '' },
    { count: 0, name: inside, effects: '' },
  ];
}

const piecesOf = (text: string, style: Style): Piece[] =>
  partsBetween(text, /(?:^|,? )or /g, NO_CHOICE).flatMap((choice, i): Piece[] => [
    ...(i > 0 ? ([OR] as const) : []),
    ...itemsOf(choice, style).flatMap((item) => mentionsOf(item, style)),
  ]);

/** A THAC0 serves the attacks before it, back to the last THAC0 or semicolon. With none there, it serves those after. */
function groupOf(text: string, style: Style): Piece[] {
  const pieces: Piece[] = [];
  let leading: number | undefined;
  let from = 0;
  const take = (to: number, thac0: number | undefined) => {
    const isWhole = from === 0 && to === text.length;
    const found = piecesOf(isWhole ? text : text.slice(from, to).replace(/^[ ,:.+/]+|[ ,.]+$/g, ''), style);
    pieces.push(...found.map((piece) => (piece === OR ? piece : { ...piece, thac0: piece.thac0 ?? thac0 })));
    return found.length > 0;
  };
  for (const { index, 0: whole, 1: isThac0, 2: number, 3: toHit } of text.matchAll(EACH_TO_HIT)) {
    if (
      depthOf(text.slice(0, index)) !== 0 ||
      (style.printed && number === '') ||
      (toHit && style.hasBonuses === false)
    )
      continue;
    const thac0 = readNumber(isThac0 ? number : style.base - readNumber(number ?? toHit, NUMBERS.bonus), NUMBERS.thac0);
    if (!take(index, leading ?? thac0) || leading !== undefined) leading = thac0;
    from = index + whole.length;
  }
  if (!take(text.length, leading) && leading !== undefined)
    refuseAttack(`a THAC0 has no attack to go with. ${EXAMPLE}`);
  return pieces;
}

/** `text` is in lower case, with plain dashes and single spaces. */
export function choicesIn(text: string, style: Style): AttackMention[][] {
  const choices: AttackMention[][] = [[]];
  for (const piece of partsBetween(plain(text), /;/g).flatMap((group) => groupOf(group, style))) {
    if (piece === OR) choices.push([]);
    else choices.at(-1)?.push(piece);
  }
  return choices.filter((choice) => choice.length > 0);
}
