import { ifKnown, orError, RolltocastError } from '../../base/errors.ts';
import { findName } from '../../base/names.ts';
import { quote } from '../../base/text.ts';
import { expressionFor } from '../../dice/dice-formula.ts';
import { evaluate } from '../../dice/evaluate.ts';
import { diceIn, type Expression, namesIn } from '../../dice/expression.ts';
import { withRanges } from '../../dice/ranges.ts';
import { NO_ROLL } from '../../spells/phrase.ts';
import { templateOf } from '../../spells/template.ts';
import { assuming } from '../checks/conditions.ts';
import { namesInRow } from '../checks/rows.ts';
import { CAST_NAMES, isOfRoll, SAVE_VALUES } from '../checks/values.ts';
import { kindOfClass } from '../class-kind.ts';
import type { ClassRules } from '../class-rules.ts';
import { dataFor } from '../compile/class.ts';
import { type Consequences, outcomesAfter } from '../compile/consequences.ts';
import type { OutcomeRule } from '../compile/outcomes.ts';
import { formsOf } from '../compile/spell-facts.ts';
import { partsInUse, partsWhere } from '../in-use.ts';
import { entriesOf, type Path, type Problem, type WholeClassData } from '../read/data.ts';
import { valueAt } from '../read/value-at.ts';
import type { RuleSet } from '../rule-set.ts';
import { limitMissiles } from './limits.ts';

// Parts that are each sound, and together play another game than they seem to.

type Finder = (rules: ClassRules, data: WholeClassData) => Problem[];

/** A check after every casting, whose good row makes the spell go off even where the casting roll said no. */
const revivals: Finder = ({ casting, checks, always, own, outcomes }) => {
  const stopped = [...(casting?.outcomes.values() ?? [])].find(({ timing }) => timing === 'none');
  if (!stopped) return [];
  const tellsCastingsApart = (name: string) =>
    CAST_NAMES.includes(name) || own.counters.some((each) => each.name === name);
  const goesOff = (outcome: string) => (outcomes.get(outcome)?.timing ?? 'none') !== 'none';
  const revives = (outcome: string) =>
    `follows every casting, so ${quote(outcome)} would make the spell go off even after ${quote(stopped.name)}.`;
  const afterAll = checks.filter(({ name, when }) => when.includes('casting') || always.check === name);
  const byChecks = afterAll.flatMap(({ check }) => {
    const read = [...(check.condition ? namesIn(check.condition) : []), ...check.rows.flatMap(namesInRow)];
    return (read.some(tellsCastingsApart) ? [] : check.rows)
      .filter(({ outcome }) => goesOff(outcome))
      .map(({ place, outcome }) => ({
        path: [...check.path, 'rows', place],
        message: `This check ${revives(outcome)} Write "outcome: pass" to leave the casting as it is. Or drop "when", and name this as the "check" of the outcomes that it should follow.`,
      }));
  });
  const blind = always.also.filter(
    ({ condition }) => !condition?.reads.some((name) => isOfRoll(name) || tellsCastingsApart(name)),
  );
  const byAlways = blind
    .filter(({ outcome }) => goesOff(outcome))
    .map(({ outcome }) => ({
      path: ['always', 'also'],
      message: `This ${revives(outcome)} Take its "effect" out, or move it to the outcomes that it should follow.`,
    }));
  return [...byChecks, ...byAlways];
};

const FROM_MEMORY = { book: 0, scroll: 0, damagedScroll: 0 };

function canHoldFromMemory(condition: Expression): boolean {
  const isOpen = (test: Expression) => diceIn(test).length > 0 || namesIn(test).some((name) => !(name in FROM_MEMORY));
  return ifKnown(() => evaluate(assuming(condition, isOpen, true), FROM_MEMORY)) !== 0;
}

const idleLocks: Finder = (rules) => {
  const isAllowed = !rules.requires || canHoldFromMemory(rules.requires);
  const fromMemory = isAllowed ? [...partsWhere(rules, canHoldFromMemory).outcomes, rules.always] : [];
  const message =
    'Only a casting from a book or a scroll comes to this, and those lock no spell or level. Write "lock: all". For spells that must be in the book, write "requires: inBook" and cast them as usual.';
  const all: (Consequences & { name?: string })[] = [...partsInUse(rules).outcomes, rules.always];
  return all
    .filter((rule) => rule.lock && rule.lock.what !== 'all' && !fromMemory.includes(rule))
    .map((rule) => ({ path: rule.name ? ['outcomes', rule.name, 'lock'] : ['always', 'lock'], message }));
};

