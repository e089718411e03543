import { fail, refuse } from '../../base/errors.ts';
import type { Named } from '../../base/names.ts';
import { readName } from '../../base/names.ts';
import type { OneOrMore } from '../../base/values.ts';
import { readList } from '../../base/values.ts';
import { idAndName } from '../../combat/field.ts';
import type { Draft } from '../draft.ts';
import { inGroups } from '../sides.ts';
import type { ApplyInput } from './apply.ts';
import { goneOffMeant } from './apply.ts';
import { setGoneOff } from './running.ts';
import { noteMorale } from './sides.ts';
import { targetsOf } from './wounds.ts';

const SKIPPABLE = ['declare', 'initiative', 'attack', 'apply', 'surprise', 'morale'] as const;

export interface SkipInput extends Pick<ApplyInput, 'spell' | 'id'> {
  readonly what: Named<(typeof SKIPPABLE)[number]>;
  /** Whose offer it is, where it is anyone's. */
  readonly name?: OneOrMore<string> | undefined;
}

/** Passes over an offer for this round. A spell that waits to be applied is dismissed. */
export function skip(draft: Draft, input: SkipInput): void {
  const what = readName(input.what, SKIPPABLE, 'offer', { field: 'what' });
  const names = readList(input.name, 'name');
  const isForAll = what === 'initiative' || what === 'surprise';
  if (!draft.retaken && isForAll && names.length > 0)
    fail('bad-value', `The roll for ${what} is skipped for everyone. Name nobody.`);
  if (what === 'apply') {
    if (!draft.retaken && names.length > 1)
      fail('bad-value', "One caster's spell is dismissed at a time. Name only one.");
    const caster = draft.one(names[0]);
    const goneOff = goneOffMeant(draft, caster, input);
    if (goneOff?.state !== 'offered') refuse('not-on-offer', `${caster.name} has no spell that waits to be applied.`);
    setGoneOff(draft, caster, goneOff.id, 'idle');
    draft.log({ type: 'dismissed', ...idAndName(caster), spell: goneOff.spell });
    return;
  }
  if (draft.mode !== 'fighting') refuse('not-on-offer', 'No fight is under way, so there is nothing to skip.');
  const who = isForAll ? [] : targetsOf(draft, { name: names });
  if (what === 'morale') for (const group of inGroups(who).keys()) noteMorale(draft, group, false);
  else
    draft.skipped = [
      ...new Set([...draft.skipped, ...(who.length > 0 ? who.map(({ id }) => `${what} ${id}`) : [what])]),
    ];
  draft.log({ type: 'skipped', what, who: who.map(idAndName) });
}
