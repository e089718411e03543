import { at, refuse } from '../../base/errors.ts';
import type { Named } from '../../base/names.ts';
import { findName, nearest, readName } from '../../base/names.ts';
import { fold, listed, quote } from '../../base/text.ts';
import { readSpan } from '../../base/time.ts';
import type { Whole } from '../../base/values.ts';
import { NUMBERS, readLabel, readList, readOptional } from '../../base/values.ts';
import { endConditions, give, idAndName } from '../../combat/field.ts';
import { isOneOf } from '../../combat/reach.ts';
import { bars, isIncapacitated, otherSide, ownSide } from '../../combat/standing.ts';
import type { ConditionName } from '../../conditions/named.ts';
import { CONDITION_NAMES, isNamedCondition } from '../../conditions/named.ts';
import type { Modifier } from '../../conditions/schema.ts';
import { stateWords } from '../../conditions/words.ts';
import type { Draft } from '../draft.ts';
import type { Combatant } from '../state.ts';
import { reckon } from './upkeep.ts';
import type { Targets } from './wounds.ts';
import { targetsOf } from './wounds.ts';

/** Stops the command if there is a reason, as a combatant's standing gives it, unless the referee overrides that. */
export function refuseIf(draft: Draft, combatant: Combatant, why: string | null): Combatant {
  const isFallen = why === 'down' || why === 'dead';
  if (why)
    draft.refuse(
      isFallen ? 'down' : 'incapacitated',
      `${combatant.name} is ${stateWords(why)}.`,
      isFallen ? 'Heal them first.' : 'Let them recover first.',
    );
  return combatant;
}

/** What the referee can change, with more being better for the bearer. */
const NUMBERS_CHANGED = {
  toHit: 'toHit',
  damage: 'damage',
  saveBonus: 'saves',
  acBonus: 'ac',
  moraleBonus: 'morale',
} as const;
export const CONDITION_NUMBERS = Object.keys(NUMBERS_CHANGED) as (keyof typeof NUMBERS_CHANGED)[];

export interface ConditionInput
  extends Targets,
    Readonly<Partial<Record<keyof typeof NUMBERS_CHANGED, Whole | undefined>>> {
  /** A named condition, or any label. */
  readonly condition: Named<ConditionName>;
  /** A span of time. With none, it lasts until it is ended. */
  readonly for?: string | undefined;
}

const OTHER_SPELLINGS = new Map([
  ['paralyzed', 'paralysed'],
  ['held', 'paralysed'],
  ['sleeping', 'asleep'],
  ['blinded', 'blind'],
  ['petrified', 'stone'],
  ['webbed', 'stuck'],
]);

export function readCondition(typed: unknown): string {
  const label = readLabel(typed, 'condition');
  return findName(label, CONDITION_NAMES) ?? OTHER_SPELLINGS.get(fold(label)) ?? label;
}

export function giveCondition(draft: Draft, input: ConditionInput): void {
  const name = readCondition(input.condition);
  const changes = CONDITION_NUMBERS.flatMap((field): Modifier | [] => {
    const by = at({ field }, () => readOptional(input[field], NUMBERS.bonus));
    return by ? { of: NUMBERS_CHANGED[field], by } : [];
  });
  const meant =
    isNamedCondition(name) || changes.length > 0
      ? undefined
      : CONDITION_NAMES.find(
          (each) => name.length > 4 && nearest(name, [each]) && Math.abs(each.length - name.length) < 2,
        );
  if (meant)
    draft.refuse(
      'no-such-condition',
      `${quote(name)} would be only a label, and change nothing.`,
      `Did you mean ${quote(meant)}?`,
    );
  const rounds = input.for === undefined ? undefined : readSpan(input.for, 'for');
  for (const each of targetsOf(draft, input)) {
    const side = name === 'charmed' && { side: otherSide(ownSide(each)) };
    const condition = {
      name,
      ...(changes.length > 0 && { changes }),
      ...side,
      began: draft.clock,
      ends: rounds ? draft.clock + rounds : null,
    };
    // The referee's new word stands in place of their old one.
    endConditions(
      draft,
      each,
      (old) => old.name === name && !old.source,
      () => false,
    );
    give(draft, each, condition, rounds ? { rounds } : {});
  }
  reckon(draft);
}

/** By its name, or that of the spell that gave it. Of a group, it ends for those who have it. */
export function endCondition(draft: Draft, input: Targets & { readonly condition: string }): void {
  const names = readList(input.name, 'name');
  const named = names.flatMap((name) => draft.allNamed(name));
  const had = named.flatMap(({ conditions }) => conditions.flatMap(({ name, source }) => [name, source ?? name]));
  if (had.length === 0)
    refuse('no-such-condition', `${listed(names, 'and')} ${names.length > 1 ? 'have' : 'has'} no condition to end.`);
  const name =
    findName(input.condition, had) ??
    readName(readCondition(input.condition), [...new Set(had)], 'condition', { field: 'condition' });
  for (const each of named) endConditions(draft, each, (condition) => isOneOf(condition, [name]));
}

/** A spell that held them runs on for its other targets. */
export function free(draft: Draft, held: Combatant): void {
  endConditions(
    draft,
    held,
    (condition) => bars(condition, 'casting') && (condition.out !== 'dead' || draft.force),
    () => false,
  );
  draft.log({ type: 'recovered', ...idAndName(held) });
}

/** Of several, those who are incapacitated recover. */
export function recover(draft: Draft, input: Targets): void {
  const named = targetsOf(draft, input);
  const held = named.filter((each) => isIncapacitated(draft.standing(each)) && draft.standing(each).out !== 'dead');
  if (held.length === 0) {
    const subject = `${listed(
      named.map(({ name }) => name),
      'and',
    )} ${named.length > 1 ? 'are' : 'is'}`;
    refuse(
      'not-incapacitated',
      `${subject} not incapacitated.${named.some((each) => draft.standing(each).gone) ? ' Heal them instead.' : ''}`,
    );
  }
  for (const each of held) free(draft, each);
}
