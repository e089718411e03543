import { type DayComparison, dayWords, type Fraction, percent, probability } from '../../index.ts';
import { bold, columns, dim, type Line, type Styled, styled } from '../terminal.ts';
import { bar } from './bars.ts';

/** The longest bar, as a share of a full one, so that two rule sets fit in 80 columns. */
const LONGEST = 0.6;

export function showDays(comparison: DayComparison, fractions: boolean): Line[] {
  const { headline, sets, memorized, casts, ever, unfinished, notes } = dayWords(comparison);
  const peak = Math.max(...casts.flatMap(({ chances }) => chances.map(probability)));
  const cell = (chance: Fraction | undefined, scale: number): Styled => {
    if (chance === undefined || chance === '0') return dim(fractions ? '0' : '-'.padStart(6));
    return fractions ? chance : `${percent(chance, 1).padStart(6)} ${bar((probability(chance) / scale) * LONGEST)}`;
  };
  const means = sets.map(({ mean }, place) => (fractions ? comparison.days[place]?.mean : mean.padStart(6)) ?? '');
  const mishaps = ever.map(({ tone, mark, label, chances }) => [
    styled(tone, `${mark} ${label}`),
    ...chances.map((chance) => cell(chance, 1)),
  ]);
  const table = columns([
    [dim('Spells got off'), ...sets.map(({ rules }) => bold(rules))],
    ...casts.map(({ label, chances }) => [label, ...chances.map((chance) => cell(chance, peak))]),
    [bold('Mean'), ...means.map(bold)],
    ...(ever.length > 0 ? [[], [dim('At least once')], ...mishaps] : []),
  ]);
  return [
    bold(headline),
    ...unfinished.map((line) => styled('wait', line)),
    ...(memorized ? [memorized] : []),
    '',
    ...table,
    ...(notes.length > 0 ? ['', ...notes] : []),
  ];
}
