import { ifKnown } from '../../base/errors.ts';
import { copiesWords } from '../../base/text.ts';
import {
  applyChoices,
  type Campaign,
  type ChoiceOdds,
  type CombatantStatus,
  DANGER_MODEL,
  dangerLine,
  fromWords,
  namesWords,
  type Outlook,
  percent,
  type SpellToApply,
  type Status,
  statesOf,
  worthOfApplying,
  worthWords,
} from '../../index.ts';
import { typed } from '../show/offers.ts';
import { showMissing, showNotCounted, turningWords } from '../show/worth.ts';
import { dim, type Line, styled } from '../terminal.ts';

// What is shown above a prompt, to choose from.

const MOST_LISTED = 30;

const numbered = (items: readonly string[]) => items.map((item, i) => `${i + 1}) ${item}`);
const andMore = ({ length }: readonly unknown[]) => (length > MOST_LISTED ? [`and ${length - MOST_LISTED} more`] : []);

function choiceWords({ spell, source, left, odds, worth }: ChoiceOdds): string {
  const { prayer } = odds?.odds ?? {};
  const chance = odds ? ` ${percent(odds.goesOff)}${prayer ? ` (and ${percent(prayer)} to the Prayer)` : ''}` : '';
  return `${fromWords(copiesWords(spell, left ?? 1), source)}${chance}${worth ? `, ${worthWords(worth)}` : ''}`;
}

/** Turning undead follows the spells. */
export function showSpells(name: string, seen: Outlook): Line[] {
  const { choices, turning, notCounted } = seen;
  const menu = numbered([...choices.map(choiceWords), ...(turning ? [`Turn undead: ${turningWords(turning)}`] : [])]);
  const perLine = turning || choices.some(({ worth }) => worth) ? 1 : 3;
  const danger = choices[0]?.odds && dangerLine(choices[0].odds);
  return [
    ...menu.flatMap((_, i) => (i % perLine ? [] : `  ${menu.slice(i, i + perLine).join('   ')}`)),
    ...(danger
      ? [styled('wait', `  These allow for the attacks on ${name}. ${danger}`), dim(`  ${DANGER_MODEL}`)]
      : []),
    ...showMissing(seen),
    ...showNotCounted(notCounted, choices),
  ];
}

export const showRooms = (rooms: Status['encounters']): Line[] =>
  [
    ...numbered(rooms.slice(0, MOST_LISTED).map(({ name, foes }) => `${name}: ${namesWords(foes)}`)),
    ...andMore(rooms),
  ].map((line) => `  ${line}`);

/** Those who are as hurt as each other, and in the same state, share an entry. */
export function showTargets(targets: readonly CombatantStatus[]): Line[] {
  const alike = new Map<string, { facts: string; names: string[] }>();
  for (const each of targets) {
    const { name, group, hp } = each;
    const facts = [...(hp === null ? [] : [`${hp} hp`]), ...statesOf(each)].join(', ');
    const key = `${group ?? name} ${facts}`;
    alike.set(key, { facts, names: [...(alike.get(key)?.names ?? []), name] });
  }
  const entries = [...alike.values()].map(({ facts, names }) => `${namesWords(names)}${facts && ` (${facts})`}`);
  return entries.length > 0 ? [dim(`  ${[...entries.slice(0, MOST_LISTED), ...andMore(entries)].join('; ')}`)] : [];
}

export function showLanding(campaign: Campaign, { name, id }: SpellToApply): Line[] {
  const worth = ifKnown(() => worthOfApplying(campaign, { name, id }));
  const uses = applyChoices(campaign, { name, id }).uses.map((use) => `--use ${typed(use)}`);
  return [
    ...(worth ? [`  It ${worthWords(worth)}.`] : []),
    ...showNotCounted([], [{ worth }]),
    ...(uses.length > 0 ? [dim(`  Each target meets the use that fits, unless you add ${uses.join(' or ')}.`)] : []),
  ];
}
