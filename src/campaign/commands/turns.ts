import { refuse } from '../../base/errors.ts';
import { type Outcome, VERDICTS, type Verdict } from '../../base/game.ts';
import { type Named, readName } from '../../base/names.ts';
import { listed } from '../../base/text.ts';
import { wordRounds } from '../../base/time.ts';
import type { OneOrMore, Whole } from '../../base/values.ts';
import { give, idAndName } from '../../combat/field.ts';
import { doesMore } from '../../combat/landing.ts';
import { otherSide, ownSide } from '../../combat/standing.ts';
import { withMeaning } from '../../conditions/named.ts';
import type { Given } from '../../turn/asking/given.ts';
import { givenForTurn, type RealDiceInput } from '../../turn/asking/given.ts';
import type { Procedure } from '../../turn/asking/requests.ts';
import { roundsOf, throwOf } from '../../turn/asking/throws.ts';
import { type Casting, withOwn } from '../../turn/casting.ts';
import { spellRollOf } from '../../turn/effect.ts';
import type { Effect } from '../../turn/effect-schema.ts';
import { playTurn } from '../../turn/play.ts';
import type { TurnResult } from '../../turn/result.ts';
import type { Situation } from '../../turn/situation.ts';
import type { Draft } from '../draft.ts';
import { hasMagic } from '../magic.ts';
import { afterPaying } from '../paying.ts';
import { checkIsOwed, isWorking, NEW_ROUND, situationOf } from '../round.ts';
import { declaredCasting } from '../scores.ts';
import { foesOf, isSeen } from '../sides.ts';
import type { Caster, Combatant, Declared, GoneOff } from '../state.ts';
import { spellTitle } from '../words.ts';
import { useUpScroll } from './belongings.ts';
import { beginRunning, landSpell, stopConcentrating } from './running.ts';
import { passTime } from './time.ts';

export interface TurnInput extends RealDiceInput {
  readonly name: string;
  /** What real dice showed for how long the spell runs. */
  readonly durationRoll?: Whole | undefined;
  /** For a spell that lands on its caster: its other dice, such as those for images. */
  readonly effectRoll?: OneOrMore<Whole> | undefined;
  readonly prayer?: Named<Verdict> | undefined;
  /** The referee sets the outcome, and nothing is rolled. */
  readonly outcome?: Named<Outcome> | undefined;
}

/** With no fight on, there is no next round to wait for. */
function* playAtLeisure(casting: Casting, situation: Situation, override?: Outcome): Procedure<TurnResult> {
  const first = situation.stage === 'due' ? undefined : yield* playTurn(casting, situation, override);
  if (first && (first.timing !== 'next-round' || situation.stage === 'working')) return first;
  const changed = (first?.counters ?? []).reduce((now, { name, to }) => withOwn(now, name, to), casting);
  const later = yield* playTurn(
    {
      ...changed,
      chosen: casting.usual,
      delay: first?.delay ?? casting.delay,
      earlierRoll: spellRollOf(casting, first?.steps ?? []),
    },
    { ...situation, stage: 'due' },
  );
  const steps = [
    ...(first?.steps ?? []),
    { reason: 'no-hurry', outcome: later.outcome } as const,
    ...later.steps.slice(1),
  ];
  const hpPaid = (first?.hpPaid ?? 0) + (later.hpPaid ?? 0);
  const lists = (['locks', 'gives', 'counters', 'also', 'followUps'] as const).flatMap((key) =>
    first?.[key] ? [[key, [...first[key], ...(later[key] ?? [])]]] : [],
  );
  return {
    ...later,
    ...(first?.legend && { legend: { ...first.legend, ...later.legend } }),
    steps,
    bloodPaid: first?.bloodPaid ?? 0,
    ...(hpPaid > 0 && { hpPaid }),
    ...Object.fromEntries(lists),
  };
}

/** Whether applying it does more than note whom it is on. With no foe in sight, Light is cast on nobody who would save. */
function needsTargets(draft: Draft, caster: Caster, effect: Effect): boolean {
  const { save = 'none', damage, gives } = effect;
  const facesFoes = () => foesOf(caster, draft).some((each) => isSeen(each, draft));
  if (save !== 'none' && !damage && draft.mode === 'exploring' && !facesFoes()) return false;
  return Boolean(gives || save !== 'none' || doesMore(effect) || effect.otherUses);
}

/** What a finished casting leaves: a scroll used up, a spell to apply or that lands by itself, and one that runs. */
function settle(
  draft: Draft,
  caster: Caster,
  declared: Declared,
  result: TurnResult,
  rounds: number | null,
  given: Given,
): void {
  const { spellName: spell, spellLevel, effect } = result;
  if (result.spell === 'spent' && spell) useUpScroll(draft, caster, spell, result.source);
  const earlier = caster.goneOff.filter(
    ({ id, state }) => state === 'offered' || draft.running.some((each) => each.id === id),
  );
  if (!spell || !effect) return void draft.put(caster, { goneOff: earlier });
  const id = draft.newId(`spell of ${caster.id}`);
  const goneOff: GoneOff = { id, spell, effect, state: needsTargets(draft, caster, effect) ? 'offered' : 'idle' };
  draft.put(caster, { goneOff: [...earlier, goneOff] });
  const { source, uncertain, bonus, with: aids, choices } = declared;
  const isChecked = draft.rulesOf(caster).checks.some(({ when }) => when.some((each) => each !== 'casting'));
  const cast = isChecked && { cast: { source, uncertain, bonus, with: aids, choices } };
  if (rounds !== 0)
    beginRunning(
      draft,
      { id, spell, spellLevel, caster: idAndName(caster), concentration: !!effect.concentration, ...cast },
      rounds,
    );
  if (effect.self) landSpell(draft, caster, goneOff, [caster], given);
}

