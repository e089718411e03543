import { BOTH_FIGURES } from '../../base/armour.ts';
import { fail } from '../../base/errors.ts';
import type { Saves } from '../../base/game.ts';
import { savesByHitDice, thac0ByHitDice } from '../../base/published.ts';
import { counted, grouped, quote } from '../../base/text.ts';
import { NUMBERS } from '../../base/values.ts';
import type { Routine } from '../../combat/attack-schema.ts';
import { starsOn } from '../../combat/hit-dice.ts';
import type { Reminder } from '../../conditions/schema.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import { formatRoutines } from '../attack/format.ts';
import { asMadeBy } from '../attack/rider.ts';
import { remindersIn } from '../reminders.ts';
import type { SpellCopies } from '../spell-list/list.ts';
import { readStatAttacks } from './attacks.ts';
import { splitStatLine } from './fields.ts';
import { type Game, gameOf } from './game.ts';
import { memberName, readHeading } from './heading.ts';
import type { Label } from './labels.ts';
import { asChoices, listedWeapons, looseAttack, looseWeapon } from './loose-attack.ts';
import { takeSaves, takeStrength, takeThac0 } from './numbers.ts';
import { passOver, type Report, Unread, worded } from './report.ts';
import { saysUndead, withRidersOf } from './specials.ts';
import { guessCaster, readStatSpells, takeSpells } from './spells.ts';
import * as values from './values.ts';

/** What the tables settle is left out, so that it follows an edited level. */
export interface StatLine extends Report {
  /** That of one member. */
  readonly name: string;
  readonly count: number;
  /** Given where the line has them in place of Hit Dice, or has spells. */
  readonly class?: string;
  readonly level?: number;
  /** Descending. */
  readonly ac?: number;
  /** The dice for one member's hit points. A total under 1 counts as 1. */
  readonly hitDice?: string;
  /** Asterisks on the Hit Dice. */
  readonly stars: number;
  /** One figure for each member. */
  readonly hp?: readonly number[];
  readonly attacks: Routine;
  readonly otherAttacks: readonly Routine[];
  /** For the attacks that have none. */
  readonly thac0?: number;
  readonly saves: Partial<Saves>;
  readonly morale?: number;
  readonly undead?: true;
  /** All that was passed over. */
  readonly notes: string;
  readonly reminders: readonly Reminder[];
  readonly scores: { readonly [Score in (typeof SCORES)[number]]?: number };
  /** What each member has memorized, and has cast of that. */
  readonly memory?: { readonly spells: readonly SpellCopies[]; readonly spent: readonly SpellCopies[] };
}

export const LONGEST_LINE = 5000;
const SCORES = ['int', 'wis', 'con'] as const;
const STARRED: Reminder = { text: 'only silver or magic may harm it', on: ['attacked'] };

function readCount(counts: readonly (number | undefined)[]): number | undefined {
  const [count, other] = new Set(counts.filter((each) => each !== undefined));
  const where = { field: 'count' };
  if (other !== undefined)
    fail('bad-value', `The line gives the number of them twice, as ${count} and ${other}.`, where);
  if (count === 0) fail('bad-value', 'A group needs at least 1 member.', where);
  return count;
}

function fieldsOf(text: string): ReturnType<typeof splitStatLine> {
  if (typeof text !== 'string') fail('bad-value', `Give a stat line as text, not ${quote(text)}.`);
  if (text.length > LONGEST_LINE)
    fail('over-limit', `A stat line can be at most ${grouped(LONGEST_LINE)} characters. Paste one monster's.`);
  const { heading, fields } = splitStatLine(text);
  const times = (kind: Label) => fields.filter((field) => field.kind === kind && /^-?[\d½]/.test(field.value)).length;
  if (times('ac') > 1 && Math.max(times('hitDice'), times('hp')) > 1)
    fail('bad-value', 'This holds more than one stat line. Paste them one at a time, or prepare them as an encounter.');
  const hasColumns = (kind: Label) =>
    fields.some((field, i) => fields[i - 1]?.kind === kind && !field.kind && /^-?\d[\d +*-]*$/.test(field.value));
  if (hasColumns('ac') && hasColumns('hitDice'))
    fail('bad-value', 'This table has a column for each of several monsters. Paste the figures of one.');
  if (!fields.some(({ kind }) => ['ac', 'hitDice', 'hp', 'attacks', 'damage'].includes(kind ?? '')))
    fail('bad-value', `${quote(text)} is not a stat line. One looks like "4 goblins: AC 6, HD 1-1, D 1d6".`);
  if (fields.some(({ kind, value }) => kind === 'attacks' && /[ (]\d+\+[):]/.test(value)))
    fail('bad-value', 'This has attack throws, so its armour class may count up from 0. Type its numbers instead.');
  if (/\bflat-\s?footed \d/i.test(text))
    fail('bad-value', 'This is a block of the third edition or later, with other kinds of numbers. Type them instead.');
  const [cut] = text.match(/\b[a-z]+ \d+-(?=\s*$)/i) ?? [];
  if (cut) fail('bad-value', `The line stops short, at ${quote(cut)}. Paste the rest of it.`);
  const named = fields.find(({ kind }) => kind === 'name');
  return { heading: named ? `${heading}: ${named.value}` : heading, fields: fields.filter((field) => field !== named) };
}

