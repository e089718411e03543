import { depthOf } from '../../base/brackets.ts';
import { at, fail } from '../../base/errors.ts';
import { counted, quote } from '../../base/text.ts';
import type { Routine } from '../../combat/attack-schema.ts';
import type { Reminder } from '../../conditions/schema.ts';
import { choicesIn } from '../attack/list.ts';
import { type AttackMention, refuseUnsettled, type Style } from '../attack/mention.ts';
import { namesRider } from '../attack/rider.ts';
import { isPowerName, limitAttacks, mentionWords, newReading, routinesFrom } from '../attack/routine.ts';
import { powerReminders } from '../attacks.ts';
import { countOf, paired } from './pairing.ts';
import { passOver, type Report } from './report.ts';
import { armed, isByWeapon, withBonusShared, withNaturalDamage } from './weapons.ts';

type Choices = readonly (readonly AttackMention[])[];

const MOST_ATTACKS = 50;
/** In "2 claws/1 bite or breath/1 tail", the breath stands in for the bite alone. */
const BREATH_WITHIN = / or (?:1 )?breath(?=\/)/i;
const REMARK =
  /([\d)])(?:,| and|(?= due| because)) (see (?:below|text)|\d*d\d+ (?:vs\.?|against|to) ships|(?:due to|because of) (?:(?! or )[a-z ])+)$/i;
/** DCC's "-1d" is a step down to a smaller die. */
const MISTYPED_DICE = /(?:^|[^\w+-])(\d+d[a-z]?|[^\W\d_h]d\d+|\d*d\d+[lo])(?![\w%])/;
/** "1 (3)" is one attack, or at times three. */
const OTHER_NUMBER = /^(\d) ?\((\d)\)$/;
const NOTHING = /^(?:none|nil|n\/a|0|-*)$/;

