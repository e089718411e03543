import { ifKnown } from '../base/errors.ts';
import { STOPS } from '../base/game.ts';
import { Memo, oncePer, remembered } from '../base/memo.ts';
import { countUp } from '../base/range.ts';
import { probability } from '../dice/fraction.ts';
import { kindOfClass } from '../rules/class-kind.ts';
import type { ClassRules } from '../rules/class-rules.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { sampleCaster } from '../turn/input/sample.ts';
import { type OddsInput, odds } from './of-input.ts';
import type { Odds } from './tally.ts';

/** A casting to try two rule sets on. */
export interface Trial {
  readonly class: string;
  readonly level: number;
  readonly spellLevel: number;
  /** Of each ability. */
  readonly score: number;
  readonly damage: number;
  readonly rank?: string | undefined;
  /** One of a rule file's choices or counters, away from its usual value. */
  readonly own?: { readonly name: string; readonly label: string; readonly value: number };
}

export interface TrialOdds {
  readonly trial: Trial;
  readonly before: Odds;
  readonly after: Odds;
}

export interface OddsChanges {
  /** The casting that was asked about, changed or not. */
  readonly asked: TrialOdds;
  /** Castings whose odds have changed in a way that the one asked about does not show. */
  readonly others: readonly TrialOdds[];
}

const DAMAGE = 4;
const HIT_ENDINGS: readonly string[] = [...STOPS, 'prayer'];

const ownNumbers = ({ own }: ClassRules) => [...own.choices, ...own.counters];

function inputFor(rules: RuleSet, trial: Trial): OddsInput {
  const own = rules.of(rules.findClass(trial.class));
  const { spellLevel, damage, rank } = trial;
  const caster = sampleCaster(own, trial.level, trial.score);
  const ownRank = rank !== undefined && own.ranks.has(rank) ? rank : caster.rank;
  const moved = ownNumbers(own).some(({ name }) => name === trial.own?.name) && trial.own;
  const set = { ...(caster.set as object), ...(moved && { [moved.name]: moved.value }) };
  return {
    ...caster,
    rules,
    spellLevel,
    set,
    rank: ownRank,
    ...(damage > 0 && { damage, hp: Number(caster.hp) + damage }),
  };
}

/** The chance of each outcome before and after, with those that only come with another. */
export const chancesOf = ({ before, after }: TrialOdds): Record<'was' | 'now', Odds['odds']> => ({
  was: { ...before.odds, ...before.also },
  now: { ...after.odds, ...after.also },
});

/** The outcomes whose chances differ, the most changed first. */
export function changedOutcomes(each: TrialOdds): string[] {
  const { was, now } = chancesOf(each);
  const change = (name: string) => Math.abs(probability(now[name] ?? '0') - probability(was[name] ?? '0'));
  return Object.keys({ ...now, ...was })
    .filter((name) => was[name] !== now[name])
    .sort((a, b) => change(b) - change(a));
}

export const hasChanged = (each: TrialOdds): boolean =>
  changedOutcomes(each).length > 0 ||
  each.before.goesOff !== each.after.goesOff ||
  each.before.losesSpell !== each.after.losesSpell;

/** The casting asked about, then others that differ from it in one way, such as to reach each step of a table. */
const trialsLike = (first: Trial, rules: ClassRules): Trial[] => [
  first,
  ...[...countUp(1, 15), 20, 26, 36].map((level) => ({
    ...first,
    level,
    spellLevel: Math.min(9, Math.ceil(level / 2)),
  })),
  ...countUp(1, 9).map((spellLevel) => ({ ...first, spellLevel })),
  ...[3, 6, 9, 16, 18].map((score) => ({ ...first, score })),
  ...ownNumbers(rules).flatMap(({ name, label }) =>
    countUp(1, 4).map((value) => ({ ...first, own: { name, label, value } })),
  ),
  ...(first.damage > 0 ? [...rules.ranks.keys()].map((rank) => ({ ...first, rank })) : []),
];

/** An editor asks about one parent after every keystroke, and half of the work is the same each time. */
const parentOdds = oncePer((_: RuleSet) => new Memo<Odds>());

/** Looks for the castings in which two rule sets give different odds: unhurt, hit, and for each class. */
export function oddsChanges(parent: RuleSet, rules: RuleSet, first: Trial): OddsChanges {
  function compare(trial: Trial): TrialOdds {
    const input = inputFor(rules, trial);
    const before = remembered(parentOdds(parent), JSON.stringify(trial), () => odds(inputFor(parent, trial)));
    return { trial: { ...trial, rank: input.rank }, before, after: odds(input) };
  }
  const asked = compare(first);
  // One casting each for the unhurt and the hit is enough to show a change.
  const shown = new Map(hasChanged(asked) ? [[first.damage > 0, asked]] : []);
  // A new casting roll changes the odds of a caster who is hit too, which is no news.
  const isNews = (each: TrialOdds) =>
    each.trial.damage > 0 && shown.has(false)
      ? changedOutcomes(each).some((outcome) => HIT_ENDINGS.includes(outcome))
      : hasChanged(each);
  const kinds = [first.class, ...rules.classes].map((name) => ({ name, kind: kindOfClass([rules, parent], name) }));
  const classes = kinds.filter(({ kind }, i) => kinds.findIndex((other) => other.kind === kind) === i);
  for (const damage of [0, first.damage || DAMAGE]) {
    const trials = classes.flatMap(({ name }) => trialsLike({ ...first, class: name, damage }, rules.of(name)));
    for (const trial of trials) {
      if (shown.has(damage > 0)) break;
      const found = ifKnown(() => compare(trial));
      if (found && isNews(found)) shown.set(damage > 0, found);
    }
  }
  return { asked, others: [...shown.values()].filter((each) => each !== asked) };
}
