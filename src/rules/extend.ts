import { CLASSES } from '../base/game.ts';
import { findName } from '../base/names.ts';
import type { ClassData, RuleData, RuleFile } from './data.ts';

/** In these sections a file replaces single entries. Anything else that it writes replaces the whole. */
const BY_ENTRY = ['tables', 'casting', 'interruption', 'prayer', 'costs', 'points', 'bonuses', 'spells'] as const;

function mergeEntries(parent: object, child: object): object {
  const names = Object.keys(parent);
  const renamed = Object.entries(child).map(([name, value]) => [findName(name, names) ?? name, value]);
  return { ...parent, ...Object.fromEntries(renamed) };
}

export function overlay<Base extends ClassData>(parent: Base, child: ClassData): Base {
  const merged = BY_ENTRY.flatMap((section) => {
    const [old, fresh] = [parent[section], child[section]];
    return typeof old === 'object' && typeof fresh === 'object' ? [[section, mergeEntries(old, fresh)]] : [];
  });
  return { ...parent, ...child, ...Object.fromEntries(merged) };
}

export function extend(parent: RuleData, file: RuleFile): RuleData {
  const { extends: _, name = 'house rules', description = '', options, classes = {}, ...shared } = file;
  const byClass = CLASSES.filter((key) => parent.classes[key] ?? classes[key]).map((key) => [
    key,
    overlay(parent.classes[key] ?? {}, classes[key] ?? {}),
  ]);
  return {
    ...overlay(parent, shared),
    name,
    description,
    // A file's own cost for a failure wins over an option that it only inherits.
    options: { ...parent.options, ...(file.costs?.fail && { failedSpell: 'spent' }), ...options },
    classes: Object.fromEntries(byClass),
  };
}
