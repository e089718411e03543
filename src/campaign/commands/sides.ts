import { fail, refuse } from '../../base/errors.ts';
import type { Side } from '../../base/game.ts';
import { SIDES } from '../../base/game.ts';
import { readName } from '../../base/names.ts';
import type { OneOrMore, Whole } from '../../base/values.ts';
import { NUMBERS, readOptional } from '../../base/values.ts';
import { idAndName } from '../../combat/field.ts';
import { checkMorale, isOutOfAction } from '../../combat/morale.ts';
import { isUndead } from '../../combat/sheet-numbers.ts';
import { turnUndead } from '../../combat/turning.ts';
import { notated } from '../../dice/roll.ts';
import { Given } from '../../turn/asking/given.ts';
import type { Purpose } from '../../turn/asking/purposes.ts';
import { throwOf } from '../../turn/asking/throws.ts';
import type { Draft } from '../draft.ts';
import { isAmbush, isUnderWay, surprisedBy } from '../round.ts';
import { canTurn, howShaken, inGroups, nerveOf, PASSES_NEEDED, undeadFacing, whyCannotTurn } from '../sides.ts';
import { spellTitle } from '../words.ts';
import { refuseIf } from './conditions.ts';
import { beginFight } from './time.ts';
import { dropCasting } from './turns.ts';
import { reckon } from './upkeep.ts';
import type { Targets } from './wounds.ts';

// What is rolled for a side or a group as a whole.

export interface BySideInput {
  readonly roll?: Readonly<Partial<Record<Side, Whole>>> | undefined;
}

function rollBySide(draft: Draft, purpose: Purpose, { roll = {} }: BySideInput): Record<Side, number> {
  if (typeof roll !== 'object' || !roll)
    fail('bad-value', 'Give the rolls by side, as in { party: 2, enemy: 5 }.', { field: 'roll' });
  const typed = new Map(
    Object.entries(roll).map(([side, value]) => [readName(side, SIDES, 'side', { field: 'roll' }), value]),
  );
  const rollFor = (side: Side) =>
    draft.answerer.run(
      throwOf('1d6', { purpose, nth: SIDES.indexOf(side) }),
      { name: `The ${side}`, side },
      new Given().add('roll', typed.get(side)),
    );
  beginFight(draft);
  return { party: rollFor('party'), enemy: rollFor('enemy') };
}

export function initiative(draft: Draft, input: BySideInput): void {
  if (isAmbush(draft))
    draft.refuse('not-on-offer', 'One side is surprised, so this round has no initiative.', 'Roll it in the next.');
  draft.initiative = rollBySide(draft, 'initiative', input);
  draft.log({ type: 'initiative', ...draft.initiative });
}

/** A side that alone is surprised does nothing in this round. */
export function surprise(draft: Draft, input: BySideInput): void {
  if (draft.fight.surprise || draft.round > 1 || isUnderWay(draft))
    draft.refuse('surprise-past', 'Surprise is rolled once, as a fight begins.', 'Undo back to its start.');
  const rolls = rollBySide(draft, 'surprise', input);
  const surprised = surprisedBy(rolls);
  draft.fight = { ...draft.fight, surprise: rolls };
  draft.log({ type: 'surprise', ...rolls, surprised });
  for (const each of draft.combatants) {
    const { side, gone } = draft.standing(each);
    const conditions = each.conditions.filter(({ name }) => name !== 'surprised');
    const isCaught = surprised.length === 1 && surprised[0] === side && !gone;
    if (isCaught) dropCasting(draft, each);
    draft.put(each, {
      conditions: isCaught
        ? [...conditions, { name: 'surprised', began: draft.clock, ends: draft.clock + 1 }]
        : conditions,
    });
  }
  if (surprised.length === 1) draft.initiative = null;
}

export interface MoraleInput extends Targets {
  /** The 2d6 of each group. */
  readonly roll?: OneOrMore<Whole> | undefined;
  /** To the score. */
  readonly bonus?: Whole | undefined;
}

/** Notes that a group has faced what has shaken its side so far. */
export function noteMorale(draft: Draft, group: string, held: boolean): void {
  const { morale } = draft.fight;
  const entry = { group, held: (nerveOf(draft, group)?.held ?? 0) + Number(held), shaken: howShaken(draft) };
  draft.fight = { ...draft.fight, morale: [...morale.filter((each) => each.group !== group), entry] };
}

export function morale(draft: Draft, input: MoraleInput): void {
  const given = new Given().add('roll', input.roll, notated('2d6'));
  const bonus = readOptional(input.bonus, NUMBERS.bonus) ?? 0;
  const able = draft.everyone(input.name).filter((each) => !isOutOfAction(draft.standing(each)));
  if (able.length === 0) refuse('no-morale', 'None of them can move, so none can flee.');
  beginFight(draft);
  for (const [group, members] of inGroups(able)) {
    if ((nerveOf(draft, group)?.held ?? 0) >= PASSES_NEEDED)
      draft.refuse(
        'no-morale',
        `${group} has held twice, and fights on.`,
        'To make them flee, give the condition "fled".',
      );
    noteMorale(draft, group, draft.run(members[0], checkMorale(draft, group, members, bonus), given));
  }
  reckon(draft);
  draft.reportUnused(given);
}

export interface TurnUndeadInput {
  readonly name: string;
  /** With none, all the undead of the other side. */
  readonly target?: OneOrMore<string> | undefined;
  /** The 2d6 on the table, and the dice for Hit Dice. */
  readonly roll?: Whole | undefined;
  readonly effectRoll?: Whole | undefined;
}

/** It takes the cleric's action, and is no casting. */
export function turning(draft: Draft, input: TurnUndeadInput): void {
  const cleric = draft.one(input.name);
  const { name } = cleric;
  if (!canTurn(cleric, draft.rules)) draft.refuse('cannot-turn', `${name} is no cleric.`, 'Choose a cleric.');
  refuseIf(draft, cleric, whyCannotTurn(draft.standing(cleric)));
  if (cleric.casting) draft.refuse('casting', `${name} is casting ${spellTitle(cleric.casting)}.`, 'Cancel it first.');
  else if (cleric.acted || cleric.attacked)
    draft.refuse('acted', `${name} has already acted this round.`, 'End the round first.');
  const named = input.target === undefined ? undeadFacing(cleric, draft) : draft.everyone(input.target, 'target');
  const fit = named.filter((each) => isUndead(each) && !draft.standing(each).gone);
  if (named.length === 0) refuse('no-fit-target', 'There are no undead to turn.');
  if (fit.length === 0)
    draft.refuse('no-fit-target', 'None of those is undead, and still here.', 'Edit them, or name others.');
  const given = new Given().add('roll', input.roll, notated('2d6')).add('effectRoll', input.effectRoll);
  beginFight(draft);
  draft.put(cleric, { attacked: true, acted: !cleric.casting || cleric.acted });
  draft.run(cleric, turnUndead(draft, cleric, fit.length > 0 ? fit : named), given);
  for (const each of fit.length > 0 ? named : [])
    if (!fit.includes(each))
      draft.log({ type: 'passed-over', ...idAndName(each), from: 'turning', why: isUndead(each) ? 'gone' : 'living' });
  reckon(draft);
  draft.reportUnused(given);
}
