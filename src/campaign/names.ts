import { at, fail, refuse } from '../base/errors.ts';
import { keyOf, suggestion, suggestionsFor } from '../base/names.ts';
import { singular } from '../base/singular.ts';
import { quote } from '../base/text.ts';
import { type OneOrMore, readLabel, readList } from '../base/values.ts';
import type { Moment } from '../combat/standing.ts';
import { standing } from '../combat/standing.ts';
import { hasMagic } from './magic.ts';
import type { Caster, Combatant, Table } from './state.ts';

export const nameKey = (typed: unknown): string => keyOf({ name: readLabel(typed, 'name') });

/** A group answers to "Hobgoblin" and to "Hobgoblins". */
const isGroupOf = ({ group }: Pick<Combatant, 'group'>, name: unknown): boolean =>
  group !== null && singular(keyOf({ name: group })) === singular(nameKey(name));

/** All of a group, fallen or not. */
export function membersOf(all: readonly Combatant[], name: unknown): Combatant[] {
  const groups = new Map(all.map((each) => [each.group, each]));
  return [...groups.values()]
    .filter((each) => isGroupOf(each, name))
    .flatMap(({ group }) => all.filter((each) => each.group === group));
}

function nobodyNamed(among: readonly Combatant[], name: unknown, noun: string): never {
  const [key, known] = [nameKey(name), among.map((each) => each.name)];
  const message = `There is ${noun} named ${quote(name)}.${known.length > 0 ? suggestion(key, known) : ' Add one first.'}`;
  return fail('unknown-name', message, { field: 'name' }, { suggestions: suggestionsFor(key, known) });
}

function findNamed(all: readonly Combatant[], name: unknown): Combatant[] | undefined {
  const key = nameKey(name);
  const one = all.find((each) => keyOf(each) === key);
  const found = one ? [one] : membersOf(all, name);
  return found.length > 0 ? found : undefined;
}

export const isAnyone = (all: readonly Combatant[], name: string): boolean =>
  name.trim() !== '' && findNamed(all, name) !== undefined;

/** One combatant, or all of a group, fallen or not. */
export const allNamed = (all: readonly Combatant[], name: unknown): Combatant[] =>
  findNamed(all, name) ?? nobodyNamed(all, name, 'nobody');

/** Of those whom a name stands for: the one, or all of the group who still stand. */
export function stillStanding(all: readonly Combatant[], name: unknown, moment: Moment): Combatant[] {
  if (!all.some((each) => isGroupOf(each, name))) return [...all];
  const found = all.filter((each) => !standing(each, moment).gone);
  return found.length > 0 ? found : refuse('down', `All of ${quote(name)} are down. Name one of them by number.`);
}

/** A name given twice is there twice, and draws two shares of missiles. */
export const targetsNamed = (table: Table, names: OneOrMore<string>): Combatant[] =>
  readList(names, 'target').flatMap((name) => stillStanding(allNamed(table.combatants, name), name, table));

export function onlyOne([first, second]: readonly Combatant[], name: unknown): Combatant {
  if (first && !second) return first;
  return fail('bad-value', `${quote(name)} is a group. Name one of them, such as ${quote(first?.name)}.`, {
    field: 'name',
  });
}

export const combatantNamed = (all: readonly Combatant[], name: unknown): Combatant =>
  onlyOne(allNamed(all, name), name);

/** As `allNamed`, but only casters are suggested. */
export const allOrCasterNamed = (all: readonly Combatant[], name: unknown): Combatant[] =>
  findNamed(all, name) ?? nobodyNamed(all.filter(hasMagic), name, 'no caster');

export const asCaster = (found: Combatant): Caster =>
  hasMagic(found)
    ? found
    : refuse('no-magic', `${found.name} has no magic. Give them a casting class and a level first.`);

export const casterNamed = (all: readonly Combatant[], name: unknown): Caster =>
  asCaster(onlyOne(allOrCasterNamed(all, name), name));

/** A record that is keyed by name, as what each combatant was given. */
export function byName<Value>(
  given: Readonly<Record<string, Value>> | undefined,
  field: string,
  named: (name: string) => Combatant,
): Map<number, Value> {
  if (given === undefined) return new Map();
  if (typeof given !== 'object' || !given || Array.isArray(given))
    fail('bad-value', `Give ${field} by name, as in { Mira: … }.`, { field });
  return new Map(Object.entries(given).map(([name, value]) => [at({ field }, () => named(name)).id, value]));
}
