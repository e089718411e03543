import { fail, refuse } from '../../base/errors.ts';
import { readName } from '../../base/names.ts';
import { counted } from '../../base/text.ts';
import type { OneOrMore, Whole } from '../../base/values.ts';
import { NUMBERS, readList, readOptional } from '../../base/values.ts';
import { idAndName } from '../../combat/field.ts';
import { fitTargets, USUAL_USE } from '../../combat/reach.ts';
import { unfitLine } from '../../combat/unfit.ts';
import { Given } from '../../turn/asking/given.ts';
import type { Draft } from '../draft.ts';
import { hasMagic } from '../magic.ts';
import type { Combatant, GoneOff } from '../state.ts';
import { landSpell } from './running.ts';
import { reckon } from './upkeep.ts';
import type { SaveRolls } from './wounds.ts';
import { addSaveRolls } from './wounds.ts';

export interface ApplyInput {
  /** The caster. */
  readonly name: string;
  /** Which of their spells, by name or by id. With none, it is the latest that is on offer, or else their last. */
  readonly spell?: string | undefined;
  readonly id?: Whole | undefined;
  /** Missiles are dealt to these in turn, so a name given twice draws two shares. */
  readonly target: OneOrMore<string>;
  /** Which of the spell's uses, by name, or `usual`. With none, each target meets the one that fits. */
  readonly use?: string | undefined;
  /** The total of the damage or healing dice, or one for each missile. */
  readonly roll?: OneOrMore<Whole> | undefined;
  /** Its other dice, in order: how many it takes, an attack roll, images, Dispel Magic's d100. */
  readonly effectRoll?: OneOrMore<Whole> | undefined;
  readonly durationRoll?: OneOrMore<Whole> | undefined;
  readonly saveRoll?: SaveRolls | undefined;
  readonly saveBonus?: Whole | undefined;
  /** The referee's word, in place of a roll. */
  readonly saved?: OneOrMore<string> | undefined;
  readonly failed?: OneOrMore<string> | undefined;
}

/** By id, what the referee said of each save. */
function savesSaid(draft: Draft, input: ApplyInput, targets: readonly Combatant[]): Map<number, boolean> {
  const said = new Map<number, boolean>();
  for (const field of ['saved', 'failed'] as const) {
    for (const name of readList(input[field], field)) {
      const meant = draft.allNamed(name).filter(({ id }) => targets.some((target) => target.id === id));
      if (meant.length === 0 && !draft.retaken) fail('bad-value', `${name} is not a target.`, { field });
      if (meant.some(({ id }) => said.get(id) === (field === 'failed')))
        fail('bad-value', `${name} cannot both save and fail.`, { field });
      for (const { id } of meant) said.set(id, field === 'saved');
    }
  }
  return said;
}

/** A spell that is still running can be applied again, to whoever it catches later. */
function spellToApply(draft: Draft, caster: Combatant, input: ApplyInput, targets: readonly Combatant[]): GoneOff {
  const last = caster.goneOff.at(-1);
  const isOnItself = last?.effect.self && input.spell === undefined && targets.every(({ id }) => id === caster.id);
  const found =
    (isOnItself && input.id === undefined ? last : goneOffMeant(draft, caster, input)) ??
    refuse(
      'nothing-to-apply',
      draft.retaken
        ? `${caster.name}'s spell has not gone off.`
        : `${caster.name} has no spell to apply: it must have gone off, and be in the catalogue or the rule file. Enter any other as a hit, healing, a condition or a timer.`,
    );
  const { id, spell, effect, state } = found;
  const runs = draft.running.some((each) => each.id === id);
  if (effect.duration && !runs) refuse('nothing-to-apply', `${caster.name}'s ${spell} has ended.`);
  if (state === 'applied' && !runs)
    draft.refuse('applied', `${caster.name}'s ${spell} has been applied already.`, 'Undo that to do it again.');
  return found;
}

