import { type AttackMention, isEffect } from '../attack/mention.ts';
import { passOver, type Report } from './report.ts';

/** Damage by weapon. One that the editions do not list is under the nearest that they do. The first that fits is used. */
// biome-ignore format: a table
const WEAPONS: readonly (readonly [RegExp, string])[] = [
  [/\b(?:two|2)[- ]handed sword|\bgreat ?sword|\bgreat ?axe|\bpole ?(?:arm|axe)|\b(?:halberd|pike|glaive|guisarme|bardiche|voulge|ranseur|partisan|fauchard|spetum)/, '1d10'],
  [/\b(?:short ?sword|hand ?axe|mace|(?:war ?)?hammer|spear|lance|trident|flail|pick|rapier|cutlass|(?:short|long|cross)? ?bow|weapon)s?\b/, '1d6'],
  [/\b(?:(?:long|broad)? ?sword|(?:battle ?)?axe?|scimitar|sab(?:re|er)|falchion|morning ?star)s?\b/, '1d8'],
  [/\b(?:dagger|knife|club|sling|(?:quarter)?staff|javelin|dart|cudgel|sickle|torch)s?\b/, '1d4'],
];

export const damageBy = (name: string): string | undefined => WEAPONS.find(([weapon]) => weapon.test(name))?.[1];

export const isByWeapon = ({ name, damage }: AttackMention): boolean =>
  !damage && /^(?:(?:by|as|per) )?weapon/.test(name);

/** A weapon that is named with no damage does its usual. */
export function armed(mention: AttackMention, report: Report): AttackMention {
  // In "D 1-8 (sword)" and "D by weapon (sword)", the brackets hold the name.
  const [, aside = ''] =
    ((mention.damage ? !mention.name : isByWeapon(mention)) &&
      mention.effects.match(/^[, ]*\(((?:[a-z-]+ )?[a-z]+(?: \+\d)?)\),?$/)) ||
    [];
  if (!isEffect(aside) && damageBy(aside)) return armed({ ...mention, name: aside, effects: '' }, report);
  const dice = mention.damage ? undefined : damageBy(mention.name);
  if (!dice) return mention;
  const [plus = ''] = mention.name.match(/[+-] ?\d+\b/) ?? [];
  const name = mention.name.replace(/^(?:by|as|per) /, '');
  const guess = `damage by ${name}, guessed to be ${dice}${plus.replace(' ', '')}`;
  if (!report.read.includes(guess)) report.read.push(guess);
  return { ...mention, name: name.replace(/weapon(?: type| ?[+-]).*/, 'weapon'), damage: dice + plus };
}

/** "Sword or dagger +1 to damage due to strength" as "Sword +1 or dagger +1". */
export function withBonusShared(damage: string, report: Report): string {
  const [, weapons, remark, bonus] = damage.match(/^(\D+?),? (([+-]\d+) (?:to|on) damage\b.*)$/i) ?? [];
  if (!weapons || !remark) return damage;
  passOver(report, remark);
  return weapons.replace(/(?= or )|$/gi, ` ${bonus}`);
}

const NATURAL = /^(?:bite|claw|fist|slam|gore|horn|tusk|talon|hoof|hooves|beak|kick)s?$/;

/** "Bite or weapon (1d8)" gives one figure for both. A line with no figure at all is of a game where all do 1d6. */
export function withNaturalDamage(choices: readonly (readonly AttackMention[])[], report: Report): AttackMention[][] {
  const hasFigures = choices.flat().some(({ damage }) => damage);
  return choices.map((mentions, i) =>
    mentions.map((mention) => {
      if (
        mention.damage ||
        /\p{L}/u.test(mention.effects) ||
        !(NATURAL.test(mention.name) || (hasFigures && /^(?!.*by weapon$).*weapon$/.test(mention.name)))
      )
        return mention;
      const damage = hasFigures ? (mentions.length === 1 ? choices[i + 1]?.[0]?.damage : undefined) : '1d6';
      if (damage) report.read.push(`damage by ${mention.name}, guessed to be ${damage}`);
      return { ...mention, damage };
    }),
  );
}
