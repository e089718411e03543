import { ifKnown } from '../../base/errors.ts';
import { findName } from '../../base/names.ts';
import { fold } from '../../base/text.ts';
import { classesOf, compileClass, dataFor } from '../../rules/compile/class.ts';
import { isStated } from '../../rules/compile/consequences.ts';
import { isMinus } from '../../rules/compile/outcome-words.ts';
import { examineRules, usualParent } from '../../rules/define.ts';
import {
  type ClassData,
  entriesOf,
  type RowData,
  type RuleData,
  type RuleFile,
  sectionsOf,
  type WholeClassData,
} from '../../rules/read/data.ts';
import { costIn, extend } from '../../rules/read/extend.ts';
import { tidyRuleFile } from '../../rules/read/tidy.ts';
import { valueAt } from '../../rules/read/value-at.ts';
import { type RuleSet, readRules, storedRules } from '../../rules/rule-set.ts';
import { isAlike, isSection } from '../../rules/shipped/true-name.ts';
import { withDirectionsOf, withValueAt } from '../rule-meaning.ts';
import { dashWrittenOut } from './dashes-of-version-2.ts';
import * as old from './formulas-of-version-2.ts';

// Rules that were stored before version 3, rewritten to play the game that they played then.

/** Rewrites what stands at a path. "*" is every key, "a|b" either of two, and "?" a step that may be left out. */
function rewritten(value: unknown, [step, ...rest]: readonly string[], rewrite: (found: never) => unknown): unknown {
  if (step === undefined) return rewrite(value as never);
  if (!isSection(value)) return step.endsWith('?') ? rewritten(value, rest, rewrite) : value;
  const fits = (key: string) => /^\*\??$/.test(step) || findName(key, step.replace('?', '').split('|'));
  const entries = Object.entries(value).map(([key, inner]) => [
    key,
    fits(key) ? rewritten(inner, rest, rewrite) : inner,
  ]);
  return Array.isArray(value) ? entries.map(([, inner]) => inner) : Object.fromEntries(entries);
}

const inEverySection = <File>(file: File, path: string, rewrite: (found: never) => unknown) =>
  [path, `classes * ${path}`].reduce((now: unknown, each) => rewritten(now, each.split(' '), rewrite), file) as File;

type Rewrites = readonly (readonly [path: string, rewrite: (text: string) => string])[];

const withTexts = (file: RuleFile, rewrites: Rewrites) =>
  rewrites.reduce(
    (now, [path, rewrite]) =>
      inEverySection(now, path, (found) => (typeof found === 'string' ? rewrite(found) : found)),
    file,
  );

const under = (places: readonly string[], rewrites: Rewrites): Rewrites =>
  places.flatMap((place) => rewrites.map(([path, rewrite]) => [`${place} ${path}`, rewrite] as const));

const CHECKS = ['casting|interruption|prayer', 'checks *'];
const OUTCOMES = ['always', 'outcomes *'];

// biome-ignore format: a table
const FORMULAS: Rewrites = [
  ...under(CHECKS, [['dice', old.asCheckDice], ['if|keepHigher|keepLower', old.asTest], ['rows * if', old.asTest], ['terms|target *? value?', old.asNumber], ['terms|target * if', old.asTest]]),
  ...under(OUTCOMES, [['points|hp|levels|missiles', old.asNumber], ['set|change *', old.asNumber], ['until', old.asTime], ['text', old.asText], ['also * if', old.asTest]]),
  ['counters|choices * start|min|max|recover|default', old.asNumber], ['points *', old.asNumber], ['extraLevels', old.asNumber], ['requires', old.asTest],
  ['lists * *', old.asText], ['lists * entries *', old.asText], ['lists * dice', old.asNumber],
];

/** For the outcomes and checks at these places, which can come up where no casting roll was made. */
const withNoRoll = (outcomes: readonly string[], checks: readonly string[]): Rewrites => [
  ...under(outcomes, [['also * if', old.alsoWithNoRoll]]),
  ...under(checks, [
    ['if', old.alsoWithNoCastRoll],
    ['rows * if', old.alsoWithNoCastRoll],
  ]),
];

const OLD_FOCUS = [
  { natural: 20, outcome: 'pass' },
  { natural: '2-19', total: 'target+', outcome: 'pass' },
  { outcome: 'lost' },
];

/** What a file that extends a shipped set must say, to have that set as it was. */
const AS_SHIPPED: Readonly<Record<string, (file: RuleFile) => object>> = {
  unprepared: () => ({ resource: 'at-will', casting: { if: 'none' } }),
  'dcc-cleric': ({ lists }) => ({
    scores: { luck: 'none' },
    lists: valueAt(lists, ['displeasure'])
      ? {}
      : withValueAt(readRules('dcc-cleric').data.lists, ['displeasure', 'dice'], '(natural)d4'),
  }),
  shadowdark: (file) => ({
    checks: { focus: { rows: OLD_FOCUS } },
    outcomes: { penance: { until: 'referee' } },
    classes: {
      cleric: {
        checks: {
          focus:
            valueAt(file, ['checks', 'focus']) === 'none'
              ? 'none'
              : { rows: valueAt(file, ['checks', 'focus', 'rows']) ?? OLD_FOCUS },
        },
      },
    },
  }),
};

