import { fold } from '../../base/text.ts';
import { parseWhole } from '../../base/values.ts';
import { counterLabel } from '../../campaign/counters.ts';
import type { Caster } from '../../campaign/state.ts';
import type { ClassRules } from '../../rules/class-rules.ts';
import { dataFor } from '../../rules/compile/class.ts';
import type { WholeClassData } from '../../rules/read/data.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import { readSettings } from '../../turn/input/set.ts';
import { COLUMNS, type IsOwn, meaningOf } from './columns.ts';
import { figuresIn, type Note, scoreIn } from './values.ts';

// Columns for a rule file's own scores, counters and choices.

/** Tells such a column from one of ours that has the same title. */
const OF_THE_RULES = ' (rules)';

const TITLES = new Set(Object.values(COLUMNS).map(({ title }) => fold(title)));

/** The key for `set` that a header stands for: "Personality", "Attempts (level 2)" or "attempts@2". */
function keyFor(header: string, { own }: ClassRules): string | undefined {
  const named = <T extends { name: string; label: string }>(all: readonly T[], text: string) =>
    all.find(({ name, label }) => [fold(name), fold(label)].includes(fold(text)));
  const text = header.replace(OF_THE_RULES, '');
  const whole = named([...own.scores, ...own.counters, ...own.choices], text);
  if (whole) return whole.name;
  const [, called = '', after, inside] = text.match(/^(.+?) ?(?:@(.+)|\((?:level (?=\d+\)))?(.+)\))$/i) ?? [];
  const counter = named(own.counters, called);
  return counter && counter.per !== 'caster' ? `${counter.name}@${after ?? inside}` : undefined;
}

export function ownHeaders(rules: RuleSet): IsOwn {
  const namesAny = ({ scores, counters, choices }: WholeClassData) =>
    Object.keys({ ...scores, ...counters, ...choices }).length > 0;
  const classes = rules.classes
    .filter((name) => namesAny(dataFor(rules.data, name).data))
    .map((name) => rules.of(name));
  return (header) =>
    header.length <= 200 && classes.some((each) => !TITLES.has(fold(header)) && keyFor(header, each) !== undefined);
}

/** The setting that a cell gives. Undefined if it is words, or the class has no such value. */
export function ownValueIn(header: string, cell: string, rules: ClassRules, note: Note): [string, string] | undefined {
  const key = keyFor(header, rules);
  if (key === undefined || !/\d|^none$/i.test(cell)) return undefined;
  const figure = figuresIn(cell, note);
  const score = rules.own.scores.find(({ name }) => name === key);
  const isPlain = parseWhole(figure) !== undefined && (/^\d/.test(cell) || (score?.min ?? 0) <= 0);
  const value = score && !isPlain ? scoreIn(cell, note) : figure;
  readSettings({ [key]: value }, rules);
  return [key, value];
}

/** What the caster has of the values that the rules know, by the title of its column. */
export function ownCellsOf({ scores, counters }: Caster, { own }: ClassRules): Map<string, number> {
  const titled = (title: string) => (meaningOf(title) ? title + OF_THE_RULES : title);
  const cells = new Map<string, number>();
  for (const { name, label } of [...own.scores, ...own.choices])
    if (scores[name] !== undefined) cells.set(titled(label), scores[name]);
  for (const [key, value] of Object.entries(counters)) {
    const counter = own.counters.find(({ name }) => name === key.split('@')[0]);
    if (counter) cells.set(titled(counterLabel(counter, key)), value);
  }
  return cells;
}
