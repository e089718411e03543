import { CLASSES, findClass } from '../../base/game.ts';
import { findName } from '../../base/names.ts';
import { restated } from '../compile/restated.ts';
import { FAILED } from '../options.ts';
import type { ByName, ClassData, OutcomeData, RuleData, RuleFile } from './data.ts';

/** In these sections a file replaces single entries. Anything else that it writes, but for spells, outcomes and checks, replaces the whole. */
// biome-ignore format: a list
export const BY_ENTRY = ['tables', 'scores', 'choices', 'counters', 'casting', 'interruption', 'prayer', 'always', 'costs', 'points', 'bonuses', 'lists'] as const;

function mergeEntries<Entry>(parent: ByName<Entry>, child: ByName<Entry>, merge = (_: Entry, fresh: Entry) => fresh) {
  const names = Object.keys(parent);
  const renamed = Object.entries(child).map(([name, value]) => {
    const known = findName(name, names);
    return known === undefined ? [name, value] : [known, merge(parent[known] as Entry, value)];
  });
  return { ...parent, ...Object.fromEntries(renamed) };
}

/** An outcome's old words go when what they spoke of changes. */
function restatedOutcome(old: OutcomeData, fresh: OutcomeData): OutcomeData {
  const { says: _says, tone: _tone, verb: _verb, ...wordless } = old;
  if (fresh.effect && fresh.effect !== old.effect) return { ...wordless, ...fresh };
  const { verb: _, ...verbless } = old;
  return { ...(fresh.label ? verbless : old), ...fresh };
}

/** An outcome's cost may stand beside it or under `costs`. It is kept under `costs`, so that the later word wins. */
function withCostsApart<Data extends ClassData>(data: Data): Data {
  if (!data.outcomes) return data;
  const all = Object.entries(data.outcomes);
  const beside = all.flatMap(([name, { cost }]) => (cost ? [[name, cost]] : []));
  const costs = mergeEntries(Object.fromEntries(beside), data.costs ?? {});
  const outcomes = Object.fromEntries(all.map(([name, { cost: _, ...rest }]) => [name, rest]));
  return { ...data, outcomes, ...(beside.length > 0 && { costs }) };
}

const keyByKey = <T>(old: T, fresh: T): T =>
  typeof old === 'object' && typeof fresh === 'object' ? { ...old, ...fresh } : fresh;

export function overlay<Base extends ClassData>(parent: Base, written: ClassData): Base {
  const child = withCostsApart(written);
  // Which way a bonus goes was said of the parent's rows, and goes with them.
  const { bonuses: _, ...undirected } = typeof parent.casting === 'object' ? parent.casting : {};
  const kept: ClassData =
    typeof child.casting === 'object' && child.casting.rows ? { ...parent, casting: undirected } : parent;
  const merged = BY_ENTRY.flatMap((section) => {
    const [old, fresh] = [kept[section], child[section]];
    return typeof old === 'object' && typeof fresh === 'object'
      ? [[section, mergeEntries<unknown>({ ...old }, { ...fresh })]]
      : [];
  });
  return {
    ...parent,
    ...child,
    ...Object.fromEntries(merged),
    ...(parent.spells && child.spells && { spells: mergeEntries(parent.spells, child.spells, restated) }),
    ...(parent.outcomes &&
      child.outcomes && { outcomes: mergeEntries(parent.outcomes, child.outcomes, restatedOutcome) }),
    ...(parent.checks && child.checks && { checks: mergeEntries(parent.checks, child.checks, keyByKey) }),
  };
}

export const costIn = (data: ClassData, outcome: string) => {
  const { costs = {} } = withCostsApart(data);
  return costs[findName(outcome, Object.keys(costs)) ?? outcome];
};

/** A published class goes by its usual name, however it is written. One with `like` is the file's own. */
export function classKey(name: string, own: RuleData['classes'][string], known: RuleData['classes'] = {}): string {
  const published = own !== 'none' && own.like ? findName(name, CLASSES) : findClass(name);
  return findName(name, Object.keys(known)) ?? published ?? name;
}

export function extend(parent: RuleData, file: RuleFile): RuleData {
  const { extends: _, name = 'house rules', description = '', options, classes: written = {}, ...shared } = file;
  const classes = { ...parent.classes };
  for (const [typed, own] of Object.entries(written)) {
    const key = classKey(typed, own, parent.classes);
    const inherited = Object.hasOwn(classes, key) ? classes[key] : undefined;
    classes[key] = own === 'none' ? own : overlay(typeof inherited === 'object' ? inherited : {}, own);
  }
  return {
    ...overlay(parent, shared),
    name,
    description,
    // A file's own cost for a failure wins over an option that it only inherits.
    options: Object.assign({ ...parent.options }, costIn(file, FAILED) && { failedSpell: 'spent' }, options),
    classes,
  };
}
