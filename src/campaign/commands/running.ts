import { fail, refuse } from '../../base/errors.ts';
import { unknownName } from '../../base/names.ts';
import { fold, listed } from '../../base/text.ts';
import { readSpan } from '../../base/time.ts';
import type { Whole } from '../../base/values.ts';
import { NUMBERS, readLabel, readOptional } from '../../base/values.ts';
import { endConditions, idAndName } from '../../combat/field.ts';
import type { Landing } from '../../combat/landing.ts';
import { land } from '../../combat/landing.ts';
import { hasRunOut } from '../../combat/standing.ts';
import type { Condition } from '../../conditions/schema.ts';
import type { Given } from '../../turn/asking/given.ts';
import type { Draft } from '../draft.ts';
import { withWaitingChanged } from '../encounters.ts';
import type { CampaignEvent, Combatant, GoneOff, Running } from '../state.ts';

type Why = Extract<CampaignEvent, { type: 'spell-ended' }>['why'];
type Facts = Omit<Running, 'ends' | 'bound'>;

/** With null for `rounds`, it runs until it is ended. */
export function beginRunning(draft: Draft, facts: Facts, rounds: number | null): void {
  draft.running = [...draft.running, { ...facts, ends: rounds === null ? null : draft.clock + rounds, bound: false }];
  draft.log({ type: 'spell-began', spell: facts.spell, rounds, concentration: facts.concentration });
}

export function setGoneOff(draft: Draft, caster: Combatant, id: number, state: GoneOff['state']): void {
  draft.put(caster, {
    goneOff: draft.current(caster).goneOff.map((each) => (each.id === id ? { ...each, state } : each)),
  });
}

export function landSpell(
  draft: Draft,
  caster: Combatant,
  { id, spell, effect }: GoneOff,
  shares: readonly Combatant[],
  given: Given,
  choices: Pick<Landing, 'use' | 'said' | 'saveBonus' | 'force'> = {},
): void {
  const ends = draft.running.find((each) => each.id === id)?.ends ?? null;
  const holdsAnyone = (running: Running) => draft.combatants.some((each) => isUnder(each, running.id));
  const exposed = effect.dispels ? draft.running.filter(holdsAnyone) : [];
  setGoneOff(draft, caster, id, 'applied');
  draft.run(caster, land(draft, { id, spell, effect, caster, ends, ...choices }, shares), given);
  // A spell that would linger in its place is gone too, once it is dispelled from all whom it held.
  for (const each of exposed) if (!each.bound && !holdsAnyone(each)) endRunning(draft, each, 'empty');
  const bound =
    !effect.lingers && (effect.gives !== undefined || shares.some((each) => isUnder(draft.current(each), id)));
  if (bound) draft.running = draft.running.map((each) => (each.id === id ? { ...each, bound } : each));
}

export const isUnder = ({ conditions = [] }: Partial<Combatant>, id: number): boolean =>
  conditions.some(({ spell }) => spell?.id === id);

export function endRunning(draft: Draft, { id, spell, caster }: Running, why: Why): void {
  draft.running = draft.running.filter((each) => each.id !== id);
  const present = draft.withId(caster?.id);
  draft.log({ type: 'spell-ended', spell, caster: present ? idAndName(present) : caster, why });
  if (present?.goneOff.some((each) => each.id === id && each.state === 'offered'))
    setGoneOff(draft, present, id, 'idle');
  const isIts = (condition: Condition) => condition.spell?.id === id;
  for (const each of draft.combatants)
    endConditions(draft, each, isIts, ({ name }) => name !== spell && !draft.standing(each).out);
  draft.encounters = withWaitingChanged(
    draft.encounters,
    (foe) => isUnder(foe, id),
    ({ conditions }) => ({ conditions: conditions.filter((each) => !isIts(each)) }),
  );
}

/** A spell that holds nobody any longer stops running. */
export function endEmptySpells(draft: Draft): void {
  for (const running of draft.running) {
    if (
      !running.bound ||
      draft.combatants.some((each) => isUnder(each, running.id) && draft.standing(each).out !== 'dead')
    )
      continue;
    if (!draft.encounters.some(({ waiting }) => waiting.some((foe) => isUnder(foe, running.id))))
      endRunning(draft, running, 'empty');
  }
}

/** What the passing of time does to running spells and conditions, once the clock has moved. */
export function ageSpells(draft: Draft): void {
  const over = draft.running.filter((each) => hasRunOut(each, draft.clock));
  for (const each of over.sort((a, b) => Number(a.ends) - Number(b.ends))) endRunning(draft, each, 'time');
  // What lasts a round, as surprise does, is not worth a line when it ends.
  const isTold = ({ began, ends }: Condition) => ends !== began + 1;
  for (const each of draft.combatants)
    endConditions(draft, each, (condition) => hasRunOut(condition, draft.clock), isTold);
}

export function stopConcentrating(draft: Draft, { id }: Combatant): void {
  for (const each of draft.running)
    if (each.concentration && each.caster?.id === id) endRunning(draft, each, 'concentration');
}

/** With no `time`, it runs until it is ended. */
export function timer(draft: Draft, input: { readonly name: string; readonly time?: string | undefined }): void {
  const facts = { id: draft.newId('timer'), spell: readLabel(input.name, 'name'), caster: null, concentration: false };
  beginRunning(draft, facts, input.time === undefined ? null : readSpan(input.time));
}

export interface EndSpellInput {
  readonly spell?: string | undefined;
  readonly by?: string | undefined;
  /** In place of those: its id, as `status` gives it. */
  readonly id?: Whole | undefined;
}

/** The start of a name will do. Of one caster's several, the oldest ends. */
export function endSpell(draft: Draft, input: EndSpellInput): void {
  const id = readOptional(input.id, NUMBERS.id) ?? (draft.retaken && draft.aims.get(0));
  const running = id === undefined ? runningNamed(draft, input) : draft.running.find((each) => each.id === id);
  if (!running) refuse('gone', 'That spell has ended already.');
  draft.aims.set(0, running.id);
  endRunning(draft, running, 'referee');
}

function runningNamed(draft: Draft, input: EndSpellInput): Running {
  const typed = readLabel(input.spell, 'spell');
  const caster = input.by === undefined ? undefined : draft.named(input.by);
  const all = draft.running.filter((each) => !caster || each.caster?.id === caster.id);
  if (all.length === 0)
    fail('unknown-name', `Nothing ${caster ? `of ${caster.name}'s ` : ''}is running, so there is nothing to end.`, {
      field: 'spell',
    });
  const key = (name: string) => fold(name) || name;
  const exact = all.filter(({ spell }) => key(spell) === key(typed));
  const found = exact.length > 0 ? exact : all.filter(({ spell }) => key(spell).startsWith(key(typed)));
  const names = (spells: readonly Running[]) => [...new Set(spells.map(({ spell }) => spell))];
  const [first] = found;
  if (!first || names(found).length > 1) unknownName(typed, names(all), 'running spell', { field: 'spell' });
  const casters = new Map(found.map((each) => [each.caster?.id, each.caster?.name ?? 'the referee']));
  // A timer has no caster to name, so it goes first.
  const own = found.find((each) => !each.caster);
  if (casters.size > 1 && !own)
    fail('missing-value', `${first.spell} is running for ${listed([...casters.values()], 'and')}. Say whose ends.`, {
      field: 'by',
    });
  return own ?? first;
}