function withDefaults(own: unknown, defaults: unknown): unknown {
  if (!isSection(own) || !isSection(defaults) || Array.isArray(own)) return own ?? defaults;
  const merged = Object.entries(defaults).map(([key, inner]) => {
    const name = findName(key, Object.keys(own)) ?? key;
    return [name, withDefaults(own[name], inner)];
  });
  return { ...own, ...Object.fromEntries(merged) };
}

/** A class that read a shared row's dash in its own way gets rows of its own. */
function withDashesWrittenOut(file: RuleFile, whole: RuleData): RuleFile {
  if (!/"(?:total|natural)":"(?=[^"]*[a-z])[^"]*[-\u2010-\u2015\u2212]/i.test(JSON.stringify(file))) return file;
  const rowless = CHECKS.reduce(
    (now, check) => inEverySection(now, `${check} rows *`, ({ outcome }: RowData) => ({ outcome })),
    inEverySection(whole, 'casting bonuses', () => 'add'),
  );
  let result = file;
  const settled = new Set<string>();
  for (const name of classesOf(whole)) {
    const rules = compileClass(rowless, name, (_, compile) => ifKnown(compile));
    const checks = [rules?.casting, rules?.whenHit, ...(rules?.checks ?? []).map(({ check }) => check)];
    for (const check of checks.filter((each) => typeof each === 'object')) {
      const path = [...check.path, 'rows'];
      const rows = (valueAt(dataFor(whole, name).data, path) as RowData[]).map((row) =>
        (['total', 'natural'] as const).reduce(
          (now, key) =>
            rewritten(now, [key], (text) =>
              typeof text === 'string' && rules ? dashWrittenOut(text, key, check, rules) : text,
            ) as RowData,
          row,
        ),
      );
      const ownPath = ['classes', name, ...path];
      const isShared = !valueAt(dataFor(whole, name).own, path);
      const standing =
        valueAt(result, ownPath) ??
        (isShared ? valueAt(result, path) : undefined) ??
        valueAt(dataFor(whole, name).data, path);
      const place = isShared && !settled.has(path.join()) ? path : ownPath;
      if (!isAlike(standing, rows)) result = withValueAt(result, place, rows);
      if (isShared) settled.add(path.join());
    }
  }
  return result;
}

const saidIn = (whole: RuleData): ClassData[] => sectionsOf(whole).map(([, section]) => section);
const outcomesIn = (whole: RuleData) => saidIn(whole).flatMap((each) => Object.entries(each.outcomes ?? {}));

const outcomesListed = (lists: readonly (readonly (string | { outcome: string })[] | string | undefined)[]): string[] =>
  lists
    .flatMap((list) => (typeof list === 'object' ? list : []))
    .map((entry) => (typeof entry === 'string' ? entry : entry.outcome));

/** The outcomes that can follow another in one turn. */
function laterOutcomes(whole: RuleData): string[] {
  const leading = [
    ...outcomesIn(whole).map(([, each]) => each),
    ...saidIn(whole).flatMap(({ always }) => always ?? []),
  ];
  const checks = saidIn(whole)
    .flatMap((each) => entriesOf(each.checks ?? {}))
    .filter(
      ([name, { when }]) => [when].flat().includes('casting') || leading.some(({ check }) => findName(check, [name])),
    );
  return outcomesListed([
    ...leading.flatMap(({ also, choose }) => [also, choose]),
    ...checks.map(([, { rows }]) => rows),
  ]);
}

/** An outcome whose place another took kept its consequences. */
function withCumulativeOutcomes(file: RuleFile, whole: RuleData): RuleFile {
  const later = laterOutcomes(whole);
  let result = file;
  for (const [place, { outcomes = {} }] of sectionsOf(whole))
    for (const [name, { effect }] of Object.entries(outcomes))
      if (effect && findName(name, later))
        result = withValueAt(result, [...place, 'outcomes', name, 'cumulative'], true);
  return result;
}

function spendsUnrolled(data: WholeClassData): boolean {
  const isLocked = isStated(valueAt(data, ['outcomes', data.unrolled, 'lock']));
  return (costIn(data, data.unrolled) ?? (isLocked ? 'keep' : 'spend')) === 'spend';
}

