import { fail, refuse } from '../../base/errors.ts';
import { keyOf } from '../../base/names.ts';
import { grouped, quote } from '../../base/text.ts';
import type { Whole } from '../../base/values.ts';
import { NUMBERS, readOptional } from '../../base/values.ts';
import { idAndName } from '../../combat/field.ts';
import { readHitDice } from '../../combat/hit-dice.ts';
import type { Sheet } from '../../combat/sheet-schema.ts';
import { rollAmounts } from '../../turn/asking/amount.ts';
import { NOBODY } from '../../turn/asking/answerer.ts';
import type { Draft } from '../draft.ts';
import { changedFields } from '../history.ts';
import { hasMagic } from '../magic.ts';
import { nameKey } from '../names.ts';
import { relisted } from '../relisted.ts';
import { slotsOf } from '../resources.ts';
import { freshCombatant } from '../round.ts';
import { readSheet, type SheetInput } from '../sheet.ts';
import type { Caster, CasterSheet, Combatant } from '../state.ts';
import { refuseLoss, withClassRead } from '../typed-class.ts';
import { stopConcentrating } from './running.ts';
import { setCounters } from './settings.ts';
import { dropCasting, endIfStopped } from './turns.ts';

const MOST_COMBATANTS = 5000;

export function enlist(draft: Draft, sheet: Sheet, group: string | null = null): Combatant {
  const id = draft.newId('combatant');
  draft.log({ type: 'added', id, name: sheet.name, class: sheet.class, level: sheet.level });
  return draft.put(freshCombatant(id, sheet, group));
}

function announceSlots(draft: Draft, old: Caster, sheet: CasterSheet): void {
  const had = slotsOf(old, draft.rulesOf(old));
  const gained = slotsOf(sheet, draft.rulesOf(sheet)).map((slots, i) => Math.max(0, slots - (had[i] ?? 0)));
  if (gained.some(Boolean)) draft.log({ type: 'slots', id: old.id, name: sheet.name, gained });
}

/** A newcomer with no hit points rolls their Hit Dice. */
export function withHitPointsRolled(draft: Draft, sheet: Sheet): Sheet {
  if (sheet.hp !== null || sheet.hitDice === null) return sheet;
  const [hp = null] = draft.answerer.run(rollAmounts([readHitDice(sheet.hitDice).dice], 'hit-points'), NOBODY);
  return { ...sheet, hp, maxHp: hp };
}

export function revise(draft: Draft, old: Combatant, sheet: Sheet): Combatant {
  const changes = changedFields<Sheet>(old, sheet);
  if (Object.keys(changes).length === 0) return old;
  if ('class' in changes && old.casting) {
    refuse('casting', `${old.name} cannot change class while casting. Finish or cancel the spell first.`);
  }
  draft.log({ type: 'edited', ...idAndName(old), changes });
  if (changes.level && !changes.class && hasMagic(sheet) && hasMagic(old)) announceSlots(draft, old, sheet);
  const spells =
    changes.class && hasMagic(old) && hasMagic(sheet) && relisted(old, draft.rulesOf(old), draft.rulesOf(sheet));
  endIfStopped(draft, draft.put(old, { ...changes, ...spells }));
  return draft.current(old);
}

export function limitCombatants(count: number): void {
  if (count > MOST_COMBATANTS) fail('over-limit', `A campaign holds at most ${grouped(MOST_COMBATANTS)} combatants.`);
}

export function refuseTwin(draft: Draft, name: string, self?: Combatant): void {
  const key = nameKey(name);
  const isTwin = (each: Combatant) =>
    each.id !== self?.id && (keyOf(each) === key || each.group?.toLowerCase() === key);
  if (draft.combatants.some(isTwin))
    refuse('name-taken', `There is already someone named ${quote(name)}. Choose another name, or edit that one.`);
}

/** A group's name edits all its members. */
export function edit(draft: Draft, { rename, ...input }: SheetInput & { readonly rename?: string | undefined }): void {
  const all = rename === undefined ? draft.allNamed(input.name) : [draft.one(input.name)];
  for (const each of all) {
    const sheet = readSheet({ ...withClassRead(draft, input, each), name: rename ?? each.name }, draft.rules, each);
    refuseLoss(draft, each, sheet);
    if (rename !== undefined) refuseTwin(draft, sheet.name, each);
    setCounters(draft, revise(draft, draft.current(each), sheet), input.set);
  }
}

/** Takes someone off the table. */
export function takeOff(draft: Draft, leaving: Combatant): void {
  dropCasting(draft, leaving);
  stopConcentrating(draft, leaving);
  for (const each of draft.combatants) if (each.target === leaving.id) draft.put(each, { target: null });
  draft.drop(leaving);
}

export function removeCombatant(draft: Draft, leaving: Combatant): void {
  takeOff(draft, leaving);
  draft.log({ type: 'removed', ...idAndName(leaving) });
}

/** One who is down or dead stays so. `hp` is the hit points that are gained. */
export function levelUp(draft: Draft, input: { readonly name: string; readonly hp?: Whole | undefined }): void {
  const old = draft.one(input.name);
  const gained = readOptional(input.hp, { ...NUMBERS.hp, min: 0 }) ?? 0;
  const level =
    (old.level ?? fail('missing-value', `${old.name} has no level.`, { field: 'level', caster: old.name })) + 1;
  const maxHp = old.maxHp === null ? gained || undefined : old.maxHp + gained;
  const hp = old.hp === null || draft.standing(old).down ? undefined : old.hp + gained;
  revise(draft, old, readSheet({ name: old.name, level, maxHp, hp }, draft.rules, old));
}

/** A group's name removes all its members, fallen or not. */
export function remove(draft: Draft, { name }: { readonly name: string }): void {
  for (const each of draft.allNamed(name)) removeCombatant(draft, each);
}
