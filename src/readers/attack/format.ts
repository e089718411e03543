import { ifKnown } from '../../base/errors.ts';
import { Memo, remembered } from '../../base/memo.ts';
import type { Attack, Routine } from '../../combat/attack-schema.ts';
import { riderWords } from './rider.ts';
import { isMissile, newReading } from './routine.ts';
import { readTyped } from './typed.ts';

type Guard = (label: string) => string;

const bare: Guard = (label) => label;
const quoted: Guard = (label) => `"${label.replace(/["“”]/g, '″')}"`;

function wordsWith({ damage, name, missile, rider, reminder }: Attack, labels: Guard, sentences: Guard): string {
  const called = name ? labels(name) : '';
  const effects = [rider && riderWords(rider, labels), reminder && sentences(reminder)];
  const reach = !!missile === (labels === bare && isMissile(called)) ? '' : missile ? ', missile' : ', melee';
  const inside = ([damage, ...effects].filter(Boolean).join(' + ') || 'no damage') + reach;
  return !called && /^(?:\d*d\d+(?:[+-]\d+)?|\d+)(?: \+ [a-z]+)?$/.test(inside)
    ? inside
    : `${called} (${inside})`.trim();
}

/** Labels stand in quotation marks only if the reader would otherwise take them for something more. */
function plainestWords(attack: Attack): string {
  const sure = wordsWith(attack, quoted, quoted);
  const readsBack = (text: string) => {
    const [routine, ...others] = ifKnown(() => readTyped(`2 × ${text}, ${text}`, newReading(false))) ?? [];
    const isSame = (read: Attack) => wordsWith(read, quoted, quoted) === sure;
    return others.length === 0 && routine?.length === 3 && routine.every((read) => read.thac0 === null && isSame(read));
  };
  const plainer = [wordsWith(attack, bare, bare), wordsWith(attack, bare, quoted)];
  return plainer.find((words) => words === sure || readsBack(words)) ?? sure;
}

/** Reading back is slow, and a dungeon has the same few attacks over and over. */
const worded = new Memo<string>();
const attackWords = (attack: Attack) => remembered(worded, JSON.stringify(attack), () => plainestWords(attack));

/** Like attacks that follow each other, with how many there are. `asTyped` joins only those that one count made. */
export function runsOf(routine: Routine, asTyped = false): { attack: Attack; count: number }[] {
  const runs: { attack: Attack; count: number }[] = [];
  const key = (attack: Attack) => `${wordsWith(attack, quoted, quoted)} ${attack.thac0}`;
  for (const attack of routine) {
    const last = runs.at(-1);
    if (last && (last.attack === attack || (!asTyped && key(last.attack) === key(attack)))) last.count++;
    else runs.push({ attack, count: 1 });
  }
  return runs;
}

/**
 * Text that `readRoutines` reads back as the same routines, as in
 * "2 × claw (1d3 + paralysis), bite (1d6) THAC0 18; or bow (1d6)".
 */
export function formatRoutines(routines: readonly Routine[], asTyped = false): string {
  const runs = routines.flatMap((routine) => runsOf(routine, asTyped).map((run, i) => ({ ...run, isFirst: i === 0 })));
  return runs
    .map(({ attack, count }, i) => {
      const next = runs[i + 1];
      // "2 or 4 × claw" would be a choice of counts.
      const endsGroup = next?.attack.thac0 !== attack.thac0 || (next.isFirst && /^\d+$/.test(attackWords(attack)));
      const thac0 = endsGroup && attack.thac0 !== null ? ` THAC0 ${attack.thac0}` : '';
      const between = `${endsGroup ? ';' : next?.isFirst ? '' : ','} ${next?.isFirst ? 'or ' : ''}`;
      return (count > 1 ? `${count} × ` : '') + attackWords(attack) + thac0 + (next ? between : '');
    })
    .join('');
}
