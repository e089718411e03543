import { RolltocastError } from '../base/errors.ts';
import type { Outcome, Timing } from '../base/game.ts';
import { remembered } from '../base/memo.ts';
import { diceIn } from '../dice/expression.ts';
import type { Procedure } from '../turn/asking/requests.ts';
import type { Casting } from '../turn/casting.ts';
import { roundsToCast } from '../turn/casting-time.ts';
import { fateOf } from '../turn/costs.ts';
import { begun, isBarred, prepared, whyBarred } from '../turn/prepare.ts';
import { turn } from '../turn/procedure.ts';
import { alsoIn, type Resolution } from '../turn/settle.ts';
import type { Situation, Stage } from '../turn/situation.ts';

/** How a question was settled. */
export interface Ending {
  readonly outcome: Outcome | 'unresolved';
  readonly timing: Timing;
  /** The spell is spent or locked without going off. */
  readonly wasted: boolean;
  /** For one turn: the outcomes that came with it. */
  readonly also?: readonly Outcome[];
}

/** How far a caster has got while the question is open. Equal progress is one object. */
export interface Progress {
  readonly key: string;
  /** One who is `idle` has failed this round, and tries again in the next. */
  readonly stage: Stage | 'idle';
  /** With its counters as they stand. Undefined until the caster has begun. */
  readonly casting: Casting | undefined;
  /** For a long casting that has begun: the rounds before its last. */
  readonly roundsLeft: number | undefined;
}

/** Where a volley leaves a caster. */
export type Move = { readonly ending: Ending } | { readonly progress: Progress; readonly hpPaid: number };

export const keyOfEnding = ({ timing, wasted, outcome, also }: Ending): string =>
  `${timing} ${wasted} ${outcome} ${also?.length ? also : ''}`;

const NOT_ALLOWED: Ending = { outcome: 'none', timing: 'none', wasted: false };
const ANEW = -1;

function roundsLeftAt({ roundsLeft }: Progress, casting: Casting): number {
  if (roundsLeft === ANEW) return roundsToCast({ ...casting, roundsLeft: undefined }) - 1;
  return roundsLeft ?? roundsToCast(casting) - 1;
}

const endingOf = (resolution: Resolution, also: readonly Outcome[] = []): Ending => ({
  outcome: resolution.outcome,
  timing: resolution.timing,
  wasted: resolution.timing === 'none' && ['spent', 'locked'].includes(fateOf(resolution)),
  also,
});

/** A plain failure that keeps the spell. A mishap settles the question, as does a spell that is lost. */
function startsAfresh(resolution: Resolution): boolean {
  const { outcome, timing, reached } = resolution;
  const isPlain = reached.every(({ rule }) => !rule.list && !rule.gives && (!rule.text || rule.name === undefined));
  return timing === 'none' && outcome !== 'lost' && outcome !== 'down' && isPlain && fateOf(resolution) === 'kept';
}

/** What a caster does as volleys land: one turn, which any outcome settles, or turn after turn until one does. */
export class Play {
  private readonly casting: Casting;
  private readonly keepsTrying: boolean;
  private readonly known = new Map<string, Progress>();

  constructor(casting: Casting, keepsTrying: boolean) {
    this.casting = casting;
    this.keepsTrying = keepsTrying;
  }

  at(stage: Progress['stage'], casting?: Casting, roundsLeft?: number): Progress {
    const { counters } = this.casting.rules.own;
    const kept = counters.length > 0 ? casting : undefined;
    const key = `${stage} ${roundsLeft} ${kept ? counters.map(({ name }) => kept.own[name]) : ''}`;
    return remembered(this.known, key, () => ({ key, stage, casting: kept, roundsLeft }));
  }

  atNextRound({ stage, casting, roundsLeft = 0 }: Progress): Progress {
    const reset = this.casting.rules.own.counters.filter(({ reset }) => reset === 'round');
    const own = { ...casting?.own, ...Object.fromEntries(reset.map(({ name }) => [name, undefined])) };
    const next = casting && { ...casting, own };
    if (stage === 'working') return this.at('declared', next, roundsLeft - 1);
    // Another attempt takes its whole time again.
    const isAnew = stage === 'idle' && this.casting.rules.castingTime;
    return this.at(stage === 'delayed' ? 'due' : 'declared', next, isAnew ? ANEW : undefined);
  }

  /** The casting as it is begun, or undefined where a counter's rolled start has barred it. */
  private *begin(stage: Progress['stage']): Procedure<Casting | undefined> {
    const { own, rules } = this.casting;
    try {
      return yield* begun(this.casting, stage !== 'declared');
    } catch (error) {
      const isRolled = rules.own.counters.some(
        ({ name, start }) => own[name] === undefined && diceIn(start.outline).length > 0,
      );
      if (isRolled && error instanceof RolltocastError && isBarred(error)) return undefined;
      throw error;
    }
  }

  *step(progress: Progress, situationAt: (stage: Stage) => Situation): Procedure<Move> {
    const { stage } = progress;
    const atFirst = situationAt(stage === 'idle' ? 'declared' : stage);
    if (stage === 'idle' && !atFirst.down) return { progress, hpPaid: 0 };
    const begin = progress.casting ?? (yield* this.begin(stage));
    if (!begin) return { ending: NOT_ALLOWED };
    const isPaidFor = stage === 'delayed' || stage === 'due';
    const casting = yield* prepared(isPaidFor ? { ...begin, chosen: begin.own } : begin, atFirst);
    const roundsLeft = this.keepsTrying && !isPaidFor ? roundsLeftAt(progress, casting) : 0;
    const situation = roundsLeft > 0 ? situationAt('working') : atFirst;
    const resolution = yield* turn(casting, situation);
    const hpPaid = resolution.bloodPaid + resolution.hpPaid;
    if (roundsLeft > 0 && resolution.timing === 'next-round')
      return { progress: this.at('working', casting, roundsLeft), hpPaid };
    if (this.keepsTrying && resolution.timing === 'next-round')
      return { progress: this.at('delayed', resolution.casting), hpPaid };
    if (!this.keepsTrying) return { ending: endingOf(resolution, alsoIn(resolution)) };
    const goesOn = startsAfresh(resolution) && !whyBarred(resolution.casting, situation);
    return goesOn
      ? { progress: this.at('idle', { ...resolution.casting, chosen: undefined }), hpPaid }
      : { ending: endingOf(resolution) };
  }
}
