import { fail } from '../../base/errors.ts';
import type { Edition, Saves } from '../../base/game.ts';
import { type ClassLevel, findTableClass, savesByClass, thac0ByClass, thac0ByHitDice } from '../../base/published.ts';
import { quote, signed } from '../../base/text.ts';
import { NUMBERS, readNumber } from '../../base/values.ts';
import { USUAL_THAC0 } from '../../combat/attack-schema.ts';
import { type HitDice, readHitDice } from '../../combat/hit-dice.ts';
import { classIn, levelFor, plainClassIn } from '../classes.ts';
import { trimmed } from './fields.ts';
import type { Game } from './game.ts';
import type { Heading } from './heading.ts';
import { passOver, type Report, type Unread, worded } from './report.ts';
import * as values from './values.ts';

// How tough a line's monster is, and the numbers that follow from that.

export interface Strength {
  readonly hitDice: (HitDice & { readonly written: string }) | undefined;
  readonly hp: readonly number[] | undefined;
  readonly who: ClassLevel | undefined;
}

/** A class and level count only as a whole piece, as in "AC 2, F3, hp 18". */
const onlyClassLevel: values.Reader<ClassLevel> = (text, field) => {
  // "D -1" and "C 2" among the scores are no dwarf and cleric.
  const found =
    /^[a-z] ?-/i.test(text) || (field?.follows && /^[cd][ :]/i.test(text)) ? undefined : values.classLevel(text);
  return found?.rest === '' ? found : undefined;
};

/** As in "Warrior (F2)", "Veterans (F1s)" or "Level 2 Fighter (Warrior)". */
const titledClassLevel: values.Reader<ClassLevel> = (text) => {
  const [, outside = '', inside = ''] = text.match(/^([a-z\d ]+) \(([a-z\d ]+)\)$/i) ?? [];
  const [title, code] = /\d/.test(outside) ? [inside, outside] : [outside, inside.replace(/(\d)s$/i, '$1')];
  const found = /\bsaves?\b|\d/i.test(title) ? undefined : onlyClassLevel(code);
  return found && { ...found, rest: title };
};

const onlyClass: values.Reader<string> = (text) => {
  const value = text.length > 2 ? findTableClass(text) : undefined;
  return value && value !== 'normal-man' ? { value, rest: '' } : undefined;
};

/** Classes of later games, under the table that is nearest. */
const FIGHTS_AS = {
  fighter: /\b(?:pal|paladin|rgr|rng|ranger|bbn|barbarian|knight)(?![a-z])/i,
  thief: /\b(?:mnk|monk|asn|assassin)(?![a-z])/i,
};

/** "Human Fighter 4", "MU4/F3" or "Pal4", much as a roster's class is read. */
const anyClassLevel: values.Reader<ClassLevel> = (text) => {
  if (!/^(?:\d+(?:st|nd|rd|th)[ -]level )?(?:[\p{L}-]+ ){0,2}[\p{L}-]+ ?\d*(?:\/[\p{L}-]+ ?\d+){0,2}$/iu.test(text))
    return undefined;
  const [caster, plain] = [classIn(text), plainClassIn(text)];
  const kin = Object.entries(FIGHTS_AS).find(([, words]) => words.test(text))?.[0];
  const calling = /^\d/.test(text) ? plain.label.replace(/.* /, '') : plain.label;
  const name = caster?.class ?? findTableClass(plain.label) ?? findTableClass(calling) ?? kin;
  const level = Math.max(
    ...levelFor(caster, plain.level ?? '0')
      .split('/')
      .map(Number),
  );
  return name && level > 0 && Number.isFinite(level) ? { value: { class: name, level }, rest: text } : undefined;
};

