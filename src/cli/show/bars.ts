import { type Fraction, percent, probability } from '../../index.ts';
import { dim, type Styled } from '../terminal.ts';

const BAR_WIDTH = 30;

export function bar(share: number): string {
  const eighths = Math.max(share > 0 ? 1 : 0, Math.round(share * BAR_WIDTH * 8));
  return '█'.repeat(eighths >> 3) + ' ▏▎▍▌▋▊▉'.charAt(eighths % 8).trim();
}

export const barRow = (label: Styled, chance: Fraction, fractions: boolean, scale = 1): Styled[] => [
  label,
  percent(chance, 1).padStart(6),
  bar(probability(chance) / scale),
  ...(fractions ? [dim(chance)] : []),
];