/** The conditions that a rule file's outcomes give the caster. */
export function giveToCaster(draft: Draft, caster: Caster, { gives = [] }: TurnResult, given: Given): void {
  for (const { parts, lasts } of gives) {
    const { changesSide, images } = withMeaning(parts, draft.rules.options.edition);
    const imagesLeft =
      images && draft.run(caster, throwOf(images.dice, { purpose: 'effect', subject: 'images' }), given);
    const condition = {
      ...parts,
      source: 'casting',
      ...(changesSide && { side: otherSide(ownSide(caster)) }),
      ...(imagesLeft && { imagesLeft }),
      began: draft.clock,
      ends: typeof lasts === 'number' ? draft.clock + lasts : lasts,
    };
    give(draft, caster, condition, typeof lasts === 'number' ? { rounds: lasts } : {});
  }
}

export function resolve(
  draft: Draft,
  first: Caster,
  input: Omit<TurnInput, 'name' | 'outcome'>,
  override?: Outcome,
): TurnResult {
  const declared = first.casting as Declared;
  const casting = declaredCasting(first, declared, draft.rules);
  const given = givenForTurn(input, casting.rules)
    .add('durationRoll', input.durationRoll)
    .add('effectRoll', input.effectRoll);
  const play = draft.mode === 'exploring' ? playAtLeisure : playTurn;
  const played = draft.run(first, play(casting, situationOf(first, draft), override), given);
  const rounds = draft.run(first, roundsOf(played.effect?.duration, { subject: played.spellName ?? undefined }), given);
  const caster = draft.current(first);
  const told = draft.events.length;
  draft.log({ type: 'turn', ...idAndName(caster), result: played });
  if (played.outcome === 'prayer') draft.put(caster, { casting: { ...declared, awaitingPrayer: true } });
  else {
    const earlierRoll = spellRollOf(casting, played.steps);
    const worksOn = played.outcome === 'cast' && isWorking(caster, draft);
    draft.put(caster, {
      ...afterPaying(caster, casting, declared.from, played, draft.clock),
      casting: worksOn
        ? { ...declared, awaitingPrayer: false }
        : played.timing === 'next-round'
          ? {
              ...declared,
              delayed: true,
              ...(played.delay && { delay: played.delay }),
              ...(earlierRoll && { earlierRoll }),
              awaitingPrayer: false,
            }
          : null,
      checked: caster.hits.length,
      failedSave: false,
      acted: draft.mode === 'fighting' && !worksOn,
      ...(draft.mode === 'exploring' && NEW_ROUND),
    });
    if (played.spell !== 'pending') settle(draft, caster, declared, played, rounds, given);
    giveToCaster(draft, caster, played, given);
    // What a delay cost may have felled the caster.
    endIfStopped(draft, draft.current(caster));
  }
  const result = given.reportedIn(played);
  draft.events[told] = { type: 'turn', ...idAndName(caster), result };
  return result;
}

/** Being down or incapacitated ends a casting, and concentration, at once. */
export function endIfStopped(draft: Draft, earlier: Combatant): void {
  if (!draft.standing(earlier).cannotCast) return;
  stopConcentrating(draft, earlier);
  const caster = draft.current(earlier);
  if (hasMagic(caster) && caster.casting) resolve(draft, caster, {});
}

export const verdictOwed = (name: string) =>
  refuse('verdict-owed', `${name}'s Prayer verdict is owed: say whether it is ${listed(VERDICTS)}.`, {
    field: 'prayer',
    caster: name,
  });

export function takeTurn(draft: Draft, input: TurnInput): void {
  let caster = draft.named(input.name);
  const { name, casting } = caster;
  if (!casting) refuse('not-casting', `${name} is not casting. Declare a spell first.`);
  const override =
    input.outcome === undefined
      ? undefined
      : readName(input.outcome, [...draft.rulesOf(caster).outcomes.keys()], 'outcome', { field: 'outcome' });
  if (isWorking(caster, draft) && !override && !checkIsOwed(caster, draft.rulesOf(caster), draft)) {
    const left = (casting.readyAt ?? 0) - draft.clock;
    if (draft.mode === 'exploring') {
      draft.log({ type: 'waited', rounds: left });
      passTime(draft, left);
    } else {
      const text = `${name}'s ${spellTitle(casting)} takes ${wordRounds(left)} after this one.`;
      draft.refuse('delayed', text, 'Once it is declared, end rounds until its turn is owed.');
    }
    caster = draft.put(caster, { casting: { ...casting, readyAt: draft.clock } });
  }
  if (caster.acted && !override) {
    draft.refuse('delayed', `${name}'s ${spellTitle(casting)} was delayed this round.`, 'It goes off next round.');
    caster = draft.put(caster, { acted: false });
  }
  if (resolve(draft, caster, input, override).outcome === 'prayer' && casting.awaitingPrayer) verdictOwed(name);
}

export function dropCasting(draft: Draft, caster: Combatant): void {
  if (!caster.casting) return;
  draft.put(caster, { casting: null });
  draft.log({ type: 'cancelled', ...idAndName(caster), spell: spellTitle(caster.casting) });
}
