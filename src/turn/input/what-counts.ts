import { namesIn } from '../../dice/expression.ts';
import { readsTotal } from '../../rules/checks/direction.ts';
import type { ClassRules } from '../../rules/class-rules.ts';
import { allFormulas } from '../../rules/compile/outcomes.ts';
import { boundsOf } from '../../rules/compile/own-values.ts';
import { partsInUse } from '../../rules/in-use.ts';

/** Which parts of a turn a form is about. */
export interface WhatCounts {
  readonly casting: boolean;
  readonly whenHit: boolean;
  /** A whole day, which also reads the pool of spell points. */
  readonly day?: boolean;
}

/** The names of a form's fields that can change the answer. A form shows these, and gives the engine no others. */
export type Counts = ReadonlySet<string>;

/** Every name that a formula may read in those parts of a turn. */
function namesRead(rules: ClassRules, { casting, whenHit, day }: WhatCounts): Set<string> {
  const { outcomes, checks } = partsInUse(rules);
  const follows = [...outcomes, rules.always];
  const made = checks.filter(
    ({ name, when }) => when.includes('casting') || follows.some(({ check }) => check === name),
  );
  const rolls = [casting && rules.casting, whenHit && rules.whenHit, ...made.map(({ check }) => check)].filter(
    (check) => typeof check === 'object',
  );
  const { counters } = rules.own;
  const formulas = [
    ...boundsOf(rules.own),
    ...rolls.map(({ condition }) => condition),
    rules.requires,
    rules.castingTime?.count,
    casting ? rules.points?.cost : undefined,
    day ? rules.points?.pool : undefined,
  ];
  return new Set([
    ...rolls.flatMap(({ reads }) => reads),
    ...[...follows.flatMap(allFormulas), ...counters.map(({ start }) => start)].flatMap(({ reads }) => reads),
    ...formulas.flatMap((formula) => (formula ? namesIn(formula) : [])),
  ]);
}

export function whatCounts(rules: ClassRules, parts: WhatCounts = { casting: true, whenHit: true }): Counts {
  const read = namesRead(rules, parts);
  const reads = (...names: string[]) => names.some((name) => read.has(name));
  const { casting } = parts;
  const { options, own } = rules;
  const checksHits = parts.whenHit && rules.whenHit !== undefined;
  const takesBonus = reads('bonus') || (casting && rules.casting && (readsTotal(rules.casting) || reads('total')));
  const fields = {
    class: true,
    spell: true,
    spellLevel: true,
    // A spell's effect grows with it.
    level: casting || reads('level'),
    ...Object.fromEntries(['int', 'con', 'wis', 'arcana', 'maxHp'].map((name) => [name, reads(name)])),
    rank: reads('rank') && rules.ranks.size > 0,
    hp: checksHits || reads('hp'),
    damage: checksHits || reads('damage', 'hit'),
    incapacitated: parts.whenHit,
    failedSave: checksHits && options.failedSave === 'interrupts',
    delayed: casting && parts.whenHit && partsInUse(rules).outcomes.some(({ timing }) => timing === 'next-round'),
    source: casting || reads('scroll', 'damagedScroll', 'book'),
    uncertain: reads('uncertain') || (casting && rules.casting && options.rollFor === 'uncertain'),
    bonus: takesBonus,
    ownBlood: casting && takesBonus && rules.ownBlood !== 0,
    ...Object.fromEntries([
      ...[...rules.bonuses].map(([name, { noSave }]) => [`with.${name}`, takesBonus || (casting && noSave)]),
      ...own.scores.map(({ name }) => [`set.${name}`, reads(name)]),
      ...[...own.counters, ...own.choices].map(({ name }) => [`set.${name}`, true]),
    ]),
  };
  return new Set(Object.entries(fields).flatMap(([name, counts]) => (counts ? name : [])));
}
