import { withMeaning } from '../conditions/named.ts';
import type { Parts } from '../conditions/schema.ts';
import { AS_WRITTEN } from './figures.ts';
import { type GivenForm, listOf, partsOf, spelledOut, stated } from './given.ts';
import type { OtherUse, SpellForm, UseForm } from './spell.ts';

/** What a use can do to a target. */
const DEEDS = ['damage', 'healing', 'gives', 'ifSaved', 'ends', 'dispels', 'revives'] as const;
// biome-ignore format: a list
const UNSHARED = ['takes', 'against', 'saveModifier', 'soleModifier', 'needsSave', 'gives', 'ifSaved', 'lasts', 'ends', 'dispels', 'revives', 'reminder', 'otherUses'];

/** A reversed form shares a spell's reach, dice and save, but not whom it takes nor what else it does to them. */
export const sharedWithReverse = <Form extends SpellForm>(form: Form): Form =>
  Object.fromEntries(Object.entries(form).filter(([key]) => !UNSHARED.includes(key))) as Form;

export const doesItsOwn = (use: UseForm): boolean => DEEDS.some((deed) => use[deed] !== undefined);

/** How far a condition stops a caster. The editions agree on that. */
export function stopOf(parts: Parts): 'incapacitated' | 'silenced' | undefined {
  const { helpless, out, bars = [] } = withMeaning(parts, 'becmi');
  if (helpless || out === 'stone') return 'incapacitated';
  return bars.includes('casting') ? (bars.includes('attacking') ? 'incapacitated' : 'silenced') : undefined;
}

/** What the spell gives, once a rule file's `incapacitates` and `speechOnly` have had their say. */
function givenBy(form: SpellForm): GivenForm | undefined {
  const { gives } = stated(form);
  const { speechOnly, incapacitates = speechOnly || undefined } = form;
  const wanted = speechOnly ? 'silenced' : 'incapacitated';
  if (!gives) return incapacitates ? wanted : undefined;
  const stop = stopOf(partsOf(gives, '', AS_WRITTEN) as Parts);
  if (stop) return incapacitates === false ? undefined : speechOnly === undefined || stop === wanted ? gives : wanted;
  const own = spelledOut(gives);
  const bars = speechOnly && !listOf(own.bars) ? (['casting'] as const) : (['attacking', 'casting'] as const);
  return incapacitates ? { ...own, bars } : gives;
}

/** The usual use, and then the others, each made whole. */
export function usesOf(form: SpellForm): readonly [UseForm, ...OtherUse[]] {
  const usual = { ...form, gives: givenBy(form) };
  const others = listOf<OtherUse>(form.otherUses) ?? [];
  return [usual, ...others.map((use) => (doesItsOwn(use) ? use : { ...usual, takes: undefined, ...use }))];
}

function unsaved<Use extends UseForm>(use: Use): Use {
  // Such a save is the target's hope, and not its defence.
  if (use.needsSave) return use;
  const { gives } = use;
  const eachRound = typeof gives === 'object' && gives.eachRound && { ...gives.eachRound, against: 'none' };
  return { ...use, save: 'none', ...(eachRound && { gives: { ...gives, eachRound } }) };
}

/** The form with no save against any of its uses. */
export function withoutSaves<Form extends Omit<SpellForm, 'name'>>(form: Form): Form {
  const otherUses = listOf<OtherUse>(form.otherUses)?.map(unsaved);
  return { ...unsaved(form), ...(otherUses && { otherUses }) };
}
