import { orError, RolltocastError } from '../../base/errors.ts';
import type { Whole } from '../../base/values.ts';
import { NUMBERS, readNumber } from '../../base/values.ts';
import { idAndName } from '../../combat/field.ts';
import { readRealDice } from '../../dice/real-dice.ts';
import { notated } from '../../dice/roll.ts';
import { readCondition } from '../commands/conditions.ts';
import { ALL_WHO_SAVED } from '../draft.ts';
import { same } from '../history.ts';
import type { CampaignEvent, Correction } from '../state.ts';
import { entered, type Wound } from '../wounds.ts';
import type { CorrectedStep } from './as-they-stand.ts';
import type { Found, WrongNumber } from './wrong-number.ts';

const MILDER = 'poisoned';

/** The step with the right number in it, and the event that says so. */
export function putRight(
  found: Found,
  input: WrongNumber & { readonly amount?: Whole | undefined },
): [CorrectedStep, CampaignEvent] {
  const { step } = found;
  const withMore = (more: readonly Correction[]) => ({ ...step, corrections: [...step.corrections, ...more] });
  if ('rider' in found) {
    const { id, name, condition: from } = found.rider;
    const to = input.milder === true ? MILDER : readCondition(input.milder);
    return [withMore([{ id, milder: to }]), { type: 'milder', id, name, step: step.step, from, to }];
  }
  const isHealing = (found.wound?.type ?? found.total?.purpose)?.startsWith('heal');
  const what = isHealing ? ('healed' as const) : ('hit' as const);
  const to = readNumber(input.amount, isHealing ? NUMBERS.healing : NUMBERS.damage);
  if (found.total) {
    const { total, applied, wound } = found;
    const read = orError(() => readRealDice(to, notated(total.dice), 'amount'));
    if (!(read instanceof RolltocastError)) {
      const answers = step.answers.map((each) => (same(each, total) ? { ...total, ...read, real: true } : each));
      const corrections = step.corrections.filter((each) => each.id !== wound?.id);
      return [
        { ...step, answers, corrections },
        { type: 'amended', ...idAndName(applied), step: step.step, what, from: total.total, to, total: applied.spell },
      ];
    }
    // What the dice cannot show can only be meant for this one target.
    if (!wound) throw read;
  }
  const [wound, nth, others] = [found.wound as Wound, found.nth ?? 0, found.total ? [] : found.others];
  const beforeSaves = found.total ? undefined : found.beforeSaves;
  return [
    withMore(
      (beforeSaves === undefined ? [wound, ...others] : [ALL_WHO_SAVED]).map(({ id }) => ({ id, nth, amount: to })),
    ),
    {
      type: 'amended',
      ...idAndName(wound),
      step: step.step,
      what,
      from: beforeSaves ?? entered(wound),
      to,
      ...(others.length > 0 && { others: others.map(idAndName) }),
    },
  ];
}
