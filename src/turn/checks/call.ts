import type { Outcome } from '../../base/game.ts';
import type { Scope } from '../../dice/evaluate.ts';
import { diceIn, ownDice } from '../../dice/expression.ts';
import { fraction } from '../../dice/fraction.ts';
import type { RuleDice } from '../../dice/real-dice.ts';
import type { Roll } from '../../dice/roll.ts';
import type { Check } from '../../rules/checks/check.ts';
import { directionOf, requireDirection } from '../../rules/checks/direction.ts';
import {
  type AddedUp,
  addUp,
  diceToRoll,
  NO_BONUSES,
  outcomeOf,
  type PlacedBonuses,
  placed,
  type Reading,
  readerOf,
  rollsToTry,
} from '../../rules/checks/reading.ts';
import type { FixedRow } from '../../rules/checks/rows.ts';
import { isOfRoll, readsFaces } from '../../rules/checks/values.ts';
import { legendOf } from '../../rules/compile/outcome-words.ts';
import type { Term, Thresholds } from '../result.ts';

/** Natural rolls with one outcome. */
interface Run {
  min: number;
  max: number;
  readonly outcome: Outcome;
  ways: bigint;
}

/** The first natural roll above this one at which any row starts or ends. */
function nextEdge(rows: readonly FixedRow[], natural: number, modifier: number): number {
  let next = Infinity;
  for (const row of rows) {
    const from = Math.max(row.natural.min, row.total.min - modifier);
    const past = Math.min(row.natural.max, row.total.max - modifier) + 1;
    if (from > natural) next = Math.min(next, from);
    if (past > natural) next = Math.min(next, past);
  }
  return next;
}

function extendRuns(runs: Run[], next: Run, joins = runs.at(-1)): void {
  if (joins?.outcome !== next.outcome) runs.push(next);
  else {
    joins.min = Math.min(joins.min, next.min);
    joins.max = Math.max(joins.max, next.max);
    joins.ways += next.ways;
  }
}

/** The place of the first total that is at least `least`. Totals rise by 1 or more, which bounds the search. */
function placeOf(totals: readonly number[], from: number, least: number): number {
  let place = Math.min(totals.length, from + least - (totals[from] as number));
  while ((totals[place - 1] as number) >= least) place--;
  return place;
}

/** Where rows are only ranges, the rolls at their edges settle the rest. */
function runsOfRanges(check: Check, { totals, waysBelow }: RuleDice, reading: Reading): Run[] {
  const runs: Run[] = [];
  for (let from = 0, to = 0; from < totals.length; from = to) {
    const min = totals[from] as number;
    to = placeOf(totals, from, nextEdge(reading.rows, min, reading.modifier));
    const ways = (waysBelow[to] as bigint) - (waysBelow[from] as bigint);
    extendRuns(runs, { min, max: totals[to - 1] as number, outcome: outcomeOf(check, reading, min), ways });
  }
  return runs;
}

/** Where faces decide, one total can go several ways, and each outcome is one run. */
function runsOfEveryRoll(check: Check, dice: RuleDice, read: Call['read'], byFace: boolean): Run[] {
  const runs: Run[] = [];
  for (const { roll, ways } of rollsToTry(dice, check.readsOfRoll)) {
    const outcome = outcomeOf(check, read(roll), roll.total);
    const joins = byFace ? runs.find((run) => run.outcome === outcome) : undefined;
    extendRuns(runs, { min: roll.total, max: roll.total, outcome, ways }, joins);
  }
  const order = [...check.outcomes.keys()];
  return byFace ? runs.sort((a, b) => order.indexOf(a.outcome) - order.indexOf(b.outcome)) : runs;
}

/** A check that reads `bonus` has said where bonuses go. */
function bonusesFor(check: Check, bonuses: readonly Term[]): PlacedBonuses {
  if (bonuses.length === 0 || check.reads.includes('bonus')) return NO_BONUSES;
  const matter = bonuses.some(({ value }) => value !== 0) || directionOf(check) !== 'unclear';
  return placed(bonuses, matter ? requireDirection(check) : 'add');
}

function thresholdsOf({ check, dice, runs, byFace }: Call, sums: AddedUp): Thresholds {
  const { terms, modifier, targetTerms, target } = sums;
  const bands = runs.map(({ min, max, outcome, ways }) => ({ min, max, outcome, chance: fraction(ways, dice.outOf) }));
  // Results share these lists, so no caller may change them.
  for (const list of [terms, targetTerms, bands]) Object.freeze(list).forEach(Object.freeze);
  return {
    check: check.kind,
    dice: dice.notation,
    terms,
    modifier,
    targetTerms,
    // A target that reads the dice is not known until they fall.
    target: check.target.length > 0 && !check.target.some(({ reads }) => reads.some(isOfRoll)) ? target : null,
    bands,
    ...(check.label !== undefined && { label: check.label }),
    ...(byFace && { byFace }),
    ...legendOf([...check.outcomes].map(([name, { words }]) => [name, words])),
  };
}

/** A check that is ready to be rolled. */
export class Call {
  readonly check: Check;
  readonly dice: RuleDice;
  readonly diceCount: number;
  /** The sums and rows for a roll. */
  readonly read: (roll: Roll) => Reading;
  /** Whether faces decide which row is met. */
  readonly byFace: boolean;
  readonly runs: readonly Readonly<Run>[];
  private readonly sums: AddedUp;
  private shown: Thresholds | undefined;

  constructor(check: Check, values: Scope, allBonuses: readonly Term[]) {
    const dice = { ...diceToRoll(check, values), byFace: check.byFace };
    const count = diceIn(ownDice(dice.expression)).length;
    const scope = Object.assign({}, values, { dice: count });
    const bonuses = bonusesFor(check, allBonuses);
    this.check = check;
    this.dice = dice;
    this.diceCount = count;
    this.read = readerOf(check, scope, bonuses);
    this.byFace = check.readsOfRoll.some(readsFaces);
    const alike = check.readsOfRoll.length === 0 ? this.read({ total: 0, faces: [] }) : undefined;
    this.runs = alike ? runsOfRanges(check, dice, alike) : runsOfEveryRoll(check, dice, this.read, this.byFace);
    this.sums = alike ?? addUp(check, scope, bonuses);
  }

  /** The call as people are shown it. Odds make hundreds that nobody sees. */
  get thresholds(): Thresholds {
    this.shown ??= thresholdsOf(this, this.sums);
    return this.shown;
  }
}
