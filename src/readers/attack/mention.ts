import { depthOf, partsBetween } from '../../base/brackets.ts';
import { fail } from '../../base/errors.ts';
import { singular } from '../../base/singular.ts';
import { quote } from '../../base/text.ts';
import { countsInDigits } from '../../base/time.ts';
import { NUMBERS, readNumber } from '../../base/values.ts';
import { rolls } from '../../dice/damage.ts';
import { findDamage } from './damage-span.ts';
import { namesRider } from './rider.ts';

/** One item of a list of attacks, such as "2 claws (1d3 + paralysis)", cut into its parts. */
export interface AttackMention {
  readonly count?: number | undefined;
  readonly name: string;
  /** As written. */
  readonly damage?: string | undefined;
  readonly thac0?: number | undefined;
  /** Whatever else it says. */
  readonly effects: string;
}

/** How a text is to be taken. What a referee types is refused where it is in doubt; what a book prints gets its usual sense. */
export interface Style {
  readonly printed: boolean;
  /** The THAC0 of an attack bonus of +0. */
  readonly base: number;
  /** Whether its game prints the attack bonus after the name, where others print a magic weapon's plus, if that is known. */
  readonly hasBonuses?: boolean | undefined;
  /** A stat line's field for attacks starts with how many there are, and its field for damage does not. */
  readonly field?: 'attacks' | 'damage';
}

export const EXAMPLE = 'Write it like "3 x 1d6 thac0 19", "1d4/1d4/2d8" or "bite (1d4 + poison) or bow (1d6)".';
export const refuseAttack = (cause: string): never => fail('bad-value', cause);
export const refuseUnsettled = (count: string): never =>
  refuseAttack(`The number of attacks is ${quote(count)}. Choose one number from it.`);