/** A figure that a scan has spoilt, as in "THAC0 IS" or "HS2+1". */
const SPOILT = /^(?:AC|HD|THAC[0O])[ :]+(?=\d*[IlOSB])[\dIlOSB]{1,2}$|^H[SO0] ?\d[\d+*-]*$/;
const WEAPONS = /^weapons?\b.*\(\d*[d-]\d/i;
const LOST = {
  ac: /\bAC[A-Z]?[ :]*-?\d[\w-]*/,
  strength: /\b(?:HD|hp)[ :]*[1-9][\w+-]*|^HP$/,
  hp: /\b(?:hp|hit points)(?: \([^()]*\))?: ?\d[\d/, ]*/i,
};

/** A number that a fight needs must not end up among the notes, as it may after a stray bracket. */
function refuseUnread({ passedOver }: Report, found: Readonly<Record<keyof typeof LOST, unknown>>): void {
  const missing = (['ac', 'strength', 'hp'] as const)
    .filter((kind) => found[kind] === undefined)
    .map((kind) => LOST[kind]);
  for (const pattern of [SPOILT, ...missing]) {
    const lost = passedOver.map((note) => note.match(pattern)?.[0]).find(Boolean);
    if (lost) fail('bad-value', `${quote(lost)} cannot be read. Check it, and the brackets around it.`);
  }
}

function takeArmour(unread: Unread, game: Game, report: Report): number | undefined {
  const { ac, ascending, worn } = unread.take('ac', values.armourClass(game)) ?? {};
  const kind = game.direction ? 'which is ascending' : 'taken as ascending';
  const how =
    ascending === undefined ? worn : `${ascending}, ${kind}${game.base === BOTH_FIGURES ? '' : ' as in Basic Fantasy'}`;
  report.read.push(ac === undefined ? 'no armour class' : `AC ${ac}${how ? `, from ${how}` : ''}`);
  return ac;
}

function takeAttacks(unread: Unread, game: Game, heads: number | undefined, report: Report) {
  const [attacks, carried = ''] = unread.take('attacks', values.everything)?.split(/, (?=weapons?: .*\dd\d)/i) ?? [];
  if (carried) unread.putBack(carried);
  const isNumber = carried !== '' || /^\d*(?: or \d+)?$/i.test(attacks ?? '');
  const damage =
    unread.take('damage', values.everything) ??
    (isNumber ? (unread.take(undefined, listedWeapons) ?? unread.take('prose', listedWeapons)) : undefined);
  const isBare = !damage && /^\d*$/.test(attacks ?? '');
  const loose = isBare ? unread.takeAll(undefined, looseAttack) : [];
  if (isBare && loose.length === 0) loose.push(...[unread.take(undefined, looseWeapon) ?? []].flat());
  if (loose.length > 0) report.read.push(`${loose.join(', ')}, guessed to be its attacks`);
  const [named, bare] =
    attacks || /^\d*[d-]\d|^\d$|^(?:\d+ ?[x×] ?)?[a-z ]+$/i.test(loose[0] ?? '')
      ? ['', loose.join(', ')]
      : [asChoices(loose.join(', ')), ''];
  let left = game.actions ?? Infinity;
  const listed = attacks?.replace(/\), (?:or )?(?=[^()]*[+-]\d)/gi, (comma) => (--left > 0 ? comma : ') or '));
  const [made, hits] = [listed ?? named, damage ?? bare];
  const isPerHead = heads && /^(?:1 per head;|1?;\S+ per head$)/i.test(`${made};${hits}`);
  if (isPerHead) report.read.push(`${counted(heads, 'head')}, guessed from the Hit Dice`);
  return readStatAttacks(isPerHead ? String(heads) : made, hits, game, report);
}

