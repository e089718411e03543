import { fail } from '../../base/errors.ts';
import { sum } from '../../base/range.ts';
import { quote } from '../../base/text.ts';
import { LONGEST_NAME, NUMBERS } from '../../base/values.ts';
import type { Attack, Routine } from '../../combat/attack-schema.ts';
import { type RangeRead, readHit } from '../../dice/damage.ts';
import { type AttackMention, EXAMPLE, refuseAttack } from './mention.ts';
import { namesRider, takeRider } from './rider.ts';

// What the attacks of a list mean: their damage, riders and reminders, and which of them are no attack at all.

/** What was met on the way. */
export interface Reading {
  readonly printed: boolean;
  readonly ranges: RangeRead[];
  /** Words that change nothing, such as "or by weapon". */
  readonly passedOver: string[];
  /** What takes no attack roll, such as a breath. */
  readonly powers: string[];
  /** Puts back any words that stood in quotation marks. */
  readonly restore: (text: string) => string;
}

export const newReading = (printed: boolean, restore = (text: string) => text): Reading => ({
  printed,
  ranges: [],
  passedOver: [],
  powers: [],
  restore,
});

const MOST_CHOICES = 20;

const POWER =
  /\b(?:breath|breathe|gaze|stare|spells?|magic|howl|song|shriek|scream|roar|wail|hug|aura|stench)\b(?! \w)|\bbreath weapon/;
const MISSILE_NAME =
  /bows?\b|\b(?:sling|dart|javelin|arrow|bolt|rock|boulder|blowgun|spit|thrown|hurled)s?$|\b(?:thrown|hurled) /;
const MISSILE =
  /\b(?:missile(?: fire)?|ranged)\b|([(,])(?:near\/)?far(?=[),])|\d+['’′] range|\brange [\d'’′/ ]+(?:ft)?|([(,] ?)thrown\b/;
const MELEE = /\bmelee(?: or missile(?: fire)?)?\b|(\()(?:close|near|close\/near|close\/far|double near)(?=\))/;
const NO_DAMAGE = /^(?:no damage|none|nil)$/;
const FILLER =
  /^per \w+$|^(?:(?:hp|hit points?|points?|pts?|of|damage|dmg|each|ea|all|attacks?|per|round|pack|hit|and|with)\b ?)*$/;
const CHANGES_NOTHING = /^(?:or )?(?:by |as |per )?weapon|^(?:slashing|piercing|bludgeoning)\b/;

export const isMissile = (name: string): boolean => MISSILE_NAME.test(name);

const clausesOf = (text: string) =>
  text
    .replace(/(weapon(?: type)? \+ )|(?:^| )\+ |\+(?=[\p{L}\p{Co}])|\bplus\b/gu, (_, byWeapon = ',') => byWeapon)
    .split(/[,;()]/)
    .map((clause) => clause.replace(/^[ :.*+]+(?!\d)|^\+(?=\d*d\d|\d level)|[ :.*]+$/g, '').trim())
    .filter(Boolean);

/** As it would be written, as in "breath (3d6)". */
export function mentionWords({ count = 1, name, damage, effects }: AttackMention): string {
  const inside = [damage?.replace(/^\((.*)\)$/, '$1'), ...clausesOf(effects)].filter(Boolean).join(', ');
  return `${count > 1 ? `${count} × ` : ''}${name && inside ? `${name} (${inside})` : name || inside}`;
}

export const isPowerName = (name: string): boolean => POWER.test(name);

/** A referee who types damage for a breath wants it rolled as an attack. */
const isPower = ({ name, damage }: AttackMention, { printed }: Reading) => isPowerName(name) && (printed || !damage);

function attackOf(mention: AttackMention, reading: Reading): Attack | undefined {
  const { printed, restore } = reading;
  if (mention.damage && !mention.name && !mention.effects)
    return { damage: readHit(mention.damage, reading.ranges), thac0: mention.thac0 ?? null };
  const marks = `${mention.name},${mention.effects}`;
  const unmarked = (text: string) => text.replace(MELEE, '$1').replace(MISSILE, '$1$2');
  const name = unmarked(mention.name).replace(/\s+/g, ' ').trim();
  const missile = !MELEE.test(marks.replace('(near)', '')) && (MISSILE.test(marks) || isMissile(name));
  const effects = unmarked(mention.effects);
  const { rider, rest } = takeRider(effects, restore);
  const clauses = [...new Set(clausesOf(rest))].filter((clause) => !FILLER.test(clause));
  const said = clauses.filter((clause) => !NO_DAMAGE.test(clause) && !CHANGES_NOTHING.test(clause));
  reading.passedOver.push(...clauses.filter((clause) => CHANGES_NOTHING.test(clause)));
  const odd = printed ? undefined : said.find((clause) => !/\p{L}{3}|\p{Co}/u.test(clause));
  if (odd) refuseAttack(`I did not expect ${quote(odd)}. ${EXAMPLE}`);

  const damage = mention.damage && readHit(mention.damage, reading.ranges);
  const isSaid = rider || said.length > 0 || clauses.some((clause) => NO_DAMAGE.test(clause));
  // "Life drain +3" has a roll to hit, so its name is what it does.
  const isRolled = printed && mention.thac0 !== undefined && name !== '';
  if (!damage && !isSaid && !isRolled) return printed ? undefined : refuseAttack(`say what damage it does. ${EXAMPLE}`);
  if (name.length > LONGEST_NAME) said.unshift(name);
  // A "poison sting" has its rider in its name.
  const carried =
    rider ?? (printed && namesRider(name) && said.length === 0 && damage ? takeRider(name, restore).rider : undefined);
  const reminder = !damage && !isSaid ? name : said.join(', ');
  return {
    damage: damage || null,
    thac0: mention.thac0 ?? null,
    ...(name && name.length <= LONGEST_NAME && { name: restore(name) }),
    ...(missile && { missile: true as const }),
    ...(carried && { rider: carried }),
    ...(reminder && { reminder: restore(reminder) }),
  };
}

export function limitAttacks(count: number, most: number = NUMBERS.attacks.max): void {
  if (!(count <= most)) fail('over-limit', `The limit is ${most} attacks a round.`, { field: 'attacks' });
}

/** Choices that hold no attack are left out. */
export function routinesFrom(choices: readonly (readonly AttackMention[])[], reading: Reading): Routine[] {
  if (choices.length > MOST_CHOICES) fail('over-limit', `The limit is ${MOST_CHOICES} choices of attack.`);
  const routines = choices.map((mentions, i) => {
    limitAttacks(sum(mentions.map(({ count = 1 }) => count)));
    return mentions.flatMap((mention) => {
      const isIdle = mention.count === 0 || (i > 0 && !mention.damage && /^by weapon/.test(mention.name));
      const attack = isIdle || isPower(mention, reading) ? undefined : attackOf(mention, reading);
      if (attack) return Array<Attack>(mention.count ?? 1).fill(attack);
      const words = reading.restore(mentionWords(mention));
      if (isIdle || !/\p{L}/u.test(mention.name) || NO_DAMAGE.test(words))
        reading.passedOver.push(i > 0 ? `or ${words}` : words);
      else reading.powers.push(words);
      return [];
    });
  });
  return routines.filter((routine) => routine.length > 0);
}
