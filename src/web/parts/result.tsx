import type { Thresholds } from '../../index.ts';
import { seenBands } from '../../players/rolls.ts';
import { Strip } from './bands.tsx';

export const Bands = ({ of, natural = null }: { of: Thresholds; natural?: number | null }) => (
  <Strip bands={seenBands(of, natural)} />
);
