import type { Question } from '../../index.ts';
import { keysOf } from '../../players/rolls.ts';
import { TotalKeys } from './dice-entry.tsx';

export const Keys = ({
  question,
  answer,
}: {
  question: Question & { kind: 'roll' };
  answer: (total: string) => void;
}) => <TotalKeys keys={keysOf(question)} answer={answer} />;
