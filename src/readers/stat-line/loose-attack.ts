import { partsBetween } from '../../base/brackets.ts';
import { rolls } from '../../dice/damage.ts';
import { findDamage } from '../attack/damage-span.ts';
import { isEffect } from '../attack/mention.ts';
import type { Reader } from './values.ts';
import { damageBy } from './weapons.ts';

/** A class to save as may follow, as in "AC 6 1d4/1d4/1d8 F2". */
const SAVES_AS = / (?:(?:[cdefhmt]|mu) ?\d+|n[mh])$/i;
/** Words of a sentence, a treasure or a number appearing. */
const NO_ATTACK =
  /\b(?:regen|heal|carr|treasure|appear|number|group|pack\b|lair|wild|surprise|chance|worth|(?:has|have|is|are|if|on|in|of|the|an?|they|it|will|can|gems?|coins?)\b)|\d ?[csegp]p\b/;
const ONLY_EFFECT = /^(?:\d+ ?[x×] ?)?(?:[a-z]+ )?[a-z]+$/;

function isAttack(text: string, follows: boolean, hasSave: boolean): boolean {
  const { before = '', damage = '', after = '' } = findDamage(text) ?? {};
  if (!rolls(damage) || !damage.includes('d'))
    return hasSave && (rolls(damage) || /^\d$/.test(text) || (ONLY_EFFECT.test(text) && isEffect(text)));
  const words = (before.match(/[a-z]{2,}(?![a-z]*(?:[+-]\d+)?\/)/g) ?? []).length;
  // After another field's comma, bare dice are more of that field, as in "NA 1d6, 2d8".
  return (
    words <= 3 &&
    !NO_ATTACK.test(before + damage + after.replace(/[(),+].*|\bsave.*/, '')) &&
    (words > 0 || !follows || /^ [a-z]{3}/.test(after))
  );
}

/** Attacks with no label, as in "bite 1d6", "2 claws (1d4)", "d6 spear" or "1d4/1d4/1d8". */
export const looseAttack: Reader<string> = (text, field) => {
  const [savesAs = ''] = text.match(SAVES_AS) ?? [];
  const value = text.slice(0, text.length - savesAs.length);
  const fits =
    value.length <= 80 &&
    !/^D ?\d+$/.test(value) &&
    isAttack(value.toLowerCase(), field?.follows ?? false, savesAs !== '');
  return fits ? { value, rest: savesAs } : undefined;
};

/** As in "dagger" or "Weapons: sword or bow". */
export const looseWeapon: Reader<string> = (text) => {
  const [, value = ''] = text.toLowerCase().match(/^(?:weapons?: )?((?:[a-z]+ )?[a-z]+(?: or [a-z ]+)?)$/) ?? [];
  return damageBy(value) && !/weapon/.test(value) ? { value, rest: '' } : undefined;
};

/** One who carries "spear (1d6), sling (1d4) and dagger (1d4)" uses one at a time. */
export function asChoices(attacks: string): string {
  const each = partsBetween(attacks.replace(/^weapons?: /i, ''), /,? and |, (?!or )/gi);
  const isWeapon = (text: string) => /^[a-z]/i.test(text) && damageBy(text.toLowerCase().replace(/\(.*/, ''));
  return each.join(each.every(isWeapon) ? ' or ' : ', ');
}

/** As in "#AT 1, Weapon: maul (1d10)". In AD&D's "sword (1d8/1d12)" the second figure is no second attack. */
export const listedWeapons: Reader<string> = (text) =>
  /^weapons?: .*[\d(]d\d/i.test(text) && !/\d\/\d*d\d/i.test(text) ? { value: asChoices(text), rest: '' } : undefined;