/** `always` comes after a casting's outcome, and so has the last word. */
const overwritten: Finder = ({ always, casting, outcomes, unrolled }) => {
  const first = [
    ...(casting?.outcomes.values() ?? []),
    ...(casting && !casting.condition ? [] : [outcomes.get(unrolled)]),
  ];
  const earlier = new Set(first.filter((rule) => rule !== undefined));
  for (const rule of earlier) for (const name of outcomesAfter(rule)) earlier.add(outcomes.get(name) as OutcomeRule);
  const undoes = (path: Path, what: string, name: string) => ({
    path: ['always', ...path],
    message: `"always" comes last, so this undoes what ${quote(name)} does to ${what}. Move it to each of the outcomes that need it.`,
  });
  const priced = always.points && [...earlier].find(({ points }) => points);
  return [
    ...(priced ? [undoes(['points'], 'the points', priced.name)] : []),
    ...always.changes.flatMap(({ counter, sets, by }) => {
      const changer = [...earlier].find(({ changes }) => changes.some((each) => each.counter === counter));
      const isLost = sets && changer && !by.reads.includes(counter.name);
      return isLost ? undoes(['set', counter.name], quote(counter.name), changer.name) : [];
    }),
  ];
};

const secondSaves: Finder = (_, { scores }) =>
  entriesOf(scores)
    .filter(([name, { label }]) => !label && findName(name, [...SAVE_VALUES.keys()]))
    .map(([name]) => ({
      path: ['scores', name],
      message: `The sheet has this save already, and formulas can read it as ${quote(name)}. Take this score out or, for a second number, give it a "label".`,
    }));

const HIGH_LEVEL = 36;

const tooManyMissiles: Finder = (rules, { spells }) => {
  const past = (path: Path, count: () => number): Problem[] => {
    const fault = orError(() => limitMissiles(ifKnown(count) ?? 0));
    return fault instanceof RolltocastError ? [{ path: [...path, 'missiles'], message: fault.message }] : [];
  };
  const most = (formula: Expression, scope: object) => evaluate(formula, { ...scope }, (sides) => sides);
  const caster = { level: HIGH_LEVEL, spellLevel: 1 };
  return [
    ...Object.keys(spells).flatMap((name) => {
      const spell = rules.catalogue.find(name);
      const formulas = (spell ? formsOf(spell) : []).flatMap((form) => templateOf(form).missiles ?? []);
      return past(['spells', name], () =>
        Math.max(0, ...formulas.map((each) => most(each, { ...NO_ROLL, L: HIGH_LEVEL }))),
      );
    }),
    ...partsInUse(rules).outcomes.flatMap(({ name, boost: { missiles } = {} }) =>
      typeof missiles === 'object' ? past(['outcomes', name], () => most(expressionFor(missiles, caster), caster)) : [],
    ),
  ];
};

/** A spell's own formulas never roll, so a range in one would subtract. */
function rangesInSpells(value: unknown, path: Path): Problem[] {
  if (typeof value === 'object' && value !== null)
    return Object.entries(value).flatMap(([key, inner]) => rangesInSpells(inner, [...path, key]));
  const text = String(value);
  const formulas = path.at(-1) === 'missiles' ? [text] : (text.match(/\{[^{}]*\}/g) ?? []);
  const range = formulas.find((formula) => withRanges(formula, () => '') !== formula);
  const message = `A spell's formulas cannot roll, so ${quote(range)} would subtract. Give one number, or write dice outside any braces.`;
  return range ? [{ path, message }] : [];
}

const FINDERS: readonly Finder[] = [
  revivals,
  idleLocks,
  overwritten,
  secondSaves,
  tooManyMissiles,
  (_, { spells }) => rangesInSpells(spells, ['spells']),
];

export function surprisesIn(set: RuleSet): Problem[] {
  const kinds = new Map(set.classes.toReversed().map((name) => [kindOfClass([set], name), name]));
  const found = [...kinds.values()].flatMap((name) =>
    FINDERS.flatMap((find) => find(set.of(name), dataFor(set.data, name).data)).map(({ path, message }) => ({
      path: valueAt(set.data.classes[name], path.slice(0, 2)) ? ['classes', name, ...path] : path,
      message,
    })),
  );
  return [...new Map(found.map((problem) => [JSON.stringify(problem), problem])).values()];
}
