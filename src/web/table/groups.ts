import type { CombatantStatus } from '../../index.ts';

/** Those who stand alone, and each group with its members. */
export function byGroup(all: readonly CombatantStatus[]) {
  const groups = new Map<string, CombatantStatus[]>();
  for (const each of all) if (each.group) groups.set(each.group, [...(groups.get(each.group) ?? []), each]);
  return { singles: all.filter(({ group }) => !group), groups: [...groups] };
}

/** "3" for Hobgoblin 3. A member who was renamed keeps the whole name. */
export const shortName = ({ name, group }: CombatantStatus): string =>
  name.startsWith(`${group} `) ? name.slice(`${group} `.length) : name;

/** Why it is not fighting or casting, if it is not. */
export const hindranceOf = ({ now }: CombatantStatus): string => now.cannotAttack ?? now.cannotCast ?? '';

/** Silence does not hinder an orc. */
export const stateClass = ({ now, casts }: CombatantStatus): string =>
  now.gone ? 'down' : now.cannotAttack || (casts && now.cannotCast) ? 'hindered' : '';
