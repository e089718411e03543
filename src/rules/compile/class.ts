import { fail } from '../../base/errors.ts';
import { type CasterClass, CLASSES, findClass, type PublishedClass } from '../../base/game.ts';
import { findName, readName, suggestion } from '../../base/names.ts';
import { quote } from '../../base/text.ts';
import { namesIn, type Vocabulary } from '../../dice/expression.ts';
import { rangesAsDice } from '../../dice/ranges.ts';
import { parseRuleDice } from '../../dice/real-dice.ts';
import type { Check } from '../checks/check.ts';
import {
  CAST_NAMES,
  CAST_VALUES,
  HARM_VALUES,
  NEVER_ZERO,
  SHEET_VALUES,
  SPELL_VALUES,
  SUM_VALUES,
} from '../checks/values.ts';
import type { Bonus, ClassRules } from '../class-rules.ts';
import { FAILED, type Options } from '../options.ts';
import { type ClassData, entriesOf, type Guard, type RuleData, type WholeClassData } from '../read/data.ts';
import { costIn, overlay } from '../read/extend.ts';
import { afterRoll, type CheckSetting, compileCheck } from './check.ts';
import { compileConsequences, costFormulas } from './consequences.ts';
import { parseNumber, parseTest, timeIn } from './formulas.ts';
import { compileSpells } from './house-spells.ts';
import { compileLookup } from './lookups.ts';
import { compileOutcomes } from './outcomes.ts';
import { compileOwnChecks, guardChains } from './own-checks.ts';
import { boundsOf, compileOwnValues, guardSpellChoices, type OwnValues } from './own-values.ts';
import { compileSlots, slotsFormula } from './slot-rules.ts';
import { compileLists } from './texts.ts';

/** The casting classes of a rule set, the usual one first. */
export const classesOf = ({ classes }: RuleData): CasterClass[] =>
  [...new Set([...CLASSES, ...Object.keys(classes)])].filter((name) => classes[name] !== 'none');

/** All that a rule set says of one class. */
export function dataFor(
  whole: RuleData,
  casterClass: CasterClass,
  guard: Guard = (_, compile) => compile(),
): { base: PublishedClass; own: ClassData; data: WholeClassData } {
  const sectionOf = (name: string) => (typeof whole.classes[name] === 'object' ? whole.classes[name] : {});
  const { like, ...written } = sectionOf(casterClass);
  const base = guard(['classes', casterClass], () => {
    const published = findName(casterClass, CLASSES);
    if (published && like) fail('bad-rules', `The ${published} is a published class, so it takes no "like".`);
    if (published || like) return published ?? findClass(like) ?? readName(like, CLASSES, 'class');
    const advice = 'For a class of your own, add "like: magic-user" or "like: cleric".';
    return fail('bad-rules', `Unknown class ${quote(casterClass)}.${suggestion(casterClass, CLASSES)} ${advice}`);
  });
  const own = base && like ? overlay(sectionOf(base), written) : written;
  const data: WholeClassData = overlay(whole, own);
  const keeps = whole.options.failedSpell === 'kept' && !costIn(own, FAILED);
  return { base: base ?? 'magic-user', own, data: keeps ? overlay(data, { costs: { [FAILED]: 'keep' } }) : data };
}

function compileMainChecks(
  data: WholeClassData,
  own: ClassData,
  isCleric: boolean,
  options: Options,
  setting: CheckSetting,
  guard: Guard,
) {
  let isSound = true;
  const compile = (kind: 'casting' | 'interruption' | 'prayer', vocabulary = setting.vocabulary) => {
    const written = data[kind];
    if (written === 'none') return undefined;
    const check = compileCheck(kind, [kind], written, { ...setting, vocabulary }, guard);
    isSound &&= check !== undefined;
    return check;
  };
  const written = compile('casting');
  // A casting roll that already reads Wisdom has said how it counts.
  const onWisdom = isCleric && options.clericScore === 'wis' && written && !written.reads.includes('wis');
  const casting = onWisdom ? compile('casting', { ...setting.vocabulary, standIns: { int: 'wis' } }) : written;
  const [interruption, prayer] = [compile('interruption'), compile('prayer')];
  const noPrayer = own.interruption || !interruption ? interruption : ('verdict' as const);
  const whenHit = isCleric && options.clerics === 'prayer' ? (prayer ?? noPrayer) : interruption;
  return isSound && { casting, whenHit, interruptionDice: (whenHit === 'verdict' ? interruption : whenHit)?.fixedDice };
}

function compilePoints({ resource, points }: WholeClassData, shared: Vocabulary, own: OwnValues, guard: Guard) {
  if (resource !== 'points') return undefined;
  const formula = (key: 'pool' | 'cost', names: readonly string[]) =>
    guard(points[key] === undefined ? ['resource'] : ['points', key], () => {
      const written = points[key] ?? fail('bad-rules', `Spell points need a formula for "${key}" under "points".`);
      return parseNumber(written, { ...shared, names: [...SHEET_VALUES, ...names] });
    });
  const pool = formula(
    'pool',
    own.scores.map(({ name }) => name),
  );
  const cost = formula('cost', ['spellLevel', ...own.facts, ...own.names]);
  return pool && cost && { pool, cost };
}

