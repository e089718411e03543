import { at, fail, orError, RolltocastError } from '../base/errors.ts';
import type { Outcome } from '../base/game.ts';
import { findName, readName } from '../base/names.ts';
import { type Fraction, subtractFractions } from '../dice/fraction.ts';
import type { ClassRules } from '../rules/class-rules.ts';
import { type Legend, legendOf } from '../rules/compile/outcome-words.ts';
import { partsInUse } from '../rules/in-use.ts';
import { type RuleSet, type Rules, readRules } from '../rules/rule-set.ts';
import type { CastInput } from '../turn/cast.ts';
import { isBarred } from '../turn/prepare.ts';
import { type Axis, type AxisInput, type AxisName, along, readAxis } from './axes.ts';
import { oddsAmong } from './of-input.ts';
import type { Odds } from './tally.ts';
import { askOneOf, classOrUsual } from './versus.ts';

export const MEASURES = ['goes-off', 'at-once', 'loses-spell'] as const;
export type Measure = (typeof MEASURES)[number] | Outcome;

export interface GridInput extends CastInput {
  readonly rows?: AxisInput | undefined;
  readonly columns?: AxisInput | undefined;
  /** What each cell is the chance of. */
  readonly show?: Measure | undefined;
  /** A second rule set to set beside the first. */
  readonly versus?: Rules | undefined;
}

export type Cells = readonly (readonly Fraction[])[];

export interface Grid {
  readonly rows: Axis;
  readonly columns: Axis;
  readonly show: Measure;
  readonly rules: string;
  readonly cells: Cells;
  readonly legend?: Legend;
  /** Neither set has an outcome that delays a spell. */
  readonly noDelay?: boolean;
  /** `difference` is `versus` minus the first set. */
  readonly versus?: { readonly rules: string; readonly cells: Cells; readonly difference: Cells };
  /** What was assumed to fill the grid. */
  readonly notes?: readonly string[];
}

export const lacksDelay = (sets: readonly ClassRules[]): boolean =>
  sets.every((set) => partsInUse(set).outcomes.every(({ timing }) => timing !== 'next-round'));

function measure(result: Odds, show: Measure): Fraction {
  if (show === 'goes-off') return result.goesOff;
  if (show === 'loses-spell') return result.losesSpell;
  if (show === 'at-once') return subtractFractions(result.goesOff, result.delayed ?? '0');
  return result.odds[show] ?? result.also?.[show] ?? '0';
}

/** The odds of one turn over two axes, under one rule set or two. */
export function oddsGrid(input: GridInput): Grid {
  const { rows: down, columns: across, show: shown = 'goes-off', versus, ...fixed } = input;
  const rules = readRules(input.rules);
  const other = versus === undefined ? undefined : readRules(versus, 'versus');
  const own = classOrUsual(rules, other ?? rules, input.class);
  const sets: [ClassRules, ...ClassRules[]] = other ? [own, classOrUsual(other, rules, input.class)] : [own];
  const unless = (other: Axis | undefined, usual: AxisName, spare: AxisName) => (other?.name === usual ? spare : usual);
  const given = across === undefined ? undefined : at({ field: 'columns' }, () => readAxis(across, sets));
  const rows = at({ field: 'rows' }, () => readAxis(down ?? unless(given, 'level', 'spell-level'), sets));
  const columns = given ?? readAxis(unless(rows, 'spell-level', 'level'), sets);
  if (rows.name === columns.name) fail('bad-value', 'Rows and columns need different axes.', { field: 'columns' });
  const outcomes = new Map(sets.toReversed().flatMap(({ outcomes }) => [...outcomes]));
  const labelled = [...outcomes.values()].find(({ words }) => findName(shown, [words.label]))?.name;
  const known = [...MEASURES, ...outcomes.keys(), 'prayer'];
  const show = findName(shown, known) ?? labelled ?? readName(shown, known, 'chance to show', { field: 'show' });

  const notes = new Set<string>();
  const ask = (cell: CastInput) => oddsAmong(rows.values.length * columns.values.length * sets.length, cell);
  function cellsFor(set: RuleSet, against: RuleSet | undefined): Cells {
    const answers = rows.values.map((row) =>
      columns.values.map((column) => {
        const cell = along(along({ ...fixed, rules: set }, rows, row), columns, column);
        const answer = orError(() => (against ? askOneOf([set, against], cell, ask, notes) : ask(cell)));
        if (answer instanceof RolltocastError && !isBarred(answer)) throw answer;
        if (!(answer instanceof RolltocastError)) for (const note of answer.notes ?? []) notes.add(note);
        return answer;
      }),
    );
    const barred = answers.flat().filter((answer) => answer instanceof RolltocastError);
    if (!against && barred.length === answers.flat().length && barred[0]) throw barred[0];
    if (barred.length > 0) notes.add(`Where ${set.name} allows no such casting, the chance is 0.`);
    if (
      against &&
      outcomes.has(show) &&
      !partsInUse(classOrUsual(set, against, input.class)).outcomes.some(({ name }) => name === show)
    )
      notes.add(`${set.name} has no such outcome, so its chance is 0.`);
    return answers.map((row) => row.map((answer) => (answer instanceof RolltocastError ? '0' : measure(answer, show))));
  }
  const [cells, theirs] = [cellsFor(rules, other), other && cellsFor(other, rules)];
  const difference = theirs?.map((row, r) => row.map((cell, c) => subtractFractions(cell, cells[r]?.[c] as Fraction)));
  return {
    rows,
    columns,
    show,
    rules: rules.name,
    cells,
    ...legendOf([[show, outcomes.get(show)?.words]]),
    ...(lacksDelay(sets) && { noDelay: true }),
    ...(other && theirs && difference && { versus: { rules: other.name, cells: theirs, difference } }),
    ...(notes.size > 0 && { notes: [...notes] }),
  };
}
