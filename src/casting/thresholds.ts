import { fail } from '../base/errors.ts';
import { Memo, oncePer } from '../base/memo.ts';
import { evaluate, type Scope } from '../dice/evaluate.ts';
import { type Fraction, fraction } from '../dice/fraction.ts';
import type { Check, CheckKind, TermRule } from '../rules/check.ts';
import { type FixedRow, fixRows, type RowOutcome, rowFor } from '../rules/rows.ts';

export interface Term {
  readonly label: string;
  readonly value: number;
}

/** A run of natural rolls with one outcome. */
export interface Band {
  readonly min: number;
  readonly max: number;
  readonly outcome: RowOutcome;
  readonly chance: Fraction;
}

/** A check worked out for one casting, up to the moment the dice are thrown. */
export interface Thresholds {
  readonly check: CheckKind;
  readonly dice: string;
  /** These add up to `modifier`, which is added to the dice. */
  readonly terms: readonly Term[];
  readonly modifier: number;
  /** These add up to `target`. */
  readonly targetTerms: readonly Term[];
  readonly target: number | null;
  readonly bands: readonly Band[];
}

interface Reading {
  readonly rows: readonly FixedRow[];
  readonly bands: readonly Band[];
  /** How many of the dice's ways fall in each band. */
  readonly ways: readonly bigint[];
}

/** A roll that the turn calls for. */
export interface Call extends Reading {
  readonly rule: Check;
  readonly thresholds: Thresholds;
}

function termsOf(rules: readonly TermRule[], scope: Scope): Term[] {
  const terms: Term[] = [];
  for (const { label, value, condition, optional, reads } of rules) {
    if (optional && reads.some((name) => scope[name] === undefined)) continue;
    if (!condition || evaluate(condition, scope)) terms.push({ label, value: evaluate(value, scope) });
  }
  return terms;
}

function sum(terms: readonly Term[]): number {
  let total = 0;
  for (const term of terms) total += term.value;
  return total;
}

function read(check: Check, scope: Scope, modifier: number): Reading {
  const { totals, ways: faceWays, outOf } = check.dice;
  const rows = fixRows(check.rows, scope);
  const runs: { min: number; max: number; outcome: RowOutcome; ways: bigint }[] = [];
  let run: (typeof runs)[number] | undefined;
  for (let i = 0; i < totals.length; i++) {
    const natural = totals[i] as number;
    const { outcome } =
      rowFor(rows, natural, natural + modifier)?.row ??
      fail(
        'bad-rules',
        `No row of the ${check.kind} check covers a total of ${natural + modifier}. Add one to the rule set.`,
      );
    if (run?.outcome !== outcome) {
      run = { min: natural, max: natural, outcome, ways: 0n };
      runs.push(run);
    }
    run.max = natural;
    run.ways += faceWays[i] as bigint;
  }
  // Results share these, so no caller may change them.
  const bands = runs.map(({ min, max, outcome, ways }) =>
    Object.freeze({ min, max, outcome, chance: fraction(ways, outOf) }),
  );
  return { rows, bands: Object.freeze(bands), ways: runs.map(({ ways }) => ways) };
}

const readingsOf = oncePer((_: Check) => new Memo<string, Reading>());

export function callFor(check: Check, scope: Scope, bonuses?: readonly Term[]): Call {
  const terms = termsOf(check.terms, scope);
  const targetTerms = termsOf(check.target, scope);
  for (const bonus of bonuses ?? []) {
    if (check.bonuses === 'subtract') terms.push({ label: bonus.label, value: 0 - bonus.value });
    else (check.bonuses === 'add' ? terms : targetTerms).push(bonus);
  }
  const modifier = sum(terms);
  const target = sum(targetTerms);

  const memo = readingsOf(check);
  let key = `${modifier} ${target}`;
  for (const name of check.rowsRead) key += ` ${scope[name]}`;
  const { rows, bands, ways } = memo.get(key) ?? memo.keep(key, read(check, { ...scope, target }, modifier));

  const thresholds = {
    check: check.kind,
    dice: check.dice.notation,
    terms,
    modifier,
    targetTerms,
    target: check.target.length > 0 ? target : null,
    bands,
  };
  return { rule: check, thresholds, rows, bands, ways };
}
