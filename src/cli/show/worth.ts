import { ifKnown } from '../../base/errors.ts';
import { capitalized } from '../../base/text.ts';
import {
  type Campaign,
  type Fraction,
  leftOutOfSpells,
  namesWords,
  notCountedLine,
  type Outlook,
  percent,
  turningOdds,
  type Worth,
  worthWords,
} from '../../index.ts';
import { editRemedy } from '../remedies.ts';
import { bold, columns, dim, type Line, styled } from '../terminal.ts';
import { barRow } from './bars.ts';

export const turningWords = (turning: NonNullable<Outlook['turning']>): string =>
  `works ${percent(turning.works)}, ${worthWords(turning)}`;

export function turningLine(campaign: Campaign, name: string): string {
  const turning = ifKnown(() => turningOdds(campaign, { name }));
  return turning ? turningWords(turning) : 'its odds are not known';
}

export const showNotCounted = (...of: Parameters<typeof leftOutOfSpells>): Line[] =>
  [notCountedLine(leftOutOfSpells(...of))].filter(Boolean).map((line) => styled('wait', line));

/** Why the attacks on a caster are not in the odds. */
export function showMissing({ missing, attackers }: Outlook): Line[] {
  if (!missing || attackers.length === 0) return [];
  const remedy = missing.name && missing.field ? ` ${editRemedy(missing.name, missing.field)}` : '';
  return [styled('wait', `The attacks of ${namesWords(attackers)} are not counted. ${missing.message}${remedy}`)];
}

export const worthLine = (worth: Worth): string => `If it goes off: ${worthWords(worth)}.`;

/** With the chance of each number of targets. */
export function showWorth(lead: string, worth: Worth, fractions: boolean): Line[] {
  if (!('out' in worth)) return [[bold(capitalized(lead)), fractions ? dim(`  ${worth.downWithin}`) : '']];
  const counts = Object.entries(worth.out) as [string, Fraction][];
  return [
    bold(capitalized(lead)),
    ...(worth.targets.length > 1 || fractions
      ? columns(counts.map(([count, chance]) => barRow(`${count} of ${worth.targets.length}`, chance, fractions)))
      : []),
  ];
}