export function takeStrength(
  unread: Unread,
  heading: Heading,
  count: number | undefined,
  hasSpells: boolean,
): Strength {
  const printed = unread.take('hitDice', values.hitDice) ?? unread.take(undefined, values.looseHitDice);
  const hpDice = unread.take('hp', values.hitPointDice);
  const [levels] = unread.left('level')?.value.match(/^\d+ ?[/-] ?\d\S*/) ?? [];
  if (levels)
    fail('bad-value', `${quote(levels)} is a range of levels. Choose one number from it.`, { field: 'level' });
  const level = unread.take('level', values.whole) ?? unread.take(undefined, values.looseLevel);
  const perDie =
    printed && (unread.take('hp', values.hitPointsPerDie) ?? unread.take(undefined, values.hitPointsPerDie));
  const hp =
    (printed && perDie ? [readNumber(perDie * printed.count, NUMBERS.maxHp)] : undefined) ??
    unread.take('hp', values.hitPoints(count)) ??
    hpDice?.hp ??
    unread.take('hitDice', values.looseHitPoints) ??
    unread.take(undefined, values.looseHitPoints);
  // "HD 1, HP 1d4" has a smaller die than is usual.
  const dice = printed && hpDice ? { ...printed, dice: hpDice.dice.dice } : (printed ?? hpDice?.dice);
  if (printed && dice && Number.parseInt(dice.dice, 10) !== Number.parseInt(printed.dice, 10))
    fail('bad-value', `The line gives ${printed.written} Hit Dice, but ${dice.dice} hit points. Keep one of the two.`);
  const unsure = hp || hpDice ? undefined : unread.left('hp');
  if (unsure)
    fail('bad-value', `The hit points ${quote(unsure.value)} cannot be read. Give one figure, or one each.`, {
      field: 'hp',
    });
  // Beside Hit Dice, a class is most often only what a monster saves as.
  const isClassed = !printed || hasSpells || heading.rest.some((aside) => onlyClassLevel(trimmed(aside)));
  const named = level && isClassed ? (unread.take('class', onlyClass) ?? unread.take(undefined, onlyClass)) : undefined;
  const who = named
    ? { class: named, level: level as number }
    : isClassed
      ? (unread.take('class', values.classLevel) ??
        unread.take('hitDice', values.classLevel) ??
        unread.take(undefined, onlyClassLevel) ??
        (printed ? undefined : unread.take(undefined, titledClassLevel)) ??
        heading.rest
          .map((aside) => (printed ? undefined : anyClassLevel(trimmed(aside).replace(/^is an? /i, ''))?.value))
          .find(Boolean) ??
        (dice || level !== undefined ? undefined : onlyClassLevel(heading.name)?.value))
      : undefined;
  if (level !== undefined && (printed || who) && !named) unread.putBack(`level ${level}`);
  if (dice || who || level === undefined) return { hitDice: dice, hp, who };
  return { hitDice: { ...readHitDice(level === 0 ? '1/2' : String(level)), written: `by level ${level}` }, hp, who };
}

const tableWords = (edition: Edition) => `from the ${edition === 'bx' ? 'B/X' : 'BECMI'} table for`;

/** Undefined where the tables settle it, so that it follows an edited level. `isNeeded` says that an attack has none of its own. */
export function takeThac0(
  unread: Unread,
  { hitDice, who }: Strength,
  { base }: Game,
  edition: Edition,
  isNeeded: boolean,
  report: Report,
): number | undefined {
  function say(thac0: number, source = ''): number {
    report.read.push(`THAC0 ${thac0}${source && `, ${source}`}`);
    return thac0;
  }
  const printed = unread.take('thac0', values.thac0);
  if (printed !== undefined) return say(printed);
  const bonus =
    unread.take('thac0', values.bonus) ??
    unread.take('bonus', values.whole) ??
    unread.take(undefined, values.bracketedBonus);
  if (bonus !== undefined)
    return say(readNumber(base - bonus, NUMBERS.thac0), `from the attack bonus ${signed(bonus)}`);
  const byClass = who && thac0ByClass(edition, who);
  if (!isNeeded) return undefined;
  if (who && byClass !== undefined) say(byClass, `${tableWords(edition)} ${worded(who)}`);
  else if (hitDice) say(thac0ByHitDice(edition, hitDice), `${tableWords(edition)} Hit Dice ${hitDice.written}`);
  else return say(USUAL_THAC0, 'guessed, as nothing in the line settles it');
  return undefined;
}

const savesWords = (saves: Partial<Saves>): string =>
  saves.death === undefined
    ? `save against spells ${saves.spells}`
    : `saves ${Object.entries(saves)
        .map(([name, save]) => `${name.charAt(0).toUpperCase()}${save}`)
        .join(' ')}`;

/** Only those that the line gives, or that its "Save F1" settles where its own class and level would not. */
export function takeSaves(
  unread: Unread,
  { hitDice, who }: Strength,
  edition: Edition,
  report: Report,
): { saves: Partial<Saves>; savesAs?: ClassLevel | undefined } {
  const printed = unread.take('save', values.saves) ?? unread.take(undefined, values.letteredSaves);
  if (printed) {
    report.read.push(savesWords(printed));
    return { saves: printed, savesAs: hitDice && unread.take(undefined, onlyClassLevel) };
  }
  const savesAs = unread.take('save', values.classLevel) ?? (hitDice && unread.take(undefined, onlyClassLevel));
  const tabled = savesAs && savesByClass(edition, savesAs);
  if (savesAs && !tabled) passOver(report, `saves as ${worded(savesAs)}, which is past the table`);
  if (savesAs && tabled) report.read.push(`${savesWords(tabled)}, ${tableWords(edition)} ${worded(savesAs)}`);
  else if (who || hitDice)
    report.read.push(`saves ${tableWords(edition)} ${who ? worded(who) : `Hit Dice ${hitDice?.written}`}`);
  const isOwn = savesAs?.class === who?.class && savesAs?.level === who?.level;
  return { saves: tabled && !isOwn ? tabled : {}, savesAs };
}