/** Reads a monster or a group as an adventure prints it. Its spells are those of `givenClass`, if there is one. */
export function parseStatLine(text: string, rules: RuleSet, givenClass?: string): StatLine {
  const { edition } = rules.options;
  const line = fieldsOf(text);
  const heading = readHeading(line.heading);
  const game = gameOf(line.fields);
  const { list, others } = takeSpells(line.fields, rules);
  const unread = new Unread(heading.rest, others);
  const report: Report = { read: [], passedOver: [] };
  const ac = takeArmour(unread, game, report);
  const stated = readCount([...heading.counts, unread.take('count', values.whole)]);
  const strength = takeStrength(unread, heading, stated, list !== undefined);
  const { hitDice, who } = strength;

  const count = stated ?? strength.hp?.length ?? 1;
  if (count > NUMBERS.count.max)
    fail('over-limit', `A group can have at most ${NUMBERS.count.max} members.`, { field: 'count' });
  // One with a class and a level is a person, as Lars is.
  const name = memberName(heading.name, count > 1 || who?.level ? count : stated);
  const why = stated ? '' : count > 1 ? ', one for each figure of hit points' : ', as no number is given';
  report.read.unshift(`${count} × ${name}${why}`);
  if (hitDice) report.read.push(`Hit Dice ${hitDice.written} as ${hitDice.dice}`);
  if (who) report.read.push(worded(who));
  const hp = strength.hp && values.hitPointsFor(strength.hp, count, name);
  if (strength.hp) report.read.push(`${strength.hp.join(', ')} hp${strength.hp.length < count ? ' each' : ''}`);
  else if (!hitDice && !who) report.read.push('no hit points');

  const made = takeAttacks(unread, game, hitDice?.count, report);
  const isNeeded = made.routines.flat().some((attack) => attack.thac0 === null);
  let thac0 = takeThac0(unread, strength, game, edition, isNeeded, report);
  let { saves, savesAs } = takeSaves(unread, strength, edition, report);
  const classed = who?.level ? who : list ? guessCaster(list, rules, savesAs, hitDice, report) : undefined;
  // A monster that casts still fights by its Hit Dice.
  if (classed && classed !== who && hitDice) {
    thac0 ??= thac0ByHitDice(edition, hitDice);
    saves = { ...savesByHitDice(edition, hitDice), ...saves };
  }
  const casting = rules.findClass(givenClass ?? classed?.class);
  const memory = list && casting && readStatSpells(list, rules.of(casting), report);
  if (list && !casting) passOver(report, `spells, which a ${givenClass ?? classed?.class} cannot cast: ${list}`);
  const [morale, ...scores] = (['morale', ...SCORES] as const).map((kind) => {
    const value = unread.take(kind, kind === 'morale' ? values.morale : values.score);
    if (value !== undefined) report.read.push(`${kind === 'morale' ? kind : NUMBERS[kind].label} ${value}`);
    return value;
  });
  unread.passOver(report);
  refuseUnread(report, { ac, hp, strength: hp ?? hitDice ?? who });

  const { routines, used } = withRidersOf(report.passedOver, made.routines, report);
  const [attacks = [], ...otherAttacks] = routines.map((routine) => asMadeBy(name, routine));
  const weapons = attacks.length > 0 ? undefined : report.passedOver.find((note) => WEAPONS.test(note));
  if (weapons)
    fail('bad-value', `${quote(weapons)} cannot be read. Write its attacks like "Att sword (1d8) or bow (1d6)".`);
  const routineWords = formatRoutines([attacks, ...otherAttacks]);
  report.read.push(attacks.length > 0 ? `${counted(attacks.length, 'attack')}: ${routineWords}` : 'no attack');
  if (made.reminders.length > 0) report.read.push(`not counted: ${made.reminders.map(({ text }) => text).join(', ')}`);
  const undead = saysUndead([name, ...report.passedOver]);
  if (undead) report.read.push('undead');
  const noted = remindersIn(report.passedOver.filter((note) => !used.has(note)));
  const reminders = [...made.reminders, ...(heading.isStarred || /[†‡]/.test(text) ? [STARRED] : []), ...noted];
  return {
    name,
    count,
    ...(classed ?? (who && { class: who.class })),
    ...(ac !== undefined && { ac }),
    ...(hitDice && { hitDice: hitDice.dice }),
    stars: starsOn(hitDice?.written ?? ''),
    ...(hp && { hp }),
    attacks,
    otherAttacks,
    ...(thac0 !== undefined && { thac0 }),
    saves,
    ...(morale !== undefined && { morale }),
    ...(undead && { undead }),
    notes: report.passedOver.join('; '),
    reminders,
    scores: Object.fromEntries(SCORES.flatMap((score, i) => (scores[i] === undefined ? [] : [[score, scores[i]]]))),
    ...(memory && { memory }),
    ...report,
  };
}