const TIMES = /^(\d+) ?[x×*] ?(?=.)/;
const COUNT =
  /^(\d+)(?: (?=[\p{L}\p{Co}])(?!d[\d%]|to \d|(?:hp|hit points?|points?|damage|plus|each)\b)| ?(?=\(.*d\d)| (?=\+\d [a-z ]+[(+]))/u;
const BARE_COUNT = /^(\d+)(?= ?\(|$| ?\+ ?[a-z]| plus | each)/;
const UNSETTLED = /^(\d*d\d+|\d+ ?(?:-|to) ?\d+)(?: ?[x×] ?(?=[a-z(])| (?=[a-z ]+(?:[+-]\d+ )?\(.*\d))/;
const TIMES_AFTER = / ?(?:\( ?[x×] ?(\d+)\)|[x×] ?(\d+)\b|\((\d+)\)(?=.*\dd\d))/g;
/** Of two, as in "+1 sword +5", the first is the weapon's own. */
const BONUS = /(^| )([+-]\d+)(?![a-z ]* [+-]\d+ )(?: to hit)?(?=$|[ (])|(\()([+-]\d+)(?: to hit)?(?:, ?|(?=\)))/;
const TO_HIT = /([+-]\d+) to hit|thac[0o] (-?\d+)/;
const NUMBER_WORDS = /\b(?:two|three|four|five|six|seven|eight|nine|ten|twice|thrice|half|double|per)\b(?!-)/;

/** Words that say what a hit does, and so are no part of its name. */
export const isEffect = (text: string): boolean =>
  namesRider(text) || /\b(?:drains?|disease|saves?|special|no damage|missile)\b/.test(text);

export const startsWithCount = (text: string): boolean => TIMES.test(text) || COUNT.test(text);

function takeCount(item: string, { printed, field }: Style): [count: number | undefined, body: string] {
  const text = printed ? item.replace(/^[a-z]{3,}(?= |$)/, countsInDigits) : item;
  const unsettled = field !== 'damage' && text.match(UNSETTLED)?.[1];
  if (unsettled) refuseUnsettled(unsettled);
  const [written = '', count] =
    text.match(TIMES) ??
    (field === 'damage' ? null : text.match(COUNT)) ??
    (field === 'attacks' ? text.match(BARE_COUNT) : null) ??
    [];
  const body = text.slice(written.length).trim();
  // Inside an attack's brackets, "× 10" multiplies its damage.
  const after = [...body.matchAll(TIMES_AFTER)].find(
    ({ index }) => depthOf(body.slice(0, index)) === 0 && !/^[a-z][x×]/.test(body.slice(index - 1)),
  );
  const times = after?.slice(1).find(Boolean);
  if (!after || !times || (printed && count)) return [count ? Number(count) : undefined, body];
  const rest = body.slice(0, after.index) + body.slice(after.index + after[0].length);
  if (!printed && (count || !/\p{L}{2}/u.test(rest)))
    refuseAttack(
      `"x ${times}" could count attacks or multiply damage. Write "${times} x ${rest}" or "${rest}*${times}".`,
    );
  return [Number(times), rest.trim()];
}

/** "club +6" has an attack bonus, and "sword +1 (1d8+1)" is a magic sword. */
function takeBonus(body: string, style: Style): [thac0: number | undefined, rest: string] {
  const fromBonus = (bonus: string) => readNumber(style.base - readNumber(bonus, NUMBERS.bonus), NUMBERS.thac0);
  const [said, toHit, thac0] = body.match(TO_HIT) ?? [];
  // Where a table gives the THAC0, "+2 to hit" is on top of that, and stays a reminder.
  if (toHit && style.hasBonuses === false) return [undefined, body];
  if (said)
    return [toHit ? fromBonus(toHit) : readNumber(thac0, NUMBERS.thac0), body.replace(said, '').replace('(, ', '(')];
  const found = style.field === 'damage' ? null : body.match(BONUS);
  if (!found) return [undefined, body];
  const [written, space, loose, bracket, inside] = found;
  const before = body.slice(0, found.index) + (space ?? bracket);
  if (/(?:^|[^+])\d|\bby weapon/.test(before) || depthOf(before) > (inside ? 1 : 0)) return [undefined, body];
  const rest = before + body.slice(found.index).slice(written.length);
  if (inside && namesRider(before)) return [undefined, body];
  const looksMagic =
    (!before && !style.printed) ||
    findDamage(rest)
      ?.damage.replace(/[ )]/g, '')
      .endsWith(loose ?? '');
  const isMagic = !(style.hasBonuses ?? !looksMagic);
  return loose && isMagic ? [undefined, body] : [fromBonus((loose ?? inside) as string), rest];
}

function checkTyped(item: string, count: number | undefined, damage: string, name: string, loose: string): void {
  const word = `${name} ${loose}`.match(NUMBER_WORDS)?.[0];
  if (word) refuseAttack(`say ${quote(word)} in figures. ${EXAMPLE}`);
  if (count && partsBetween(damage, /\+/g).filter(rolls).length > 1 && !item.includes(`(${damage}`))
    refuseAttack(
      'the dice after "+" could be more damage or another attack. Write "2 x (1d4+1d8)" or "2 x 1d4 + 1 x 1d8".',
    );
  const odd = [name.replace(/[+-]\d+|\d+-(?=\p{L})/gu, ''), loose].find((text) =>
    /[^\p{L}\p{Co}\p{M}'’ -]/u.test(text),
  );
  if (odd) refuseAttack(`I did not expect ${quote(odd.trim())}. ${EXAMPLE}`);
}

export function cutMention(item: string, style: Style): AttackMention {
  const [count, counted] = takeCount(item, style);
  // Where every attack has a bonus, "1d4 lightning bolt" is a number of powers.
  if (style.hasBonuses && style.field === 'attacks' && /^\d*d\d+ [a-z ]+$/.test(item))
    return { name: item, effects: '' };
  const [thac0, body] = takeBonus(counted, style);
  // Bare dice are the commonest, and the patterns for words take milliseconds to compile.
  if (/^\d*d\d+(?:[+-]\d+)?$/.test(body)) return { count, name: '', damage: body, thac0, effects: '' };
  const found = findDamage(body);
  // Among a stat line's attacks, the 19 of "swallow on 19" is no damage.
  const isInside = depthOf(found?.before ?? '') > 0 || (/\p{L}/u.test(found?.before ?? '') && found?.damage[0] === '(');
  const isStray = style.field === 'attacks' && !rolls(found?.damage ?? '') && !isInside;
  const { before = body, damage, after = '' } = (!isStray && found) || {};
  const [lead = ''] = before.split(/[(,:]|\+ ?(?=[\p{L}\p{Co}])|\bplus\b|\b(?:with|per)\b|\bat (?=[+-])/u, 1);
  // With nothing before it, a word after the damage is the name, as in "1d6 bite".
  const [loose = ''] = depthOf(before) > 0 ? [] : after.split(/[(,]|\+ ?(?=.)|\b(?:plus|and|with|or|saves?)\b/, 1);
  const isNamedAfter =
    !lead.trim() &&
    /^[\p{L}' -]+$/u.test(loose) &&
    !isEffect(loose) &&
    !(style.printed && /^ ?(?:fire|cold|acid|heat) ?$/.test(loose) && /\+ ?\d*d\d/.test(damage ?? '')) &&
    !/\b(?:each|ea|all|damage|dmg|hp|points?|pts?|per|round)\b/.test(loose);
  const called = (isNamedAfter ? loose : lead).replace(/\s+/g, ' ').trim();
  const name = style.printed && (damage || count) ? called.replace(/^(?:by|for) (?!weapon|spell)/, '') : called;
  if (!style.printed && damage) checkTyped(item, count, damage, name, loose);
  const effects = `${before.slice(lead.length)},${isNamedAfter ? after.slice(loose.length) : after}`;
  // "Paralysis" alone is what the attack does, and has no name.
  if (!damage && isEffect(name) && !/\p{L}/u.test(effects) && (style.field !== 'attacks' || !name.includes(' ')))
    return { count, name: '', thac0, effects: name };
  const isPlural = (count ?? 1) > 1 && !TIMES.test(item);
  // "2 claws (1d4 x2)" gives their number twice.
  const each = style.printed && isPlural ? damage?.replace(new RegExp(` ?×${count}(?=\\)?$)`), '') : damage;
  return { count, name: isPlural ? singular(name) : name, damage: each, thac0, effects };
}
