import { orError, RolltocastError } from '../base/errors.ts';
import { findName } from '../base/names.ts';
import { quote, titled } from '../base/text.ts';
import { NUMBERS, readList } from '../base/values.ts';
import type { ClassRules } from '../rules/class-rules.ts';
import { factsInUse } from '../rules/in-use.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { findOffer, offersOf } from '../turn/asking/choosing.ts';
import type { CastInput } from '../turn/cast.ts';
import { findOwn, pairsIn } from '../turn/input/set.ts';

// One question, put to two rule sets that may have little in common.

/** The rules for a class, or for the set's usual one if only the other set has it. */
export const classOrUsual = (set: RuleSet, other: RuleSet, typed: unknown): ClassRules =>
  set.of(set.findClass(typed) || !other.findClass(typed) ? typed : undefined);

type Aids = Pick<CastInput, 'rank' | 'with' | 'ownBlood' | 'choose' | 'set'>;

/** These without what only `theirs` has a place for, which `own` is said to lack. What neither knows stays, to be refused. */
export function aidsFor(input: Aids, own: ClassRules, theirs: ClassRules, assume: (what: string) => void): Aids {
  function keeps(what: string, has: (rules: ClassRules) => unknown): boolean {
    const onlyTheirs = !has(own) && Boolean(has(theirs));
    if (onlyTheirs) assume(`has no ${what}, so that is left out`);
    return !onlyTheirs;
  }
  const rank = findName(input.rank, [...theirs.ranks.keys()]);
  const hasRank =
    !rank ||
    keeps(own.ranks.size > 0 ? `${titled(rank)} rank` : 'ranks', ({ ranks }) => findName(rank, [...ranks.keys()]));
  return {
    rank: hasRank ? input.rank : undefined,
    with: readList(input.with, 'with').filter((name) =>
      keeps(`${quote(name)} bonus`, ({ bonuses }) => findName(name, [...bonuses.keys()])),
    ),
    ownBlood:
      Number(input.ownBlood) > 0 && !keeps('bonus for own blood', ({ ownBlood }) => ownBlood)
        ? undefined
        : input.ownBlood,
    choose: readList(input.choose, 'choose').filter((name) =>
      keeps(`choice of ${quote(name)}`, (rules) => findOffer(name, offersOf(rules))),
    ),
    set: pairsIn(input.set ?? [])
      .filter(([name]) => keeps(quote(name), (rules) => findOwn(name, rules) ?? findName(name, factsInUse(rules))))
      .map(([name, value]) => `${name}=${value ?? 'none'}`),
  };
}

/** The question as one of the two sets can take it. */
function fitted<Input extends CastInput>(
  input: Input,
  set: RuleSet,
  other: RuleSet,
  assume: (what: string) => void,
): Input {
  const [own, theirs] = [classOrUsual(set, other, input.class), classOrUsual(other, set, input.class)];
  if (input.class !== undefined && !set.findClass(input.class))
    assume(`has no ${theirs.class} class, so its ${own.class} stands in`);
  const aids = aidsFor(input, own, theirs, assume);
  const spell = typeof input.spell === 'string' ? theirs.catalogue.find(input.spell) : undefined;
  const borrows = spell && input.spellLevel === undefined && !own.catalogue.find(spell.name);
  if (borrows) assume(`has no ${spell.name}, so it counts as a level ${spell.level} spell`);
  return { ...input, ...aids, rules: set, class: own.class, spellLevel: borrows ? spell.level : input.spellLevel };
}

const AVERAGE = 10;

/** Asks one of two sets. A score that it needs, and that nobody gave, is taken as average. */
export function askOneOf<Input extends CastInput, Answer>(
  [set, other]: readonly [RuleSet, RuleSet],
  input: Input,
  ask: (input: Input) => Answer,
  assumed: Set<string>,
): Answer {
  const assume = (what: string) => assumed.add(`${set.name} ${what}.`);
  const { scores } = classOrUsual(set, other, input.class).own;
  for (let asked = fitted(input, set, other, assume); ; ) {
    const answer = orError(() => ask(asked));
    if (!(answer instanceof RolltocastError)) return answer;
    const field = answer.code === 'missing-value' ? answer.where.field : undefined;
    const [usual, own] = [findName(field, ['int', 'con', 'wis'] as const), scores.find(({ name }) => name === field)];
    const score = own ?? (usual && NUMBERS[usual]);
    if (!score) throw answer;
    const value = score.min < AVERAGE && AVERAGE < score.max ? AVERAGE : Math.floor((score.min + score.max) / 2);
    assume(`needs ${score.label}, which was not given, so it is taken as ${value}`);
    asked = own
      ? { ...asked, set: [...(asked.set as string[]), `${field}=${value}`] }
      : { ...asked, [field as string]: value };
  }
}
