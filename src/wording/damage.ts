import { armourReadWords, readArmour } from '../base/armour.ts';
import { ifKnown } from '../base/errors.ts';
import { capitalized, counted, signed } from '../base/text.ts';
import { type OneOrMore, readList, type Whole } from '../base/values.ts';
import type { AmendCommand } from '../campaign/amend/amend.ts';
import type { Command } from '../campaign/apply-command.ts';
import { USUAL_THAC0 } from '../combat/attack-schema.ts';
import { parseDamage, type RangeRead } from '../dice/damage.ts';
import { formatRoutines, runsOf } from '../readers/attack/format.ts';
import { type AttackListing, type RoutinesRead, readRoutines } from '../readers/attacks.ts';

// What was understood of typed damage and attacks, so that a misreading is seen at once.

const rangeSentences = (ranges: readonly RangeRead[]) => [
  ...new Set(ranges.map(({ range, dice }) => `${range} read as ${dice}.`)),
];

/** As in "3 hits: 1d4, 1d4, 2d4. 2-8 read as 2d4." Empty when each entry is just a number or dice. */
export function damageEcho(typed: OneOrMore<Whole> | undefined, noun = 'hit'): string {
  const read = readList(typed, 'damage').map((each) => parseDamage(each));
  const hits = read.flatMap((each) => each.hits);
  const parted = hits.length > read.length ? [`${counted(hits.length, noun)}: ${hits.join(', ')}.`] : [];
  return [...parted, ...rangeSentences(read.flatMap(({ ranges }) => ranges))].join(' ');
}

const sentence = (lead: string, items: readonly string[]) =>
  items.length > 0 ? [`${lead}: ${[...new Set(items)].join('; ')}.`] : [];

/** A rider is told in full, since its save and result may be the usual ones and not what was meant. */
function attackNotes({ routines, ranges, passedOver, reminders }: RoutinesRead): string[] {
  const all = routines.flat();
  const riders = all.flatMap(({ rider }) =>
    rider
      ? `${capitalized(rider.name)}: save against ${rider.against}${rider.modifier ? ` at ${signed(rider.modifier)}` : ''}, or be ${rider.gives}.`
      : [],
  );
  return [
    ...rangeSentences(ranges),
    ...new Set(riders),
    ...sentence('Not counted', [
      ...all.flatMap(({ reminder }) => reminder ?? []),
      ...reminders.map(({ text }) => text),
    ]),
    ...sentence('Passed over', passedOver),
  ];
}

/** As in "16 is read as ascending, which is AC 3." Empty for a figure that is kept as it was typed, or cannot be read. */
export function armourEcho(typed: Whole | null | undefined): string {
  const words = typed === null || typed === undefined ? '' : ifKnown(() => armourReadWords(readArmour(typed)));
  return words ? `${words}.` : '';
}

export function commandEcho(command: Command | AmendCommand): string {
  if (command.type === 'hit') return damageEcho(command.damage);
  if (command.type === 'heal') return damageEcho(command.amount, 'roll');
  if (command.type !== 'add' && command.type !== 'edit') return '';
  const attacks = ifKnown(() => attackNotes(readRoutines(command.attacks ?? undefined))) ?? [];
  return [armourEcho(command.ac), ...attacks].filter(Boolean).join(' ');
}

/** As in "3 attacks: 1d4, 1d4, 2d8, THAC0 19." It is of the first choice, which is all that one-off odds count. Empty with no attacks. */
export function attacksEcho(typed: OneOrMore<AttackListing> | undefined): string {
  const read = readRoutines(typed);
  const [usual = [], ...others] = read.routines;
  const aimed = runsOf(usual, true).flatMap(({ attack, count }) =>
    Array(count).fill({ ...attack, thac0: attack.thac0 ?? USUAL_THAC0 }),
  );
  const words = formatRoutines([aimed], true).replaceAll(' THAC0', ', THAC0');
  const passedOver = [...read.passedOver, ...others.map((routine) => `or ${formatRoutines([routine])}`)];
  return [
    ...sentence(counted(usual.length, 'attack'), words ? [words] : []),
    ...attackNotes({ ...read, routines: [usual], passedOver }),
  ].join(' ');
}
