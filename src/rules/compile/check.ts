import { unwrapped } from '../../base/brackets.ts';
import { fail } from '../../base/errors.ts';
import { STOPS, TIMINGS } from '../../base/game.ts';
import { findName, suggestion } from '../../base/names.ts';
import type { Range } from '../../base/range.ts';
import { labelFor, listed, quote } from '../../base/text.ts';
import { type DiceFormula, varies } from '../../dice/dice-formula.ts';
import { namesIn, type Vocabulary } from '../../dice/expression.ts';
import { parseRuleDice, type RuleDice } from '../../dice/real-dice.ts';
import type { Check, CheckKind } from '../checks/check.ts';
import { namesInRow, type Row } from '../checks/rows.ts';
import { DICE_VALUES, isOfRoll, OTHER_VALUES, readsFaces, SUM_VALUES } from '../checks/values.ts';
import { WITHOUT_EXTREMES } from '../options.ts';
import type { CheckData, Guard, Path, RowData } from '../read/data.ts';
import { readRanges } from './bounds.ts';
import { parseCheckDice, requireReadable } from './check-dice.ts';
import { type Consequences, costFormulas, outcomesAfter } from './consequences.ts';
import { parseTest } from './formulas.ts';
import { allFormulas, type OutcomeRule } from './outcomes.ts';
import type { OwnValues } from './own-values.ts';
import { addedTerms, compileTerms } from './terms.ts';

const MOST_RANGES = 20;

/** What checks may refer to. */
export interface CheckSetting {
  /** With every value that is known before a roll. */
  readonly vocabulary: Vocabulary;
  readonly own: OwnValues;
  readonly outcomes: ReadonlyMap<string, OutcomeRule>;
  /** What follows every casting, whatever its outcome. */
  readonly always: Consequences;
  /** What later checks and outcomes read of the casting roll. */
  readonly readLater?: readonly string[];
  /** What the texts of spells read of it. */
  readonly readBySpells?: readonly string[];
}

function whyUnknown(
  typed: string,
  kind: CheckKind,
  known: readonly string[],
  outcomes: CheckSetting['outcomes'],
): string {
  const unknown = `Unknown outcome ${quote(typed)} for this check.`;
  if (kind === 'casting' && findName(typed, ['cast', ...STOPS]))
    return `${unknown} That name is kept for the check when hit. Use success or fail, or add one under "outcomes:".`;
  if (kind !== 'casting' && kind !== 'own' && findName(typed, [...outcomes.keys()]))
    return `${unknown} A check when hit gives "cast" if the casting goes on, or else an outcome with "effect: none".`;
  return `${unknown}${suggestion(typed, known)} A new one goes under "outcomes:".`;
}

function outcomeFor(typed: string, kind: CheckKind, { outcomes, vocabulary }: CheckSetting): string {
  const isStop = (name: string) => findName(name, STOPS) !== undefined;
  const fits = ({ name, timing }: OutcomeRule) =>
    kind === 'casting' ? !isStop(name) : name !== 'down' && (kind === 'own' || (timing ?? 'none') === 'none');
  const known = [
    ...(kind === 'casting' ? [] : ['cast']),
    ...[...outcomes.values()].filter(fits).map(({ name }) => name),
  ];
  const passes = kind === 'own' && findName(typed, ['pass', 'none']) ? 'cast' : undefined;
  const name = findName(typed, known) ?? passes ?? fail('bad-rules', whyUnknown(typed, kind, known, outcomes));
  if (kind === 'casting' && outcomes.get(name)?.timing === undefined)
    fail('bad-rules', `Under "outcomes:", give ${quote(name)} an "effect": ${listed(TIMINGS)}.`);
  return vocabulary.constants?.extremes ? name : (WITHOUT_EXTREMES.get(name) ?? name);
}

/** Dice whose number or size a formula gives might show anything, so their rows are read as a d20's. */
function rollsOf(once: RuleDice | undefined): Range {
  const [min = 0, max = 0] = [once?.totals[0], once?.totals.at(-1)];
  return min < max ? { min, max } : { min: 1, max: 20 };
}

/** The vocabulary of formulas that are worked out once the dice have fallen. */
export const afterRoll = (vocabulary: Vocabulary, more: readonly string[]): Vocabulary => ({
  ...vocabulary,
  names: [...(vocabulary.names ?? []), ...DICE_VALUES, ...OTHER_VALUES, 'sum', ...more],
  standIns: { ...vocabulary.standIns, sum: 'natural' },
  showing: true,
});

