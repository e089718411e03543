import { useState } from 'preact/hooks';
import { attackChoices, type Routine, routineWords } from '../../index.ts';
import { campaign } from '../state/campaign.ts';
import { Ticks } from './picker.tsx';

/** With none of them ticked, all attack. `routine` counts from 1. */
export interface Plan {
  readonly attackers: readonly string[];
  readonly some: readonly string[];
  readonly routine?: number | undefined;
}

const titleOf = (routine: Routine) =>
  routine.every(({ name }) => name) ? [...new Set(routine.map(({ name }) => name))].join(', ') : routineWords(routine);

/** Who of a group attacks, and with what: the fields that ask, and the start of the command. */
export function useAttackers(first: Plan) {
  const [plan, setPlan] = useState(first);
  const { attackers, some, routine } = plan;
  const name = some.length > 0 ? attackers.filter((each) => some.includes(each)) : attackers;
  const choices = attackChoices(campaign.value, name);
  const who = attackers.length > 1 && (
    <Ticks
      bare
      label="Only these attack"
      names={attackers}
      chosen={some}
      onChange={(some) => setPlan({ ...plan, some })}
    />
  );
  const how =
    choices.routines.length > 1 &&
    choices.routines.map((each, i) => (
      <button
        key={i}
        type="button"
        aria-pressed={i + 1 === (routine ?? 1)}
        onClick={() => setPlan({ ...plan, routine: i + 1 })}
      >
        {titleOf(each)}
      </button>
    ));
  return { ...choices, plan, who, how, attack: { type: 'attack', name, with: routine } as const };
}
