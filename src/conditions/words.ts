import { listed, signed } from '../base/text.ts';
import { isNamedCondition } from './named.ts';
import type { EachRound, Modifier, Occasion, Parts } from './schema.ts';

/** Until there is a caster, a formula may stand for any number. */
export type Unworked<T> = T extends number
  ? number | string
  : T extends object
    ? { readonly [Key in keyof T]: Unworked<T[Key]> }
    : T;

export const signedWords = (by: number | string): string =>
  typeof by === 'number' ? signed(by) : /^\[?[+-]/.test(by) ? by : `+${by}`;

const CHANGED = {
  toHit: 'to hit',
  toBeHit: 'to be hit',
  damage: 'damage',
  damageDie: 'to each die of damage',
  saves: 'to saves',
  morale: 'morale',
  attacks: 'attacks',
} as const;

export const THREATS: Readonly<Record<Occasion, string>> = {
  melee: 'melee',
  missile: 'missiles',
  fire: 'fire',
  cold: 'cold',
  mind: 'spells of the mind',
};

const WARDS = {
  missiles: 'immune to normal missiles',
  'spell-missiles': 'saves against each magic missile',
  spells: 'no spell reaches it',
  healing: 'no spell heals it',
} as const;

const ENDS_ON = { hurt: 'being hurt', area: 'area damage', attacking: 'attacking', casting: 'casting' } as const;
const DEEDS = { attacking: 'attack', casting: 'cast' } as const;

function changeWords({ of, by = 0, dice, is, times }: Unworked<Modifier>): string {
  if (of === 'ac') {
    const better = signedWords(by);
    return is === undefined
      ? `AC ${better.replace(/[+-]/, '')} ${/^\[?-/.test(better) ? 'worse' : 'better'}`
      : `AC ${is}`;
  }
  return `${times ? (times === 2 ? 'double' : 'half') : signedWords(dice ?? by)} ${CHANGED[of]}`;
}

function occasionWords({ of, only }: Unworked<Modifier>): string {
  if (!only) return '';
  const isOwnAttack = of === 'toHit' || of === 'damage' || of === 'attacks';
  return ` ${only === 'melee' ? 'in' : isOwnAttack ? 'with' : of === 'damageDie' ? 'from' : 'against'} ${THREATS[only]}`;
}

const changesWords = (changes: readonly Unworked<Modifier>[]): string =>
  changes
    .map(
      (change, place) =>
        changeWords(change).replace(/^AC/, changes[place - 1]?.of === 'ac' ? 'or' : 'AC') + occasionWords(change),
    )
    .join(', ');

function eachRoundWords({ damage, against, dice, results = [] }: Unworked<EachRound>): string {
  const outcomes = results.map(({ upTo, gives }) => {
    if (!dice) return givenWords(gives);
    if (upTo !== undefined) return `${gives.name} (up to ${upTo})`;
    return results.length > 1 ? `${gives.name} (higher)` : gives.name;
  });
  const result =
    outcomes.length > 0 &&
    `${against ? `a save against ${against} or ` : ''}${dice ? `${dice}: ` : ''}${listed(outcomes)}`;
  return `each round, ${[damage && `${damage} damage`, result].filter(Boolean).join(' and ')}`;
}

/** What these parts do, as in "AC 4, or 2 against missiles". The name, and what it brings, are not said. */
export function partsWords(parts: Unworked<Parts>): string {
  const { changes = [], bars, images, ignores, endsOn, eachRound, reminder } = parts;
  return [
    parts.out && 'out of the fight',
    parts.helpless && 'helpless',
    parts.slayable && 'can be slain outright',
    parts.changesSide && 'fights for the other side',
    bars && `cannot ${listed(bars.map((deed) => DEEDS[deed]))}`,
    changesWords(changes),
    ...(parts.wards ?? []).map((ward) => WARDS[ward]),
    images && `${images.dice} images, each taking one ${images.take === 'hits' ? 'hit' : 'attack'}`,
    ignores && `no penalty against the ${listed(ignores)}`,
    eachRound && eachRoundWords(eachRound),
    endsOn && `ends on ${listed(endsOn.map((event) => ENDS_ON[event]))}`,
    reminder?.text,
  ]
    .filter(Boolean)
    .join('; ');
}

/** A named condition by its name and what is added to it, and any other by what it does. */
export function givenWords(parts: Unworked<Parts>): string {
  const own = partsWords(parts);
  return isNamedCondition(parts.name) && own ? `${parts.name}; ${own}` : own || parts.name;
}

const REVIVES = { one: 'at 1 hit point', all: 'unhurt', unhealed: 'with its wounds' } as const;

export const revivesWords = (how: keyof typeof REVIVES): string => `revives ${REVIVES[how]}`;

/** One is "paralysed", "cursed" or "doing nothing", but "under Bless". */
export const isState = (name: string): boolean => isNamedCondition(name) || /^\p{Ll}+(ed$|ing\b)/u.test(name);

/** How one who is down, out or barred is spoken of, after "is". */
export const stateWords = (why: string | null | undefined): string =>
  why === 'fled' ? 'gone, having fled' : why === 'down' || isState(why ?? '') ? `${why}` : `under ${why}`;