/** Taken again, a step keeps to the casting that it was about. */
export function goneOffMeant(
  draft: Draft,
  caster: Combatant,
  input: Pick<ApplyInput, 'spell' | 'id'>,
): GoneOff | undefined {
  const id = readOptional(input.id, NUMBERS.id) ?? (draft.retaken && draft.aims.get(caster.id));
  const names = [...new Set(caster.goneOff.map(({ spell }) => spell))];
  const listedName =
    hasMagic(caster) && input.spell !== undefined ? draft.rulesOf(caster).catalogue.find(input.spell)?.name : undefined;
  const name =
    input.spell === undefined || id || names.length === 0
      ? undefined
      : readName(listedName ?? input.spell, names, 'spell to apply', { field: 'spell' });
  const all = caster.goneOff.filter((each) => (id ?? each.id) === each.id && (name ?? each.spell) === each.spell);
  const found = all.findLast(({ state }) => state === 'offered') ?? all.at(-1);
  if (found) draft.aims.set(caster.id, found.id);
  return found;
}

export function apply(draft: Draft, input: ApplyInput): void {
  const caster = draft.named(input.name);
  const shares = readList(input.target, 'target').flatMap((name) => {
    const all = draft.allNamed(name);
    // A group that is all gone may be meant by a spell that brings it back.
    return all.every((each) => draft.standing(each).gone) ? all : draft.standingNamed(name);
  });
  const targets = [...new Set(shares)];
  const goneOff = spellToApply(draft, caster, input, targets);
  const { spell, effect } = goneOff;
  if (targets.length === 0) fail('missing-value', `Say whom ${spell} is cast on.`, { field: 'target' });
  if (effect.missiles !== undefined && shares.length > effect.missiles && !draft.retaken)
    fail('bad-value', `${spell} has ${counted(effect.missiles, 'missile')}, too few for ${shares.length} targets.`, {
      field: 'target',
    });

  const given = new Given({ damage: 'roll', healing: 'roll', attack: 'effectRoll' }).add('roll', input.roll);
  given.add('effectRoll', input.effectRoll).add('durationRoll', input.durationRoll);
  const stray = addSaveRolls(draft, given, input.saveRoll).find((id) => targets.every((target) => target.id !== id));
  if (stray && !draft.retaken)
    fail('bad-value', `${draft.withId(stray)?.name} has a saving throw, but is not a target.`, { field: 'saveRoll' });
  const uses = [USUAL_USE, ...(effect.otherUses ?? []).map(({ name }) => name)];
  const use = input.use === undefined ? undefined : readName(input.use, uses, `use of ${spell}`, { field: 'use' });
  const choices = {
    use,
    said: savesSaid(draft, input, targets),
    saveBonus: readOptional(input.saveBonus, NUMBERS.bonus),
  };

  if (effect.self && targets.some(({ id }) => id !== caster.id))
    draft.refuse('no-fit-target', `${spell} can be cast only on its caster.`, 'It is on them already.');
  const { fit, unfit } = fitTargets(draft, { spell, effect, use }, targets);
  if (fit.length === 0)
    draft.refuse(
      'no-fit-target',
      `${spell} can take none of them. ${unfit.slice(0, 3).map(unfitLine).join(' ')}`,
      'Choose another target.',
    );
  const isOnAlready = effect.self && goneOff.state === 'applied' && targets.every(({ id }) => id === caster.id);
  if (isOnAlready)
    draft.log({ type: 'applied', ...idAndName(caster), spell, targets: targets.map(idAndName), rolled: [] });
  else landSpell(draft, caster, goneOff, shares, given, { ...choices, force: draft.force });
  if (choices.said.size > 0 && !draft.events.some(({ type }) => type === 'save'))
    draft.log({ type: 'no-save', ...idAndName(caster), spell });
  reckon(draft);
  draft.reportUnused(given);
}
