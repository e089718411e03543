import { BOTH_FIGURES } from '../../base/armour.ts';
import { sum } from '../../base/range.ts';
import { type ActorReader, field, itemsOf, kindOf } from './document.ts';

const UNARMOURED = { ac: 9, aac: 10 };

type Scale = keyof typeof UNARMOURED;

/** How much each thing improves armour class on one scale: 0 where its field is as Foundry made it. */
function improvements(reader: ActorReader, scale: Scale, isMonster: boolean): number[] {
  const rating = (document: unknown) =>
    (document ? reader.number(`${scale}.value`, document) : undefined) ?? UNARMOURED[scale];
  const gain = (document: unknown) => (rating(document) - UNARMOURED[scale]) * (scale === 'ac' ? -1 : 1);
  // No creature has an ascending armour class of 0: that is a field that nobody filled in.
  const body = (document: unknown) => (scale === 'aac' && rating(document) === 0 ? 0 : gain(document));
  if (isMonster) return [body(reader.actor)];
  const worn = itemsOf(reader.actor, 'armor').filter((item) => field(item, 'equipped') === true);
  const [armour, shield] = [false, true].map((isShield) =>
    worn.find((item) => (kindOf(field(item, 'type')) === 'shield') === isShield),
  );
  return [body(armour), gain(shield) === 0 ? 0 : rating(shield), reader.number(`${scale}.mod`) ?? 0];
}

/**
 * A character stores no armour class: the sheet derives it. An export does not say which scale its world uses,
 * but only that one's fields get edited.
 */
export function armourClass(reader: ActorReader, isMonster: boolean): number | undefined {
  if (isMonster && reader.number('ac.value') === undefined && !reader.number('aac.value')) return undefined;
  const [down = [], up = []] = (['ac', 'aac'] as const).map((scale) => improvements(reader, scale, isMonster));
  const hasMore = (one: number[], other: number[]) => one.some((gain, index) => gain !== 0 && other[index] === 0);
  const base = UNARMOURED.ac - (isMonster ? 0 : reader.modifier('dex'));
  const [descending, ascending] = [base - sum(down), base - sum(up)];
  if (hasMore(up, down) && !hasMore(down, up)) {
    reader.notes.push(`armour class is read as ascending: ${BOTH_FIGURES - ascending}, which is AC ${ascending}.`);
    return ascending;
  }
  if (up.some((gain, index) => gain !== 0 && gain !== down[index]))
    reader.notes.push(
      `the descending fields give AC ${descending}, which is taken; the ascending ones give AC ${ascending}.`,
    );
  return descending;
}
