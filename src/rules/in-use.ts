import { STOPS } from '../base/game.ts';
import { oncePer } from '../base/memo.ts';
import { formulasIn } from '../dice/dice-formula.ts';
import { type Expression, namesIn } from '../dice/expression.ts';
import type { Check } from './checks/check.ts';
import { formulasInRow } from './checks/rows.ts';
import type { ClassRules } from './class-rules.ts';
import type { Consequences } from './compile/consequences.ts';
import { allFormulas, type OutcomeRule } from './compile/outcomes.ts';
import type { OwnCheck } from './compile/own-checks.ts';
import { boundsOf } from './compile/own-values.ts';
import type { List } from './compile/texts.ts';
import { FAILED, FIRST_VALUES, OPTION_NAMES, type OptionName, WITHOUT_EXTREMES } from './options.ts';
import type { RuleSet } from './rule-set.ts';
import { BUILT_IN } from './shipped/built-in.ts';

export interface PartsInUse {
  /** Best first. */
  readonly outcomes: readonly OutcomeRule[];
  readonly checks: readonly OwnCheck[];
  readonly lists: readonly List[];
}

/** What can come up under these rules, of all that they inherit. */
export const partsInUse = oncePer((rules: ClassRules) => partsWhere(rules, () => true));

/** What can come up by way of the conditions that `canHold`. */
export function partsWhere(rules: ClassRules, canHold: (condition: Expression) => boolean): PartsInUse {
  const { casting, whenHit, outcomes, checks, always, unrolled } = rules;
  const names = new Set<string>([unrolled, 'lost', 'down', ...(whenHit === 'verdict' ? ['saved'] : [])]);
  const made = new Set(checks.filter(({ when }) => when.length > 0));
  const isOpen = (condition: Expression | undefined) => !condition || canHold(condition);
  const reach = (check: Check | 'verdict' | undefined) => {
    if (typeof check !== 'object' || !isOpen(check.condition)) return;
    for (const { outcome, condition } of check.rows) if (outcome !== 'cast' && isOpen(condition)) names.add(outcome);
  };
  function follow(rule: Consequences) {
    for (const { outcome, condition } of rule.also) if (isOpen(condition?.outline)) names.add(outcome);
    for (const name of rule.choose) names.add(name);
    for (const own of checks.filter(({ name }) => name === rule.check)) {
      made.add(own);
      reach(own.check);
    }
  }
  [casting, whenHit, ...[...made].map(({ check }) => check)].forEach(reach);
  follow(always);
  // A set is walked as it grows.
  for (const name of names) follow(outcomes.get(name) as OutcomeRule);
  const reached = [...outcomes.values()].filter(({ name }) => names.has(name));
  const lists = new Set([...reached, always].flatMap(({ list }) => list ?? []));
  return { outcomes: reached, checks: [...made], lists: [...lists] };
}

/** Whether a turn can come to this outcome before any other. */
export const canComeFirst = ({ unrolled, casting, whenHit }: ClassRules, name: string): boolean =>
  [unrolled, ...STOPS].includes(name) ||
  [casting, whenHit].some((check) => typeof check === 'object' && check.outcomes.has(name));

/** Every check that the rules can call for. */
export const checksOf = (rules: ClassRules): Check[] =>
  [rules.casting, rules.whenHit, ...partsInUse(rules).checks.map(({ check }) => check)].filter(
    (check) => typeof check === 'object',
  );

/** Every formula that can be worked out under these rules. */
export function formulasInUse(rules: ClassRules): Expression[] {
  const { own, always, requires, points } = rules;
  const checks = checksOf(rules);
  const rolling = [
    ...checks.map(({ dice }) => dice),
    ...own.counters.map(({ start }) => start),
    ...[always, ...partsInUse(rules).outcomes].flatMap(allFormulas),
  ];
  return [
    ...checks.flatMap(({ terms, target }) => [...terms, ...target].flatMap((term) => [term.value, term.condition])),
    ...checks.flatMap(({ condition, twice }) => [condition, twice?.higher, twice?.lower]),
    ...own.counters.map(({ recover }) => recover),
    ...checks.flatMap(({ rows }) => rows.flatMap(formulasInRow)),
    ...rolling.flatMap(formulasIn),
    ...boundsOf(own),
    ...[requires, rules.castingTime?.count, points?.pool, points?.cost],
  ].filter((formula) => formula !== undefined);
}

/** Those of the caster's facts, such as `memorized`, that these rules read. */
export const factsInUse = oncePer((rules: ClassRules): readonly string[] => {
  const read = new Set(formulasInUse(rules).flatMap(namesIn));
  return rules.own.facts.filter((name) => read.has(name));
});

/** The options that make a difference under a rule set. */
export function optionsInUse(set: RuleSet): OptionName[] {
  const { options, casting, interruption, prayer, checks, classes: sections } = set.data;
  const written = JSON.stringify([casting, interruption, prayer, checks, sections]).toLowerCase();
  const mentions = (...words: string[]) => words.some((word) => new RegExp(`\\b${word}\\b`).test(written));
  const classes = set.classes.map((name) => set.of(name));
  const clerics = classes.filter(({ base }) => base === 'cleric');
  const outcomes = classes.flatMap((rules) => partsInUse(rules).outcomes);
  const isHit = classes.some(({ whenHit }) => whenHit);
  const matters: Record<OptionName, boolean> = {
    rollFor: classes.some(({ casting }) => casting),
    extremes: mentions('extremes', ...WITHOUT_EXTREMES.keys()),
    intModifier: mentions('intmodifier'),
    failedSpell: outcomes.some(({ name }) => name === FAILED) && classes.some(({ resource }) => resource !== 'at-will'),
    missileStacks: outcomes.some(({ boost }) => boost?.missiles && boost.levels),
    interruptCheck: isHit,
    failedSave: isHit,
    clerics: clerics.length > 0 && (set.data.prayer !== 'none' || set.data.ranks !== 'none'),
    passedCheck: classes.some(({ casting, whenHit }) => casting && typeof whenHit === 'object'),
    clericScore: clerics.some(({ casting }) => casting?.reads.includes('int')),
    atZero: true,
    edition: set.data.catalogue || classes.some(({ hasPublishedSlots }) => hasPublishedSlots),
  };
  // One that has been moved is shown, so that it can be moved back.
  const isMoved = (name: OptionName) =>
    options[name] !== FIRST_VALUES[name] && options[name] !== BUILT_IN.plain.options[name];
  return OPTION_NAMES.filter(
    (name) =>
      matters[name] || isMoved(name) || (name === 'clerics' && clerics.some(({ whenHit }) => whenHit === 'verdict')),
  );
}
