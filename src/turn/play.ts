import { type Outcome, STOPS } from '../base/game.ts';
import { findName } from '../base/names.ts';
import { diceIn } from '../dice/expression.ts';
import { legendOf } from '../rules/compile/outcome-words.ts';
import { aftermath } from './aftermath.ts';
import type { Procedure } from './asking/requests.ts';
import { type Casting, resourceOf, spellLevelOf } from './casting.ts';
import { lackedAmong, lackedBy, lackedByCheck, withScores } from './checks/scores.ts';
import { fateOf, pointCost, pointFormula } from './costs.ts';
import { delayOf } from './delay.ts';
import { lacksLevel } from './effect.ts';
import { checksOwed, checkWhenHit } from './interruption.ts';
import { prepared } from './prepare.ts';
import { castingRollFor, ruled, stillCasting, turn } from './procedure.ts';
import type { TurnResult } from './result.ts';
import { alsoIn, type Resolution } from './settle.ts';
import type { Situation } from './situation.ts';

/** The first score that the interruption checks need and nobody has given. */
export function lackedWhenHit(casting: Casting, situation: Situation): string | undefined {
  const check = checkWhenHit(casting.rules, casting.rank !== undefined);
  if (typeof check === 'string' || situation.down || situation.incapacitated) return undefined;
  if (!lackedAmong(check.reads, casting)) return undefined;
  return checksOwed(casting.rules, situation)
    .map((harm) => lackedByCheck(check, casting, harm))
    .find(Boolean);
}

/** A score that the turn may need is asked for before any die is thrown, not only when the dice go one way. */
function lackedByTurn(casting: Casting, situation: Situation): string | undefined {
  const { stage, down, incapacitated } = situation;
  if (down || incapacitated || stage === 'delayed' || stage === 'working') return lackedWhenHit(casting, situation);
  const { options, whenHit } = casting.rules;
  const checkStandsIn =
    options.passedCheck === 'goes-off' && whenHit !== 'verdict' && checksOwed(casting.rules, situation).length > 0;
  const castingRoll = stage === 'declared' && !checkStandsIn ? castingRollFor(casting, situation) : undefined;
  return (
    (lacksLevel(casting) ? 'level' : undefined) ??
    lackedBy(pointFormula(casting), casting) ??
    (castingRoll && lackedByCheck(castingRoll, casting, situation)) ??
    lackedWhenHit(casting, situation)
  );
}

/** The counters that a turn has changed, or that had to be rolled for. */
export function countersChanged(
  declared: Casting,
  started: Casting,
  after: Casting,
): NonNullable<TurnResult['counters']> {
  return declared.rules.own.counters.flatMap(({ name, label, start }) => {
    const [from = 0, to = 0] = [started.own[name], after.own[name]];
    const wasRolled = declared.own[name] === undefined && diceIn(start.outline).length > 0;
    return from !== to || wasRolled ? { name, label, from, to } : [];
  });
}

export type Price = Pick<TurnResult, 'spell' | 'bloodPaid' | 'points' | 'hpPaid' | 'counters'>;

/** What a resolution costs, apart from its locks. */
export function* priceOf(declared: Casting, started: Casting, resolution: Resolution): Procedure<Price> {
  const { casting, bloodPaid, hpPaid } = resolution;
  const price: { -readonly [Key in keyof Price]: Price[Key] } = { spell: fateOf(resolution), bloodPaid };
  const formula = price.spell === 'spent' ? pointFormula(casting) : undefined;
  if (formula)
    price.points = resolution.points ?? pointCost(yield* withScores(started, (now) => lackedBy(formula, now)));
  if (hpPaid > 0) price.hpPaid = hpPaid;
  const counters = countersChanged(declared, started, casting);
  if (counters.length > 0) price.counters = counters;
  return price;
}

/** A resolution as it is told and kept. `started` is the casting as it was prepared from `declared`. */
export function* resultOf(
  declared: Casting,
  started: Casting,
  situation: Situation,
  resolution: Resolution,
): Procedure<TurnResult> {
  const { casting, outcome, timing, steps } = resolution;
  const price = yield* priceOf(declared, started, resolution);
  const result: TurnResult = {
    outcome,
    timing,
    spell: price.spell,
    spellName: casting.spellName ?? null,
    spellLevel: spellLevelOf(casting),
    source: casting.source,
    resource: resourceOf(casting),
    steps,
    hits: situation.hits,
    bloodPaid: price.bloodPaid,
    noSave: casting.noSave,
    unused: [],
  };
  const delay = delayOf(resolution, situation);
  return Object.assign(
    result,
    delay && { delay },
    price,
    namesOf(resolution, outcome),
    yield* aftermath(resolution, situation),
  );
}

/** The outcomes that came with this one, and the words for them all. */
export function namesOf(resolution: Resolution, outcome: Outcome): Pick<TurnResult, 'also' | 'legend'> {
  // What the player chose is told as a choice.
  const reached = resolution.reached.filter(({ chosen }) => !chosen);
  const also = [...new Set(alsoIn({ ...resolution, reached }))].filter((name) => name !== outcome);
  const { outcomes } = resolution.casting.rules;
  const words = legendOf([outcome, ...also].map((name) => [name, outcomes.get(name)?.words]));
  return also.length > 0 ? { also, ...words } : words;
}

/** A whole turn as it is played, with its effect and its cost. `override` is the referee setting the outcome. */
export function* playTurn(declared: Casting, situation: Situation, override?: Outcome): Procedure<TurnResult> {
  spellLevelOf(declared);
  const ready = yield* prepared(declared, situation);
  const casting = override ? ready : yield* withScores(ready, (now) => lackedByTurn(now, situation));
  const resolution = override ? yield* overridden(casting, situation, override) : yield* turn(casting, situation);
  return yield* resultOf(declared, casting, situation, resolution);
}

/** `cast` lets a delayed spell stay delayed. */
function* overridden(casting: Casting, situation: Situation, outcome: Outcome): Procedure<Resolution> {
  if (outcome !== 'cast')
    return yield* ruled(
      casting,
      situation,
      'override',
      outcome,
      [],
      ['declared', 'working'].includes(situation.stage) && !findName(outcome, STOPS),
    );
  const unfinished = stillCasting(casting, situation, []);
  unfinished.steps.push({ reason: 'override', outcome: unfinished.outcome });
  return unfinished;
}
