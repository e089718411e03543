import { ifKnown } from '../../base/errors.ts';
import { keyOf } from '../../base/names.ts';
import type { OneOrMore, Whole } from '../../base/values.ts';
import { NUMBERS, readOptional } from '../../base/values.ts';
import { readHits } from '../../turn/input/round.ts';
import type { Answer } from '../../turn/result.ts';
import { ALL_WHO_SAVED } from '../draft.ts';
import { allNamed, nameKey } from '../names.ts';
import type { CampaignEvent, Table } from '../state.ts';
import { entered, isWound, type Wound, woundsIn } from '../wounds.ts';
import type { CorrectedStep } from './as-they-stand.ts';

export interface WrongNumber {
  /** Whose damage or healing it was, or whose spell's total. With no more said, it is their latest damage or healing. */
  readonly name: string;
  /** The step that it was in, from 1, as the log numbers them. */
  readonly step?: Whole | undefined;
  /** What it was entered as. */
  readonly was?: Whole | undefined;
  /** A number that was entered once for several is put right for them all, unless this says not. */
  readonly alone?: boolean | undefined;
  /** In place of a number: their latest failed save against a rider gives this condition. With `true`, it is "poisoned". */
  readonly milder?: string | boolean | undefined;
}

type Event<Type> = CampaignEvent & { type: Type };
type RolledTotal = Answer & { kind: 'roll' };

export type Found = { readonly step: CorrectedStep } & (
  | {
      readonly wound: Wound;
      readonly nth: number;
      readonly others: readonly Wound[];
      readonly total?: undefined;
      readonly beforeSaves?: number;
    }
  | { readonly total: RolledTotal; readonly applied: Event<'applied'>; readonly wound?: Wound; readonly nth?: number }
  | { readonly rider: Event<'condition'> }
);

/** The hit point that lets a fallen caster declare is the referee's override, and no number of theirs. */
const isOverride = ({ command }: CorrectedStep) => command?.type === 'declare' || command?.type === 'cast';

/** The one total that a spell's dice came to for all its targets. */
function totalIn({ events, answers }: CorrectedStep) {
  const applied = events.find((event) => event.type === 'applied');
  const rolls = answers.flatMap((each) =>
    each.kind === 'roll' && each.id === applied?.id && ['damage', 'healing'].includes(each.purpose) ? each : [],
  );
  return applied && rolls[0] && rolls.length === 1 ? { applied, total: rolls[0] } : undefined;
}

/** The one lot of damage that a `save` was against, before any of it was halved. */
function savedAgainst({ command, answers, corrections }: CorrectedStep): number | undefined {
  const [typed, second] = command?.type === 'save' ? readHits(command.damage as OneOrMore<Whole>) : [];
  if (typed === undefined || second !== undefined) return undefined;
  const corrected = corrections.flatMap((each) => (each.id === ALL_WHO_SAVED.id && 'nth' in each ? each.amount : []));
  const rolled = answers.flatMap((each) => (each.kind === 'roll' && each.purpose === 'damage' ? each.total : []));
  return corrected.at(-1) ?? rolled[0] ?? Number(typed);
}

/** `hit`, `heal` and `save` give one number to all whom they name. */
function sharers({ command, events }: CorrectedStep, { id }: Wound, nth: number): Wound[] {
  const ids = new Set(
    ['hit', 'heal', 'save'].includes(command?.type ?? '')
      ? events.flatMap((each) => ('id' in each ? each.id : []))
      : [],
  );
  return [...ids].flatMap((other) => (other === id ? [] : (woundsIn(events, other)[nth] ?? [])));
}

/** A number of damage or healing as it now stands. `wrong` is how `amend` finds it. */
export interface Correctable {
  readonly wrong: WrongNumber & { readonly step: number; readonly was: number };
  /** Whose damage or healing it is. */
  readonly names: readonly string[];
  /** For the total of a spell's dice. */
  readonly spell?: string;
}

/** What may be wrong in an event of a step: first a number that was entered once for several, and then its own. */
export function correctable(step: CorrectedStep, event: CampaignEvent): Correctable[] {
  if (!isWound(event) || step.command === null || isOverride(step)) return [];
  const wrong = { name: event.name, step: step.step, was: entered(event) };
  const own = { wrong: { ...wrong, alone: true }, names: [event.name] };
  const { applied, total } = totalIn(step) ?? {};
  if (applied && total && (applied.targets.length > 1 || total.total !== wrong.was)) {
    const names = applied.targets.map(({ name }) => name);
    return [{ wrong: { ...wrong, name: applied.name, was: total.total }, names, spell: applied.spell }, own];
  }
  const beforeSaves = savedAgainst(step);
  if (step.command.type === 'save' && beforeSaves === undefined) return [own];
  const others = sharers(step, event, woundsIn(step.events, event.id).indexOf(event));
  const names = step.events.flatMap((each) => [event, ...others].find((wound) => wound === each)?.name ?? []);
  const was = beforeSaves ?? wrong.was;
  return others.length > 0 || was !== wrong.was ? [{ wrong: { ...wrong, was }, names }, own] : [own];
}

function foundIn(
  step: CorrectedStep,
  id: number,
  { alone, milder }: WrongNumber,
  was: number | undefined,
  isSought: boolean,
): Found | undefined {
  if (milder) {
    const rider = step.events.findLast(
      (each): each is Event<'condition'> => each.type === 'condition' && each.id === id && each.rider === true,
    );
    return rider && { step, rider };
  }
  const wounds = isOverride(step) ? [] : woundsIn(step.events, id);
  const [first, beforeSaves] = [wounds[0], alone ? undefined : savedAgainst(step)];
  if (first && (was ?? entered(first)) === beforeSaves)
    return { step, wound: first, nth: 0, others: sharers(step, first, 0), beforeSaves };
  const nth = wounds.findLastIndex((each) => was === undefined || was === each.amount || was === each.given);
  const [wound, spell] = [wounds[nth], alone ? undefined : totalIn(step)];
  if (spell && (was ?? spell.total.total) === spell.total.total) {
    if (
      wound
        ? entered(wound) === spell.total.total && spell.applied.targets.length > 1
        : isSought &&
          (spell.applied.id === id || (was !== undefined && spell.applied.targets.some((each) => each.id === id)))
    )
      return { step, ...spell, wound, nth };
  }
  return wound && { step, wound, nth, others: alone || step.command?.type === 'save' ? [] : sharers(step, wound, nth) };
}

/** `steps` are those to look in, the latest first. */
export function findWrongNumber(table: Table, steps: Iterable<CorrectedStep>, input: WrongNumber): Found | undefined {
  const key = nameKey(input.name);
  const present = ifKnown(() => allNamed(table.combatants, input.name).map(({ id }) => id));
  // One who has left, as a fallen foe does, is known by the name that they had.
  const idIn = ({ events }: CorrectedStep) =>
    events.flatMap((event) => ('id' in event && keyOf(event) === key ? [[event.id]] : []))[0];
  const [number, was] = [readOptional(input.step, NUMBERS.step), readOptional(input.was, NUMBERS.was)];
  let ownSpell: Found | undefined;
  for (const step of steps) {
    // In a step that is named, a name means whoever had it then.
    for (const id of (number === undefined ? (present ?? idIn(step)) : (idIn(step) ?? present)) ?? []) {
      const found = foundIn(step, id, input, was, number !== undefined || was !== undefined);
      if (found) return found;
      ownSpell ??= foundIn(step, id, input, was, true);
    }
  }
  return ownSpell;
}
