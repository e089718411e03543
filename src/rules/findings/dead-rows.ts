import { orError } from '../../base/errors.ts';
import { countUp } from '../../base/range.ts';
import { NUMBERS, type NumberField } from '../../base/values.ts';
import type { Scope } from '../../dice/evaluate.ts';
import { diceIn, namesIn, partsOf } from '../../dice/expression.ts';
import type { Check } from '../checks/check.ts';
import { fixRows, namesInRow, type Row } from '../checks/rows.ts';
import { match, probes, TARGETS } from './coverage.ts';
import { usualRolls } from './usual-rolls.ts';

/** A row that is still in doubt after this much work is taken to be alive. */
const MOST_WORK = 150_000;
const WORK_A_ROW = 30;
/** Dice that a formula gives might show anything. */
const ANY_NATURAL = countUp(0, 1000);
const ANY_VALUE = { min: -30, max: 1000 };

function* scopesOver(
  [name, ...rest]: readonly string[],
  valuesOf: (name: string) => readonly number[],
): Generator<Scope> {
  if (name === undefined) yield {};
  else
    for (const others of scopesOver(rest, valuesOf))
      for (const value of valuesOf(name)) yield { ...others, [name]: value };
}

/** A row that an option switches off is meant to lie idle, so such a condition is not held against it. */
function switchedOn(row: Row): Row {
  if (!row.condition) return row;
  const joined = partsOf(row.condition).flatMap((part) =>
    part.kind === 'binary' && part.operator === 'and' ? [part.left, part.right] : [],
  );
  return [row.condition, ...joined].some((part) => namesIn(part).length === 0) ? { ...row, condition: undefined } : row;
}

/** Whether, for some caster, a roll gets past the rows above to this one. */
function isReached(check: Check, row: Row, above: readonly Row[], valuesOf: (name: string) => readonly number[]) {
  const rows = [...above, row];
  const naturals = check.fixedDice?.totals ?? ANY_NATURAL;
  let work = 0;
  for (const scope of scopesOver([...new Set(rows.flatMap(namesInRow))], valuesOf)) {
    const reached = orError(() => {
      const fixed = fixRows(rows, scope);
      const rolls = probes(check, naturals, fixed);
      work += rolls.length * rows.length;
      return rolls.some((probe) => match(fixed, probe)?.row === row);
    });
    work += WORK_A_ROW * rows.length;
    if (reached === true || work > MOST_WORK) return true;
  }
  return false;
}

/** The places of the rows that no roll of any caster can fit. */
export function deadRows(check: Check, ranks: readonly number[]): number[] {
  const usual = check.target.length > 0 ? usualRolls(check).map(({ scope }) => scope.target) : [];
  const valuesOf = (name: string) => {
    if (name === 'target') return [...usual, ...TARGETS];
    if (name === 'rank') return [0, ...ranks];
    const { fixedDice } = check;
    if (name === 'natural' && fixedDice) return fixedDice.totals;
    if (fixedDice && (name === 'alike' || name.includes('('))) return countUp(0, diceIn(fixedDice.expression).length);
    const known = Object.hasOwn(NUMBERS, name) ? NUMBERS[name as NumberField] : undefined;
    const { min, max } = check.own.scores.find((score) => score.name === name) ?? known ?? ANY_VALUE;
    return [...countUp(min, Math.min(max, min + 230)), max];
  };
  // A range such as "target to 1" holds a roll only at targets that are beyond hope.
  const hopeless = usual.filter((target) => target > 1).length > usual.length / 2 ? 2 : -Infinity;
  const inPlay = (name: string) => valuesOf(name).filter((value) => name !== 'target' || value >= hopeless);
  return check.rows.flatMap((written, index) => {
    const row = switchedOn(written);
    const asksForTarget = row.condition && namesIn(row.condition).includes('target');
    const names = ['target', ...namesInRow(row)];
    const above = check.rows.slice(0, index).filter((other) => namesInRow(other).every((name) => names.includes(name)));
    const isAlive =
      isReached(check, row, [], asksForTarget ? valuesOf : inPlay) && isReached(check, row, above, valuesOf);
    return isAlive ? [] : [written.place];
  });
}
