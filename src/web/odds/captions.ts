import { ifKnown } from '../../base/errors.ts';
import { findName } from '../../base/names.ts';
import { capitalized, listed, titled } from '../../base/text.ts';
import { NUMBERS } from '../../base/values.ts';
import { armourEcho, attacksEcho } from '../../index.ts';
import { INITIATIVES } from '../../odds/model.ts';
import { SCORES, spellLevelIn } from '../parts/casting-fields.tsx';
import { extrasOf } from '../parts/casting-form.tsx';
import type { Values } from '../parts/form.tsx';
import type { OwnField } from '../parts/own-fields.tsx';
import { type Asked, isAttacked, ownFor, ownOfBoth, swept, THIS_ROUND } from './question.ts';

// What lies behind each chart, in words.

export type PartName = 'turn' | 'fight' | 'advice' | 'day' | 'grid';

interface Fact {
  /** The field's name, or the rule file's name for its own value. */
  readonly of: string;
  readonly words: string;
  /** Somebody typed it, so a chart that leaves it out must say so. */
  readonly isGiven?: boolean;
}

function spellFact({ values, rules }: Asked): Fact {
  const level = spellLevelIn(values, rules);
  const name = rules.catalogue.find(values.spell ?? '', level)?.name ?? values.spell;
  const atLevel = level === undefined ? name : name ? `${name} (level ${level})` : `a level ${level} spell`;
  return { of: 'spellLevel', words: atLevel ?? 'no spell' };
}

function ownFact({ all }: Asked, { name, sets, plainLabel, usual, varies, hint }: OwnField, isOne: boolean): Fact {
  const typed = all[name]?.trim();
  const otherwise = varies && !isOne ? 'as the rules set it' : (usual ?? hint ?? 'not given');
  return { of: sets, words: `${plainLabel} ${typed || otherwise}`, isGiven: Boolean(typed) };
}

/** All that counts. `both` is for a chart of many castings, which also counts what only the other rule set reads. */
function factsOf(asked: Asked, both: boolean): Fact[] {
  const beside = both ? asked.beside : undefined;
  const values = { ...asked.values, ...beside?.values };
  const counts = (name: string) => asked.counts.has(name) || beside?.counts.has(name);
  const rank = asked.casting.rank ?? beside?.values.rank;
  const scores = SCORES.filter((name) => counts(name) && (values[name] || !['arcana', 'maxHp'].includes(name)));
  const facts: (Fact | false | undefined)[] = [
    spellFact(asked),
    { of: 'class', words: asked.rules.class },
    ...scores.map((of) => ({ of, words: `${NUMBERS[of].label} ${values[of] ?? 'not given'}` })),
    counts('rank') && { of: 'rank', words: rank ? `${titled(rank)} rank` : 'no rank' },
    ...(both ? ownOfBoth(asked) : asked.own).map((field) => ownFact(asked, field, !both)),
    values.hp !== undefined && { of: 'hp', words: `${values.hp} hp` },
    ...extrasOf(asked).map(([of, words]) => ({ of, words, isGiven: true })),
    counts('damage') && {
      of: 'damage',
      words: values.damage ? `${values.damage} damage this round` : 'no damage',
      isGiven: values.damage !== undefined,
    },
  ];
  return facts.filter((fact) => typeof fact === 'object');
}

const line = (facts: readonly Fact[]) => `${capitalized(facts.map(({ words }) => words).join(', '))}.`;

/** The fields of the casting, for when they are folded away. */
export const summaryOf = (asked: Asked): string =>
  `${line(factsOf(asked, false).filter(({ of }) => !THIS_ROUND.includes(of)))} Rules: ${asked.set.name}.`;

const INITIATIVE_WORDS = {
  roll: 'initiative is rolled each round',
  attackers: 'the attackers go first',
  caster: 'the caster goes first',
};

/** The number of rounds is left to the answer, which has more of them for a long casting. */
function attackWords({ all }: Asked): string {
  const order = INITIATIVE_WORDS[findName(all.initiative, INITIATIVES) ?? 'roll'];
  return `Each round brings ${ifKnown(() => attacksEcho(all.attacks))} Armour class ${all.ac}; ${order}.`;
}

function dayWords({ all: { day = '', slots = '' } }: Asked): string {
  const spells = day.trim() ? `tries ${day.trim()}, in that order` : 'tries only spells of that level';
  return `The caster starts rested${slots.trim() && ` with slots of ${slots.trim()}`}, takes no damage, and ${spells}.`;
}

/** What a caster who was taken from the table could not bring along. */
export const leftAtTable = ({ notCounted }: Values): string =>
  notCounted ? `Not counted from the Table: ${notCounted}.` : '';

/** The fields that a part has no use for. */
function leftOutOf(part: PartName, asked: Asked): string[] {
  if (part === 'turn') return [];
  if (part === 'fight') return THIS_ROUND;
  if (part === 'grid') return swept(asked);
  const taken = ownFor(part, asked);
  const counters = ownOfBoth(asked).flatMap((field) => (taken.includes(field) ? [] : field.sets));
  if (part === 'advice') return ['spellLevel', ...counters, ...(isAttacked(asked) ? THIS_ROUND : [])];
  return [...(asked.all.day?.trim() ? ['spellLevel'] : []), ...counters, ...THIS_ROUND, 'source', 'incapacitated'];
}

export function captionOf(part: PartName, asked: Asked): string {
  const both = part === 'grid' || part === 'day';
  const facts = factsOf(asked, both);
  const leftOut = leftOutOf(part, asked);
  // An axis takes the place of its field.
  const passedOver = part === 'grid' ? [] : facts.filter(({ of, isGiven }) => isGiven && leftOut.includes(of));
  const sets = [asked.set, ...(both && asked.beside ? [asked.beside.set] : [])].map(({ name }) => name);
  const isFight = part === 'fight' || (part === 'advice' && isAttacked(asked));
  const parts = [
    line(facts.filter(({ of }) => !leftOut.includes(of))),
    isFight && attackWords(asked),
    part === 'day' && dayWords(asked),
    `Rules: ${listed(sets, 'and')}.`,
    isFight && armourEcho(asked.all.ac),
    isFight && leftAtTable(asked.all),
    passedOver.length > 0 && `Not counted here: ${passedOver.map(({ words }) => words).join(', ')}.`,
  ];
  return parts.filter(Boolean).join(' ');
}
