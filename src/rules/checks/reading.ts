import { fail } from '../../base/errors.ts';
import type { Outcome } from '../../base/game.ts';
import { oncePer } from '../../base/memo.ts';
import { sum } from '../../base/range.ts';
import { notationFor } from '../../dice/dice-formula.ts';
import { evaluate, type Scope } from '../../dice/evaluate.ts';
import { type Case, everyHand, everyTotal } from '../../dice/every-roll.ts';
import { parseRuleDice, type RuleDice } from '../../dice/real-dice.ts';
import type { Roll } from '../../dice/roll.ts';
import type { Direction } from '../read/keywords.ts';
import type { Check, Sums, TermRule } from './check.ts';
import { type FixedRow, fixRows, namesInRow, rowFor } from './rows.ts';
import { isOfRoll, readsFaces, valueOfRoll } from './values.ts';

// How a check adds up and which row it gives. Play, odds and the checker of rule files all read rolls here.

/** One labelled part of a sum. */
interface Addend {
  readonly label: string;
  readonly value: number;
}

export interface AddedUp {
  readonly terms: readonly Addend[];
  readonly modifier: number;
  readonly targetTerms: readonly Addend[];
  readonly target: number;
}

/** Bonuses, each in the sum where it helps. */
export interface PlacedBonuses {
  readonly terms: readonly Addend[];
  readonly target: readonly Addend[];
}

export const NO_BONUSES: PlacedBonuses = { terms: [], target: [] };

export const placed = (bonuses: readonly Addend[], direction: Direction): PlacedBonuses =>
  direction === 'target'
    ? { terms: [], target: bonuses }
    : {
        terms: bonuses.map(({ label, value }) => ({ label, value: direction === 'add' ? value : 0 - value })),
        target: [],
      };

/** A term that reads the roll is left out until there is one. */
function termsOf(rules: readonly TermRule[], scope: Scope, bonuses: readonly Addend[]): Addend[] {
  const terms: Addend[] = [];
  for (const { label, value, condition, optional, reads } of rules) {
    if (reads.some((name) => scope[name] === undefined && (optional || isOfRoll(name)))) continue;
    if (!condition || evaluate(condition, scope)) terms.push({ label, value: evaluate(value, scope) });
  }
  return bonuses.length > 0 ? [...terms, ...bonuses] : terms;
}

export function addUp(check: Sums, scope: Scope, bonuses = NO_BONUSES): AddedUp {
  const terms = termsOf(check.terms, scope, bonuses.terms);
  const targetTerms = termsOf(check.target, scope, bonuses.target);
  const total = (addends: readonly Addend[]) => sum(addends.map(({ value }) => value));
  return { terms, modifier: total(terms), targetTerms, target: total(targetTerms) };
}

export function diceToRoll({ fixedDice, dice, twice }: Sums, scope: Scope): RuleDice {
  if (fixedDice) return fixedDice;
  const once = notationFor(dice, scope);
  const [higher, lower] = [twice?.higher, twice?.lower].map(
    (when) => when !== undefined && evaluate(when, scope) !== 0,
  );
  return parseRuleDice(higher === lower ? once : `${higher ? 'max' : 'min'}(${once}, ${once})`);
}

/** A check's sums and rows, with their formulas worked out. */
export interface Reading extends AddedUp {
  readonly rows: readonly FixedRow[];
}

/** What a check's sums and rows each read, and its sums by natural roll for the values that they last read. */
const partsOf = oncePer(({ terms, target, rows }: Check) => {
  const inSums = [...new Set([...terms, ...target].flatMap(({ reads }) => reads))];
  return {
    inSums: inSums.filter((name) => !isOfRoll(name)),
    ofRollInSums: inSums.filter(isOfRoll),
    ofRollInRows: rows.flatMap(namesInRow).filter(isOfRoll),
    latest: { key: '', sums: new Map<number, AddedUp>() },
  };
});

function withRoll(scope: Scope, names: readonly string[], { total, faces }: Roll, modifier = 0): Scope {
  const all = Object.assign<Record<string, number | undefined>, Scope>({}, scope);
  for (const name of names) all[name] = valueOfRoll(name, { total, faces, dice: scope.dice ?? 0, modifier, target: 0 });
  return all;
}

/**
 * Reads each roll of a check. `scope` includes `dice`. A day of casting makes one check with a counter at many values,
 * so sums and rows are each worked out again only for what they read.
 */
export function readerOf(check: Check, scope: Scope, bonuses: PlacedBonuses): (roll: Roll) => Reading {
  const rowsFor = (known: Scope, target: number) => fixRows(check.rows, Object.assign({}, known, { target }));
  if (check.readsOfRoll.length === 0) {
    const { terms, modifier, targetTerms, target } = addUp(check, scope, bonuses);
    const alike = { terms, modifier, targetTerms, target, rows: rowsFor(scope, target) };
    return () => alike;
  }
  const { inSums, ofRollInSums, ofRollInRows, latest } = partsOf(check);
  const key = inSums.map((name) => scope[name]).join() + JSON.stringify(bonuses);
  if (latest.key !== key) Object.assign(latest, { key, sums: new Map() });
  const byTotal = ofRollInSums.some(readsFaces) ? undefined : latest.sums;
  let last: Reading | undefined;
  return (roll) => {
    let added = byTotal?.get(roll.total);
    if (!added) {
      added = addUp(check, withRoll(scope, ofRollInSums, roll), bonuses);
      // Results share these lists.
      for (const list of [added.terms, added.targetTerms]) Object.freeze(list).forEach(Object.freeze);
      byTotal?.set(roll.total, added);
    }
    const { terms, modifier, targetTerms, target } = added;
    const rows =
      ofRollInRows.length === 0 && last?.target === target
        ? last.rows
        : rowsFor(withRoll(scope, ofRollInRows, roll, modifier), target);
    last = { terms, modifier, targetTerms, target, rows };
    return last;
  };
}

export function outcomeOf({ path }: Check, { rows, modifier }: Reading, natural: number): Outcome {
  return (
    rowFor(rows, natural, natural + modifier)?.row.outcome ??
    fail(
      'bad-rules',
      `No row of the ${path.at(-1)} check covers a total of ${natural + modifier}. Add one to the rule set.`,
    )
  );
}

/** Every roll that can matter to formulas which read these names. */
export const rollsToTry = (dice: RuleDice, names: readonly string[]): Case[] =>
  names.some(readsFaces) ? everyHand(dice) : everyTotal(dice);