function compileCastingTime(written: string | undefined, vocabulary: Vocabulary): ClassRules['castingTime'] {
  if (written === undefined || findName(written, ['none'])) return undefined;
  const { count, unit } =
    timeIn(written) ??
    fail('bad-rules', `Write a time such as "3 rounds", "spellLevel turns" or "1 hour", not ${quote(written)}.`);
  return { count: parseNumber(count, vocabulary), unit };
}

const conditionReads = (checks: readonly (Check | undefined)[]) =>
  checks.flatMap((check) => (check?.condition ? namesIn(check.condition) : []));

/** `others` is what the rules read elsewhere, before or between rolls. */
function needsOf(own: OwnValues, others: readonly string[]): string[] {
  const read = [...boundsOf(own).flatMap(namesIn), ...own.counters.flatMap(({ start }) => start.reads), ...others];
  return [...SHEET_VALUES, ...own.scores.map(({ name }) => name)].filter((name) => read.includes(name));
}

/** Gives undefined only where `guard` has noted a fault. */
export function compileClass(whole: RuleData, casterClass: CasterClass, guard: Guard): ClassRules | undefined {
  const { base, own: section, data } = dataFor(whole, casterClass, guard);
  const { options } = whole;
  const tables = Object.entries(data.tables).map(
    ([name, steps]) => guard(['tables', name], () => compileLookup(name, steps)) ?? { name, steps: [] },
  );
  const slotsAt = guard(['slots'], () => compileSlots(data, options.edition, base));
  const constants = { extremes: +options.extremes, intModifier: +options.intModifier };
  const formulas = slotsAt && { slots: { expression: slotsFormula(slotsAt), needs: 'spellLevel' } };
  const shared = { dice: false, tables, constants, formulas };
  const own = compileOwnValues(data, shared, guard);
  const vocabulary = {
    ...shared,
    names: [...SHEET_VALUES, ...SPELL_VALUES, ...HARM_VALUES, ...own.facts, ...own.names],
    neverZero: [
      ...NEVER_ZERO.filter((name) => !own.names.includes(name)),
      ...own.scores.flatMap(({ name, min }) => (min > 0 ? name : [])),
    ],
  };
  const castingTime = guard(['castingTime'], () => compileCastingTime(data.castingTime, vocabulary));
  const requires =
    data.requires === 'none' ? undefined : guard(['requires'], () => parseTest(data.requires, vocabulary));

  const extraLevels = guard(['extraLevels'], () => parseRuleDice(rangesAsDice(String(data.extraLevels))));
  if (!extraLevels) return undefined;
  const later = { ...vocabulary, names: [...vocabulary.names, ...CAST_NAMES] };
  const lists = compileLists(data, afterRoll(later, SUM_VALUES), guard);
  const setting = { data, vocabulary: afterRoll(later, SUM_VALUES), counters: own.counters, lists };
  const outcomes = compileOutcomes(setting, guard);
  const always = compileConsequences(data.always, setting, (path, compile) => guard(['always', ...path], compile));
  const goOff = [...outcomes.values()].filter(({ timing }) => timing === 'now').map(({ name }) => name);
  const unrolled = guard(['unrolled'], () => readName(data.unrolled, goOff, 'outcome with "effect: now"'));

  const forChecks = { vocabulary, own, outcomes, always };
  const checks = compileOwnChecks(data, { ...forChecks, vocabulary: later }, guard);
  guardChains(outcomes, always, checks, guard);
  const costs = [...outcomes.values(), always].flatMap(costFormulas);
  const readByLater = [...costs, ...checks.map(({ check }) => check)].flatMap(({ reads }) => reads);
  const readLater = Object.entries(CAST_VALUES)
    .filter(([name]) => [...readByLater, ...conditionReads(checks.map(({ check }) => check))].includes(name))
    .map(([, of]) => of);
  const { readBySpells, ...spells } = compileSpells(
    data,
    options.edition,
    base,
    Object.keys(section.spells ?? {}),
    guard,
  );
  const main = compileMainChecks(
    data,
    section,
    base === 'cleric',
    options,
    { ...forChecks, readLater, readBySpells },
    guard,
  );

  const points = compilePoints(data, shared, own, guard);
  guardSpellChoices(data, own, guard);
  if (!main || !unrolled) return undefined;

  const bonuses = entriesOf(data.bonuses).map(([name, bonus]): [string, Bonus] => [
    name,
    typeof bonus === 'number' ? { value: bonus, noSave: false } : { value: bonus.value, noSave: bonus.noSave ?? false },
  ]);
  return {
    class: casterClass,
    base,
    options,
    tables,
    own,
    requires,
    castingTime,
    meantFor: guard(['meantFor'], () =>
      whole.meantFor === undefined ? undefined : readName(whole.meantFor, classesOf(whole), 'class'),
    ),
    ...main,
    checks,
    outcomes,
    always,
    unrolled,
    needs: needsOf(own, [
      ...[requires, castingTime?.count].flatMap((formula) => (formula ? namesIn(formula) : [])),
      ...costs.flatMap(({ reads }) => reads),
      ...conditionReads([main.casting, ...checks.map(({ check }) => check)]),
    ]),
    resource: data.resource,
    points,
    slotsAt,
    hasPublishedSlots: data.slots === 'published',
    ranks: new Map(data.ranks === 'none' ? [] : Object.entries(data.ranks)),
    bonuses: new Map(bonuses),
    ownBlood: data.ownBlood,
    extraLevels,
    lists,
    ...spells,
  };
}
