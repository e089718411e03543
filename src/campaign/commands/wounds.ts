import { fail } from '../../base/errors.ts';
import type { SaveName } from '../../base/game.ts';
import { SAVE_NAMES } from '../../base/game.ts';
import type { Named } from '../../base/names.ts';
import { readName } from '../../base/names.ts';
import { sum } from '../../base/range.ts';
import { fold } from '../../base/text.ts';
import type { OneOrMore, Whole } from '../../base/values.ts';
import { NUMBERS, readFlag, readOptional } from '../../base/values.ts';
import { endConditions, endOn, idAndName, mend, wound } from '../../combat/field.ts';
import { halved, isAlwaysMagic, resisted, saves } from '../../combat/save.ts';
import { ELEMENTS } from '../../conditions/schema.ts';
import { parseDamage } from '../../dice/damage.ts';
import { notated } from '../../dice/roll.ts';
import { rollAmounts } from '../../turn/asking/amount.ts';
import { NOBODY } from '../../turn/asking/answerer.ts';
import { Given } from '../../turn/asking/given.ts';
import { readHits } from '../../turn/input/round.ts';
import { ALL_WHO_SAVED, type Draft } from '../draft.ts';
import { byName } from '../names.ts';
import type { Combatant } from '../state.ts';
import { reckon } from './upkeep.ts';

export interface Targets {
  /** Anyone, several or a group. Dice are rolled once for them all. */
  readonly name: OneOrMore<string>;
}

export interface HitInput extends Targets {
  readonly damage?: Whole | undefined;
  readonly incapacitated?: boolean | undefined;
  readonly failedSave?: boolean | undefined;
}

export function targetsOf(draft: Draft, { name }: Targets): Combatant[] {
  const all = draft.everyone(name);
  return all.length > 0 ? all : fail('bad-value', 'Name at least one combatant.');
}

export function hit(draft: Draft, input: HitInput): void {
  const victims = targetsOf(draft, input);
  const incapacitated = readFlag(input.incapacitated, 'incapacitated');
  const failedSave = readFlag(input.failedSave, 'failedSave');
  if (input.damage === undefined && !incapacitated && !failedSave)
    fail('bad-value', 'Say how much damage the hit does.');
  const amounts = draft.answerer.run(rollAmounts(readHits(input.damage), 'damage'), NOBODY);
  for (const victim of victims) {
    if (failedSave) draft.log({ type: 'failed-save', ...idAndName(victim) });
    if (incapacitated) {
      const others = draft.current(victim).conditions.filter(({ name, source }) => name !== 'incapacitated' || source);
      draft.put(victim, { conditions: [...others, { name: 'incapacitated', began: draft.clock, ends: null }] });
      draft.log({ type: 'incapacitated', ...idAndName(victim) });
    }
    for (const amount of amounts) wound(draft, victim, amount);
    draft.disturb(victim, { failedSave });
    reckon(draft);
  }
}

export const incapacitate = (draft: Draft, { name }: Targets) => hit(draft, { name, incapacitated: true });

/** The referee's word, which undoes any death. */
export function heal(draft: Draft, input: Targets & { readonly amount: Whole }): void {
  const patients = targetsOf(draft, input);
  const { hits } = parseDamage(input.amount, NUMBERS.healing);
  const amount = sum(draft.answerer.run(rollAmounts(hits, 'healing'), NOBODY));
  for (const patient of patients) {
    mend(draft, patient, amount);
    endConditions(draft, patient, ({ out }) => out === 'dead');
  }
}

/** Each d20, or several, by the name of whoever rolls it. */
export type SaveRolls = Readonly<Record<string, OneOrMore<Whole>>>;

/** Gives the ids of those who have any. */
export function addSaveRolls(draft: Draft, given: Given, typed: SaveRolls | undefined): number[] {
  const rolls = byName(typed, 'saveRoll', (name) => draft.one(name));
  for (const [id, each] of rolls) given.add('saveRoll', each, notated('d20'), id);
  return [...rolls.keys()];
}

export interface SaveInput extends Targets {
  /** Spells, unless another is named. */
  readonly against?: Named<SaveName> | undefined;
  /** The d20 of each, in order. */
  readonly roll?: OneOrMore<Whole> | undefined;
  readonly bonus?: Whole | undefined;
  /** A number or dice, which a save halves. */
  readonly damage?: Whole | undefined;
  readonly element?: Named<(typeof ELEMENTS)[number]> | undefined;
  /** A spell or a wand calls for it, as one always does for the saves of those names. */
  readonly magic?: boolean | undefined;
}

const SAVES_ALSO_CALLED = new Map([
  ['poison', 'death'],
  ['deathray', 'death'],
  ['wand', 'wands'],
  ['stone', 'paralysis'],
  ['petrification', 'paralysis'],
  ['dragonbreath', 'breath'],
  ['spell', 'spells'],
  ['magic', 'spells'],
]);

/** The referee calls for a saving throw. */
export function save(draft: Draft, input: SaveInput): void {
  const { against: typed = 'spells' } = input;
  const against = readName(SAVES_ALSO_CALLED.get(fold(String(typed))) ?? typed, SAVE_NAMES, 'saving throw', {
    field: 'against',
  });
  const element =
    input.element === undefined ? undefined : readName(input.element, ELEMENTS, 'element', { field: 'element' });
  const isMagic = readFlag(input.magic, 'magic') || isAlwaysMagic(against);
  const modifiers = [{ by: readOptional(input.bonus, NUMBERS.bonus), from: 'the referee' }];
  const given = new Given({ save: 'roll' }).add('roll', input.roll, notated('d20'));
  const [victims, dice] = [targetsOf(draft, input), readHits(input.damage)];
  const totals = draft.answerer
    .run(rollAmounts(dice, 'damage'), NOBODY)
    .map((total) => draft.corrected(ALL_WHO_SAVED, total));
  for (const victim of victims) {
    const saved = draft.run(victim, saves(draft, victim, { against, isMagic, element, modifiers }), given);
    if (totals.length > 0) endOn(draft, victim, 'area');
    for (const [i, total] of totals.entries()) {
      const [damage, counted] = resisted(draft.standing(victim), total, dice[i] as string, element);
      wound(draft, victim, saved ? halved(damage) : damage, counted);
    }
    draft.disturb(victim, { failedSave: !saved });
    reckon(draft);
  }
  draft.reportUnused(given);
}
