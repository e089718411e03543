import { orError, RolltocastError } from '../../base/errors.ts';
import { countUp, formatRange, type Range, sum } from '../../base/range.ts';
import type { Scope } from '../../dice/evaluate.ts';
import type { RuleDice } from '../../dice/real-dice.ts';
import type { Check } from '../checks/check.ts';
import { directionOf, takesBonuses } from '../checks/direction.ts';
import { placed, readerOf } from '../checks/reading.ts';
import { type FixedRow, fixRows, formulasInRow, isOpen, namesInRow, rowFor } from '../checks/rows.ts';
import { HARM_VALUES, SHEET_VALUES } from '../checks/values.ts';
import type { Problem } from '../read/data.ts';
import { type UsualRoll, usualCases, usualRolls } from './usual-rolls.ts';

// Rows are ranges, so only the rolls at their edges can tell them apart. Ends that depend on the target
// or the caster are tried over a spread of values.

export const TARGETS = [...countUp(10, 130), ...countUp(-10, 9), 200, 1000];
export const ADD_A_ROW = 'Add a row, or end with one that has only an outcome.';
const SCORES = [10, 1, 3, 18, 30];

const PLAIN_VALUES: readonly string[] = [...SHEET_VALUES, ...HARM_VALUES, 'spellLevel', 'target'];

function scopesFor({ rows }: Check): Scope[] {
  const names = [...new Set(rows.flatMap(namesInRow))];
  const scopeAt = (score: number, target: number) => ({
    ...Object.fromEntries(names.map((name) => [name, score])),
    target,
  });
  const targets = names.includes('target') ? TARGETS : [0];
  if (names.every((name) => name === 'target')) return targets.map((target) => ({ target }));
  return SCORES.flatMap((score) => targets.filter((_, i) => i % 4 === 0).map((target) => scopeAt(score, target)));
}

/** The stretches of numbers within which no range starts or ends. */
function stretches(ranges: readonly Range[]): Range[] {
  const starts = [...new Set([-Infinity, ...ranges.flatMap(({ min, max }) => [min, max + 1])])]
    .filter((start) => start < Infinity)
    .sort((a, b) => a - b);
  return starts.map((min, i) => ({ min, max: (starts[i + 1] ?? Infinity) - 1 }));
}

interface Probe {
  readonly natural: number;
  readonly totals: Range;
}

export function probes(check: Check, naturals: readonly number[], rows: readonly FixedRow[]): Probe[] {
  const fixed = check.terms.flatMap(({ value, condition }) =>
    value.kind === 'number' && !condition ? value.value : [],
  );
  const modified = fixed.length < check.terms.length || (check.kind === 'casting' && directionOf(check) !== 'target');
  const moved = ({ min, max }: Range, by: number) => ({ min: min + by, max: max + by });
  const cuts = rows.flatMap((row) => (modified ? [row.natural] : [row.natural, moved(row.total, -sum(fixed))]));
  const totals = stretches(rows.map((row) => row.total));
  return stretches(cuts).flatMap(({ min, max }) => {
    const natural = naturals.find((shown) => shown >= min);
    if (natural === undefined || natural > max) return [];
    const same = { min: natural, max: Math.min(max, naturals.at(-1) as number) };
    return (modified ? totals : [moved(same, sum(fixed))]).map((range) => ({ natural, totals: range }));
  });
}

export const match = (rows: readonly FixedRow[], { natural, totals }: Probe) =>
  rowFor(rows, natural, totals.min === -Infinity ? Math.min(totals.max, 0) : totals.min);

const hasLastResort = ({ rows }: Check) => rows.some((row) => formulasInRow(row).length === 0);

/** A row's formula that cannot be worked out is a fault even where there is no gap. */
function gaps(check: Check, dice: RuleDice, scope: Scope): string | undefined {
  const rows = fixRows(check.rows, scope);
  if (hasLastResort(check)) return undefined;
  const open = probes(check, dice.totals, rows).filter((probe) => !match(rows, probe));
  const natural = open[0]?.natural;
  if (natural === undefined) return undefined;
  const byNatural = check.rows.some((row) => !isOpen(row.natural));
  const totals = open
    .filter((probe) => !byNatural || probe.natural === natural)
    .map((probe) => formatRange(probe.totals));
  const rolls = [totals[0] !== 'any' && `a total of ${totals.join(', or ')}`, byNatural && `a natural ${natural}`];
  const target = check.target.length > 0 ? ` at target ${scope.target}` : '';
  return `No row covers ${rolls.filter(Boolean).join(' with ') || 'any roll'}${target}. ${ADD_A_ROW}`;
}

/** Where rows are more than ranges of fixed dice, we roll for the usual casters, with and without bonuses. */
function gapInPlay(check: Check, usual: UsualRoll): string | undefined {
  const isAided = check.kind === 'casting' && takesBonuses(check);
  const direction = isAided ? directionOf(check) : 'add';
  for (const value of isAided ? [0, -10, 10] : [0]) {
    const added = placed([{ label: '', value }], direction === 'unclear' ? 'add' : direction);
    const read = readerOf(check, usual.scope, added);
    for (const { roll } of usualCases(check, usual)) {
      const { rows, modifier } = read(roll);
      if (rowFor(rows, roll.total, roll.total + modifier)) continue;
      const shown = roll.faces.length > 1 ? roll.faces.join('+') : roll.total;
      return `No row covers ${usual.dice.notation} showing ${shown}, for a total of ${roll.total + modifier}. ${ADD_A_ROW}`;
    }
  }
  return undefined;
}

/** The first rolls that no row covers, if there are any. */
export function coverageProblems(check: Check): Problem[] {
  const { fixedDice, rows, readsOfRoll } = check;
  const isPlain =
    fixedDice &&
    !check.condition &&
    readsOfRoll.length === 0 &&
    rows.flatMap(namesInRow).every((name) => PLAIN_VALUES.includes(name));
  const searches = isPlain
    ? scopesFor(check).map((scope) => () => gaps(check, fixedDice, scope))
    : hasLastResort(check)
      ? []
      : usualRolls(check).map((usual) => () => gapInPlay(check, usual));
  for (const search of searches) {
    const gap = orError(search);
    if (gap) return [{ path: [...check.path, 'rows'], message: gap instanceof RolltocastError ? gap.message : gap }];
  }
  return [];
}
