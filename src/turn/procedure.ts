import type { Outcome, Reason } from '../base/game.ts';
import type { Check } from '../rules/checks/check.ts';
import { HIGHEST_SPELL_LEVEL } from '../spells/slots.ts';
import type { Procedure } from './asking/requests.ts';
import { type Casting, spellLevelOf } from './casting.ts';
import { callFor } from './checks/call-cache.ts';
import { isCalledFor, makeCheck } from './checks/check.ts';
import type { Harm } from './checks/scope.ts';
import { afterDelay, delaysIn } from './delay.ts';
import { interruption } from './interruption.ts';
import type { TurnStep } from './result.ts';
import { type Resolution, resolutionOf, settle } from './settle.ts';
import type { Situation } from './situation.ts';
import { goesOn } from './situation.ts';

/** The casting roll, if one is due. */
export function castingRollFor(casting: Casting, harm: Harm): Check | undefined {
  if (!isCalledFor(casting.rules.casting, casting, harm)) return undefined;
  const { rollFor, edition } = casting.rules.options;
  const beyondTheGame = spellLevelOf(casting) > HIGHEST_SPELL_LEVEL[edition];
  const unsure = casting.uncertain || casting.source === 'damaged-scroll' || casting.source === 'book';
  return rollFor === 'every-spell' || unsure || beyondTheGame ? casting.rules.casting : undefined;
}

/** Own blood never takes the last hit point. */
function bloodToPay({ ownBlood }: Casting, situation: Situation): number {
  return ownBlood > 0 && situation.hp !== undefined ? Math.max(0, Math.min(ownBlood, situation.hp - 1)) : ownBlood;
}

const withBlood = (casting: Casting, blood: number): Casting => ({
  ...casting,
  bonuses: [...casting.bonuses, { label: 'own blood', value: blood * casting.rules.ownBlood }],
});

/** An outcome reached without dice. */
export const ruled = (
  casting: Casting,
  harm: Harm,
  reason: Reason,
  outcome: Outcome,
  steps: TurnStep[],
  wasMade = false,
) => settle(casting, harm, outcome, [...steps, { reason, outcome }], wasMade);

/** A delayed spell, or a long casting, that still waits when the round ends. */
export function stillCasting(casting: Casting, { stage }: Situation, steps: TurnStep[]): Resolution {
  if (stage === 'working') return resolutionOf(casting, 'cast', 'next-round', steps);
  // The referee can set a delay that no row gives.
  const all = [...delaysIn(casting.rules), ...casting.rules.outcomes.values()];
  const usual = all.find(({ timing }) => timing === 'next-round');
  return resolutionOf(casting, casting.delay?.outcome ?? usual?.name ?? 'cast', 'next-round', steps);
}

/** The caster's turn, or the check at the end of a round. Dice and odds both come from here. */
export function* turn(casting: Casting, situation: Situation): Procedure<Resolution> {
  const steps: TurnStep[] = [];
  if (situation.down) return yield* ruled(casting, situation, 'down', 'down', steps);

  const checks = situation.interruption ?? (yield* interruption(casting, situation, steps));
  if (checks === 'prayer') return resolutionOf(casting, checks, 'none', steps);
  if (!goesOn(checks)) return yield* settle(casting, situation, checks, steps, false);

  const { unrolled, options } = casting.rules;
  if (situation.stage === 'delayed' || situation.stage === 'working') return stillCasting(casting, situation, steps);
  if (situation.stage === 'due') return afterDelay(yield* ruled(casting, situation, 'delayed', unrolled, steps));
  const check = castingRollFor(casting, situation);
  if (!check) return yield* ruled(casting, situation, 'no-roll', unrolled, steps, true);
  if (checks === 'cast' && options.passedCheck === 'goes-off')
    return yield* ruled(casting, situation, 'passed-check', unrolled, steps, true);

  const bloodPaid = bloodToPay(casting, situation);
  const aided = bloodPaid > 0 ? withBlood(casting, bloodPaid) : casting;
  const rolled = yield* makeCheck(callFor(check, aided, situation, aided.bonuses), steps);
  const resolution = yield* settle(aided, situation, rolled.outcome, steps, true, rolled);
  // The blood helps this roll and what follows from it, but not another attempt.
  if (bloodPaid > 0) resolution.casting = { ...resolution.casting, bonuses: casting.bonuses };
  return Object.assign(resolution, { bloodPaid });
}