export function compileCheck(
  kind: CheckKind,
  path: Path,
  data: CheckData,
  setting: CheckSetting,
  outer: Guard,
): Check | undefined {
  const guard: Guard = (inner, compile) => outer([...path, ...inner], compile);
  const lacks = (key: string) => fail('bad-rules', `The ${path.at(-1)} check needs "${key}".`);
  const { vocabulary, own, always } = setting;
  const [condition, higher, lower] = (['if', 'keepHigher', 'keepLower'] as const).map((key) =>
    (data[key] ?? 'none') === 'none' ? undefined : guard([key], () => parseTest(String(data[key]), vocabulary)),
  );
  const twice = higher || lower ? { higher, lower } : undefined;
  const rolls = guard(['dice'], () => {
    const { dice, added } = parseCheckDice(data.dice ?? (kind === 'own' ? '0' : lacks('dice')), vocabulary);
    const once = varies(dice) ? undefined : parseRuleDice(unwrapped(dice.written));
    const reads = [...dice.reads, ...[higher, lower].flatMap((when) => (when ? namesIn(when) : []))];
    return { added, once, dice: { ...dice, reads } };
  });
  const terms = [...addedTerms(rolls?.added), ...compileTerms(data, 'terms', afterRoll(vocabulary, []), guard)];
  const target = compileTerms(data, 'target', afterRoll(vocabulary, []), guard);
  const forRows = afterRoll(vocabulary, (data.target ?? 'none') === 'none' ? ['total'] : SUM_VALUES);
  const ranges = (written: RowData['total']) => readRanges(written, rollsOf(rolls?.once), forRows);
  const rowsFor = (row: RowData, place: number): Row[] => {
    const [totals, naturals] = [ranges(row.total), ranges(row.natural)];
    const test = row.if === undefined ? undefined : parseTest(row.if, forRows);
    const outcome = outcomeFor(row.outcome, kind, setting);
    if (totals.length * naturals.length > MOST_RANGES)
      fail('over-limit', `A row can list at most ${MOST_RANGES} ranges.`);
    return naturals.flatMap((natural) => totals.map((total) => ({ place, total, natural, condition: test, outcome })));
  };
  const rows = guard(['rows'], () => data.rows ?? lacks('rows'))?.flatMap((row, place) =>
    guard(['rows', place], () => rowsFor(row, place)),
  );
  if (!rolls || !rows?.every((row) => row !== undefined)) return undefined;
  const sums = {
    kind,
    dice: rolls.dice,
    fixedDice: twice ? undefined : rolls.once,
    twice,
    condition,
    terms,
    target,
    own,
  };

  const read = new Set([
    ...sums.dice.reads,
    ...rows.flatMap(namesInRow),
    ...[...terms, ...target].flatMap((term) => term.reads),
  ]);
  if (kind === 'own' && data.dice === undefined && [...read].some((name) => name !== 'total' && isOfRoll(name))) {
    const advice = 'Read the casting roll as castNatural or castTotal, or test it in an outcome\'s "also".';
    return guard([], () => fail('bad-rules', `This check has no dice of its own to read. ${advice}`));
  }
  if (data.bonuses === 'target' && !read.has('target')) {
    return guard(['bonuses'], () => fail('bad-rules', 'No row reads a target, so write "add" or "subtract".'));
  }
  const outcomes = new Map([...setting.outcomes].filter(([name]) => rows.some((row) => row.outcome === name)));
  // A set is walked as it grows, so this gathers every outcome that can follow on the same roll.
  const reached = new Set<Consequences>([...outcomes.values(), ...(kind === 'casting' ? [always] : [])]);
  for (const rule of reached)
    for (const name of outcomesAfter(rule)) reached.add(setting.outcomes.get(name) as OutcomeRule);
  const following = [...reached];
  const namesOf = (formulas: DiceFormula[]) => [...new Set(formulas.flatMap(({ reads }) => reads))];
  const allRead = [
    ...read,
    ...namesOf(following.flatMap(allFormulas)),
    ...(kind === 'casting' ? (setting.readBySpells ?? []) : []),
  ];
  guard(['dice'], () => requireReadable(sums, allRead));
  return {
    ...sums,
    path,
    label: data.label ?? (kind === 'own' ? labelFor(String(path.at(-1))) : undefined),
    rows,
    outcomes,
    bonuses: data.bonuses,
    reads: [...read].filter((name) => !isOfRoll(name) && name !== 'target' && name !== 'dice'),
    readsOfRoll: [...read].filter(isOfRoll),
    costsRead: [
      ...namesOf(following.flatMap(costFormulas)),
      ...(kind === 'casting' ? (setting.readLater ?? []) : []),
    ].filter((name) => isOfRoll(name) || name === 'target'),
    byFace: allRead.some(readsFaces),
  };
}