/** "2-8 (2d4)" says one thing twice, and "goat: gore" is one name. */
function choicesOf(value: string, style: Style): Choices {
  const text = value
    .toLowerCase()
    .replace(/["“”]/g, '″')
    .replace(/\p{Co}|^at[tk] |^by weapon: (?:each has )?| and \d+ (?:arrows|bolts|quarrels)(?= \()/gu, '')
    .replace(/(\()d (?=\d)|([a-z]{2})- (?!and |or )(?=[a-z]{2})/g, '$1$2')
    .replace(/(^|[ ,])(\d) ?@ ?(?=\d*d\d)/g, '$1$2 × ')
    .replace(/([a-z] [+-]) (?=\d+ (?:melee|missile|ranged))/g, '$1')
    .replace(/^(\d): (?=[a-z])/, '$1 ')
    .replace(/([a-z]) for (?=\d*[d-]\d[\d+-]*(?: damage|[,;]|$))/g, '$1 ')
    .replace(/\d+-\d+( \([a-z ]+\))? ?\((\d*d\d+(?:[+-]\d+)?)\)/g, '$2$1')
    .replace(/([a-z]): (?=[a-z]+ \()|([a-z]{3})(?=[+-]\d+(?:\/[a-z]| \(?\d*d\d))/g, '$1$2 ');
  if (text.split(/[([]/).length > 60) fail('over-limit', 'The attacks have too many brackets.');
  const [, mistyped] = text.match(MISTYPED_DICE) ?? [];
  if (mistyped) fail('bad-value', `${quote(mistyped)} is not dice. Write them like 1d6 or 1-6.`);
  const [, rolledBonus] = text.match(/[a-z] ((?:[+-]\d+)?\+(?:\d*d\d+|deed)(?:\+\d+)?) (?:melee|missile|ranged)/) ?? [];
  if (rolledBonus) fail('bad-value', `The attack bonus is ${quote(rolledBonus)}. Put one number in its place.`);
  const [, unsettled] = text.match(/(?:^|[/ ])(\d+-\d+) ?[x×] ?\d*d\d/) ?? [];
  if (unsettled) refuseUnsettled(unsettled);
  const choices = NOTHING.test(text) ? [] : choicesIn(text + ')'.repeat(Math.max(0, depthOf(text))), style);
  for (const choice of choices) limitAttacks(countOf(choice), MOST_ATTACKS);
  return choices;
}

const isPower = (choice: readonly AttackMention[]) => choice.every(({ name }) => isPowerName(name));

/** Paralysis that is printed once, after all the damage, goes with every attack. So does what is said of "all". */
function withSharedRider(mentions: readonly AttackMention[]): readonly AttackMention[] {
  const last = mentions.findLast(({ name }) => !isPowerName(name));
  const isShared =
    /\b(?:all|each)\b/.test(last?.effects ?? '') ||
    (/paraly/.test(last?.effects ?? '') && !/sting|tail/.test(last?.name ?? ''));
  if (!last || !isShared || !namesRider(last.effects)) return mentions;
  return mentions.map((mention) =>
    /\p{L}/u.test(mention.effects) || isPowerName(mention.name) ? mention : { ...mention, effects: last.effects },
  );
}

/** Each choice of damage takes the first choice of attacks that it fits. Undefined if the first fits none. */
function pairChoices(attacks: Choices, damages: Choices, report: Report): Choices | undefined {
  const unused = new Set(attacks);
  const choices: (readonly AttackMention[])[] = [];
  for (const [i, written] of damages.entries()) {
    const open = [...unused].filter((choice) => damages.length >= attacks.length || !isPower(choice));
    const isSpare = i > 0 && written.some(isByWeapon) && !open.some((choice) => !isPower(choice) && choice[0]?.name);
    const hits = isSpare ? [] : written.map((hit) => armed(hit, report));
    const fitting = (among: Choices, exactly: boolean) => among.find((choice) => paired(choice, hits, exactly));
    const named = isSpare
      ? undefined
      : (fitting(open, true) ??
        fitting(open, false) ??
        (i === 0 || hits[0]?.damage ? fitting(attacks, i > 0) : undefined));
    if (!named && i === 0) return undefined;
    if (named) choices.push(withSharedRider(paired(named, hits, false) as AttackMention[]));
    else passOver(report, `or ${written.map(mentionWords).join('/')}`);
    unused.delete(named ?? []);
  }
  // One figure of damage serves "1 bite or 1 claw" alike.
  const [only = [], second] = damages;
  const rest = [...unused].map(
    (choice) =>
      (!second && !isPower(choice) && only.length === 1 && only[0]?.damage && paired(choice, only, false)) || choice,
  );
  return [...choices, ...rest];
}

function bothFields(attacks: string, damage: string, style: Style, report: Report): Choices {
  const damages = choicesOf(damage, { ...style, field: 'damage' });
  const rates = damages[0]?.length === 1 ? attacks : '';
  const [written, times, rounds, later] = rates.match(/^(\d)\/(\d)\b(?! [a-z])| or (\d\/\d)(?= for | with )/i) ?? [];
  const rate = later ?? written;
  const each = Math.max(1, Math.floor(Number(times) / Number(rounds)) || 1);
  if (rate) report.read.push(`${rate} attacks, guessed to be ${each} a round`);
  const settled = rate ? attacks.replace(rate, String(each)) : attacks.replace(OTHER_NUMBER, '$1');
  if (OTHER_NUMBER.test(attacks)) passOver(report, `attacks ${attacks}`);
  const named = choicesOf(settled, { ...style, field: 'attacks' });
  const isIdle = ({ name, effects }: AttackMention) => !name && effects === 'special';
  if (damages.length === 0 && /\/\d*d\d+ ?\+ ?paraly/i.test(attacks)) return named.map(withSharedRider);
  if (damages.length === 0) {
    const isHarmless = (mention: AttackMention) => damage !== '' && !!mention.count && !isPowerName(mention.name);
    const said = (mention: AttackMention) =>
      isHarmless(mention) ? { ...mention, effects: `${mention.effects},no damage` } : mention;
    const choices = named.map((mentions) =>
      mentions.map((mention) => (isIdle(mention) ? { name: 'special', effects: '' } : said(mention))),
    );
    return damage === '' && style.hasBonuses !== true ? withNaturalDamage(choices, report) : choices;
  }
  const asEffect = (hit: AttackMention) =>
    hit.damage || isPowerName(hit.name) ? hit : { ...hit, name: '', effects: hit.name + hit.effects };
  if (named.length === 0)
    return damages.map((hits, i) =>
      withSharedRider(hits.map((hit) => (i > 0 && !hit.damage ? hit : asEffect(armed(hit, report))))),
    );
  const unsettled = attacks.match(/^(\d*d\d+|\d+ ?(?:-|to) ?\d+)/i)?.[0];
  if (unsettled) refuseUnsettled(unsettled);
  // Where attacks carry their own damage, any other belongs to some special power.
  if (named.flat().some((mention) => mention.damage)) {
    passOver(report, `damage ${damage}`);
    return named;
  }
  const [first = [], ...others] = damages;
  const multiplied = () => choicesOf(damage.replace(/ ?[x×] ?(?=\d+\b(?![d-]))/gi, '*'), { ...style, field: 'damage' });
  const asChoices = first.every(({ name }) => name) ? [...first.map((hit) => [hit]), ...others] : damages;
  // In "#AT 1 or 2 with bow; D 2-8 by sword, 1-6 by bow", the comma parts the choices.
  const isOneEach =
    named.length > 1 && asChoices.length === named.length && named[0]?.length === 1 && !named[0][0]?.name;
  const found =
    (isOneEach ? pairChoices(named, asChoices, report) : undefined) ??
    pairChoices(named, damages, report) ??
    pairChoices(named, multiplied(), report) ??
    pairChoices(named, asChoices, report);
  const total = counted(countOf(named[0] ?? []), 'attack');
  return (
    found ?? fail('bad-value', `The line gives ${total}, but its damage ${quote(damage)} does not fit that number.`)
  );
}

/** The routines that a stat line's fields for attacks and for damage give. Either may be empty. */
export function readStatAttacks(
  attacks: string,
  damage: string,
  style: Omit<Style, 'printed'>,
  report: Report,
): { routines: Routine[]; reminders: Reminder[] } {
  const reading = newReading(true);
  const hasBreath = BREATH_WITHIN.test(attacks);
  if (hasBreath) reading.powers.push('breath');
  const [named = '', hits = ''] = [attacks, damage].map((text) =>
    (hasBreath ? text.replace(BREATH_WITHIN, '') : text).replace(REMARK, '$1'),
  );
  passOver(report, (attacks.match(REMARK) ?? damage.match(REMARK))?.[2] ?? '');
  const routines = at({ field: 'attacks' }, () => {
    const choices = bothFields(named, withBonusShared(hits, report), { ...style, printed: true }, report);
    const isSpare = (mention: AttackMention, i: number) => i > 0 && mention.name.startsWith('by ');
    return routinesFrom(
      choices.map((mentions, i) => mentions.map((mention) => (isSpare(mention, i) ? mention : armed(mention, report)))),
      reading,
    );
  });
  report.read.push(...reading.ranges.map(({ range, dice }) => `damage ${range} as ${dice}`));
  for (const words of reading.passedOver) passOver(report, /^\d+ × $/.test(words) ? `${words}attack` : words);
  return { routines, reminders: powerReminders(reading) };
}