/** A delay added nothing to its spell, which was paid for as any that needs no roll. */
function withPlainDelays(file: RuleFile, whole: RuleData): RuleFile {
  let result = file;
  for (const owner of [undefined, ...entriesOf(whole.classes).map(([name]) => name)]) {
    const [place, data] = owner ? [['classes', owner], ifKnown(() => dataFor(whole, owner).data)] : [[], whole];
    const own = valueAt(whole, place) as ClassData;
    for (const [name, outcome] of Object.entries(data?.outcomes ?? {})) {
      if (outcome.effect !== 'next-round' || !data) continue;
      const path = [...place, 'outcomes', name];
      for (const key of ['levels', 'double', 'missiles', 'points'])
        if (isStated(valueAt(whole, [...path, key])))
          result = withValueAt(result, [...path, key], key === 'points' ? 'none' : false);
      if (costIn(own, name) === 'keep' && spendsUnrolled(data))
        result = withValueAt(
          result,
          valueAt(file, [...path, 'cost']) ? [...path, 'cost'] : [...place, 'costs', name],
          'spend',
        );
    }
  }
  return result;
}

/** An outcome that went off and rolled on a list was taken for a mishap. */
const withMishapTones = (file: RuleFile) =>
  inEverySection(file, 'outcomes', (outcomes: NonNullable<ClassData['outcomes']>) =>
    Object.fromEntries(
      Object.entries(outcomes).map(([name, each]) => {
        const isStronger = (each.levels && !isMinus(each.levels)) || each.double || each.missiles;
        const isMishap = each.effect === 'now' && (each.roll ?? 'none') !== 'none' && !findName(name, ['success']);
        return [name, isMishap && !isStronger ? { tone: 'bad', ...each } : each];
      }),
    ),
  );

function canGoUnrolled(whole: RuleData): boolean {
  const { rollFor, passedCheck } = whole.options;
  const skips = ({ casting }: ClassData) => casting === 'none' || (casting?.if ?? 'none') !== 'none';
  return rollFor !== 'every-spell' || passedCheck !== 'roll' || saidIn(whole).some(skips);
}

/** A delayed spell goes off with no roll, and so does what follows from that. */
function afterDelays(whole: RuleData): Rewrites {
  const outcomes = outcomesIn(whole);
  if (!outcomes.some(([, { effect }]) => effect === 'next-round')) return [];
  const names = new Set(saidIn(whole).flatMap(({ unrolled }) => unrolled ?? []));
  const checks = saidIn(whole).flatMap((each) => entriesOf(each.checks ?? {}));
  const called = new Set<string>();
  for (const name of names)
    for (const [, { also, choose, check }] of outcomes.filter(([each]) => findName(each, [name]))) {
      const made = checks.filter(([each]) => findName(check, [each]));
      for (const [each] of made) called.add(each);
      for (const outcome of outcomesListed([also, choose, ...made.map(([, { rows }]) => rows)])) names.add(outcome);
    }
  const placesOf = (section: string, all: Set<string>) => [...all].map((name) => `${section} ${fold(name)}`);
  return withNoRoll(placesOf('outcomes', names), placesOf('checks', called));
}

/** No shipped set said which way its bonuses go, so that was found anew for each file over one. */
function withOldDirections(file: RuleFile, parent: RuleSet): RuleFile {
  const undirected = storedRules(inEverySection(parent.data, 'casting bonuses', () => undefined));
  const { rules } = examineRules(file, () => undirected);
  return rules ? withDirectionsOf(rules, file, parent) : file;
}

/** A counter's short form was only ever its start. */
const withCountersInFull = (stored: unknown): unknown =>
  inEverySection(stored, 'counters *', (counter) =>
    typeof counter === 'string' && !/^(none)?$/i.test(counter) ? { start: counter } : counter,
  );

/** Takes a campaign's whole rule set, or what a rule file holds. What is not sound rules is passed on as it is. */
export function rulesOfVersion2(stored: unknown): unknown {
  const { file: tidied, problems } = tidyRuleFile(withCountersInFull(stored));
  const parent = ifKnown(() => readRules(tidied.extends ?? usualParent(tidied)));
  if (!isSection(stored) || problems.length > 0 || !parent) return stored;
  // Those who were at 0 hit points were only down.
  const options = parent.options.atZero === 'down' ? {} : { options: { atZero: 'down' } };
  const asShipped = withDefaults(tidied, { ...options, ...AS_SHIPPED[parent.name]?.(tidied) }) as RuleFile;
  const file = withTexts(asShipped, FORMULAS);
  const whole = extend(parent.data, file);
  const ranged = withTexts(
    ifKnown(() => withDashesWrittenOut(file, whole)) ?? file,
    under(CHECKS, [['rows * total|natural', old.asRange]]),
  );
  const tested = withTexts(ranged, canGoUnrolled(whole) ? withNoRoll(OUTCOMES, ['checks *']) : afterDelays(whole));
  return withOldDirections(withMishapTones(withPlainDelays(withCumulativeOutcomes(tested, whole), whole)), parent);
}
