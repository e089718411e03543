import type { PlayerQuestion } from '../../players/shape.ts';
import { Strip, Sums } from '../parts/bands.tsx';
import { DiceEntry } from '../parts/dice-entry.tsx';
import { Problem } from '../parts/form.tsx';
import { Switch } from '../parts/switch.tsx';
import { preference } from '../state/preferences.ts';

/** A player is asked for real dice only where the referee allows them. */
export const ownDice = preference('player-dice', 'real');

export const OwnDiceSwitch = () => (
  <Switch
    label="Dice"
    value={ownDice.value}
    onChoose={ownDice.set}
    choices={[
      ['auto', 'Always roll for me'],
      ['real', 'Ask for my dice'],
    ]}
  />
);

interface Props {
  readonly question: PlayerQuestion;
  readonly problem?: string | undefined;
  /** Null has the dice rolled. */
  readonly answer: (typed: string | null) => void;
}

export const Asking = ({ question, problem, answer }: Props) => (
  <div class="deed asking">
    <h2 dir="auto">{question.title}</h2>
    <Problem message={problem} />
    {question.kind === 'roll' ? (
      <>
        <Strip bands={question.bands} />
        <Sums sums={question.sums} />
        <DiceEntry dice={question.dice} keys={question.keys} answer={answer} />
      </>
    ) : (
      question.options.map(({ name, label }) => (
        <button key={name} type="button" onClick={() => answer(name)}>
          {label}
        </button>
      ))
    )}
  </div>
);
