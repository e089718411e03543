import { findName } from '../../base/names.ts';
import { quote } from '../../base/text.ts';
import { type Expression, namesIn, partsOf } from '../../dice/expression.ts';
import type { Check } from '../checks/check.ts';
import { directionOf, sayTheDirection } from '../checks/direction.ts';
import { FLAGS, isOfRoll } from '../checks/values.ts';
import type { ClassRules } from '../class-rules.ts';
import { allFormulas } from '../compile/outcomes.ts';
import { formulasInUse, partsInUse } from '../in-use.ts';
import { entriesOf, type Problem, type RuleFile, sectionsOf } from '../read/data.ts';
import { deadRows } from './dead-rows.ts';
import { tooManyDice } from './limits.ts';

/** The value in "natural = 1 or spellLevel", which is as likely to be a second roll as a test of its own. */
function strayValue(condition: Expression, { own }: Check): string | undefined {
  const isFlag = (name: string) =>
    [...FLAGS, ...own.facts].includes(name) ||
    [...own.counters, ...own.choices].some(
      (each) => each.name === name && each.max?.kind === 'number' && each.max.value === 1,
    );
  for (const part of partsOf(condition)) {
    if (part.kind !== 'binary' || part.operator !== 'or' || part.right.kind !== 'name') continue;
    const { left, right } = part;
    const equates = left.kind === 'binary' && left.operator === '=' && namesIn(left).some(isOfRoll);
    if (equates && !isFlag(right.name)) return right.name;
  }
  return undefined;
}

const READS_THE_HIT =
  'An outcome of the check when hit cannot read that roll or that one hit. It can read "damage", or call a check of its own.';

function unreadableInOutcomes({ kind, outcomes }: Check): Problem[] {
  if (kind !== 'interruption' && kind !== 'prayer') return [];
  const isOfHit = (name: string) => isOfRoll(name) || name === 'target' || name === 'hit';
  return [...outcomes.values()]
    .filter((rule) => allFormulas(rule).some(({ reads }) => reads.some(isOfHit)))
    .map(({ name }) => ({ path: ['outcomes', name], message: READS_THE_HIT }));
}

/** What makes a check play otherwise than its writer may think, though it can still be played. */
export function doubtsAbout(check: Check, { ranks }: ClassRules): Problem[] {
  const about = (message: string, ...row: number[]) => ({ path: [...check.path, 'rows', ...row], message });
  const dead = `This row can never match. If a row above takes its rolls, move it up; if not, check that its range runs upwards, that its condition can hold and that ${check.dice.written} can roll it.`;
  return [
    ...(check.kind === 'casting' && directionOf(check) === 'unclear' ? [about(sayTheDirection(check))] : []),
    ...unreadableInOutcomes(check),
    ...deadRows(check, [...ranks.values()]).map((place) => about(dead, place)),
    ...tooManyDice(check),
    ...check.rows.flatMap(({ condition, place }) => {
      const name = condition && strayValue(condition, check);
      const message = `After "or", ${quote(name)} holds for every roll unless it is 0. Write "${name} > 0", or compare the roll with it.`;
      return name ? [about(message, place)] : [];
    }),
    ...check.rows.flatMap(({ total, natural, place }) => {
      const text = total.inDoubt ?? natural.inDoubt;
      const message = `The dash in ${quote(text)} could mean a range or a subtraction. Write "to" for a range, or put brackets round a subtraction.`;
      return text ? [about(message, place)] : [];
    }),
  ];
}

const NOTHING_TO_SPEND =
  'Spells are cast at will, so there is nothing to spend. To bar the spell, write "lock: spell".';

const UNREACHED = {
  outcomes: 'No row, choice or "also" gives this outcome.',
  checks: 'This check is never made. Give it a "when", or name it as the "check" of an outcome.',
  lists: 'No outcome rolls on this list. Name it as the "roll" of one.',
};

/** Parts of a file that nothing leads to, and so would be passed over in silence. */
export function unusedParts(file: RuleFile, all: readonly ClassRules[]): Problem[] {
  const sections = sectionsOf(file);
  const unreached = (['outcomes', 'checks', 'lists'] as const).flatMap((key) => {
    const used = all.flatMap((rules) => partsInUse(rules)[key].map(({ name }) => name));
    return sections.flatMap(([path, data]) =>
      entriesOf<unknown>(data[key] ?? {})
        .filter(([name]) => !findName(name, used))
        .map(([name]) => ({ path: [...path, key, name], message: UNREACHED[key] })),
    );
  });
  const read = all.flatMap(formulasInUse).flatMap(namesIn);
  const isFree = all.every(({ resource }) => resource === 'at-will');
  const rollsPrompts = all.some(({ outcomes }) => [...outcomes.values()].some(({ list }) => list?.isPrompt));
  const idle = sections.flatMap(([path, { choices = {}, outcomes = {}, fumbles = 'none' }]) => [
    ...entriesOf(choices)
      .filter(([name]) => !findName(name, read))
      .map(([name]) => ({ path: [...path, 'choices', name], message: 'No formula reads this choice.' })),
    ...Object.entries(outcomes)
      .filter(([, { cost }]) => isFree && cost === 'spend')
      .map(([name]) => ({ path: [...path, 'outcomes', name, 'cost'], message: NOTHING_TO_SPEND })),
    ...(fumbles === 'none' || rollsPrompts ? [] : [{ path: [...path, 'fumbles'], message: UNREACHED.lists }]),
  ]);
  return [...unreached, ...idle];
}
