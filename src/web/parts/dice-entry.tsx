import type { PlayerQuestion, TotalKey } from '../../players/shape.ts';
import { Mark } from './bands.tsx';
import { Form, useValues } from './form.tsx';
import { Pad, Readout } from './pad.tsx';

// These need no engine, so a player's page has them too.

export const TotalKeys = ({ keys, answer }: { keys: readonly TotalKey[]; answer: (total: string) => void }) => (
  <fieldset class={keys.length > 12 ? 'keys five' : 'keys'} aria-label="Totals">
    {keys.map(({ total, tone, mark }) => (
      <button key={total} type="button" class={tone} onClick={() => answer(String(total))}>
        {total}
        {mark && <Mark of={{ mark }} />}
      </button>
    ))}
  </fieldset>
);

interface Props extends Pick<PlayerQuestion & { kind: 'roll' }, 'dice' | 'keys'> {
  /** Null has the dice rolled. What it throws of a typed answer is shown beside it. */
  readonly answer: (typed: string | null) => void;
}

/** Takes what real dice show: by a key if the totals are few, and otherwise on a pad. A keyboard can type either. */
export function DiceEntry({ dice, keys, answer }: Props) {
  const form = useValues({});
  const rollForMe = (
    <button type="button" onClick={() => answer(null)}>
      Roll for me
    </button>
  );
  const totals = keys.length > 0 && <TotalKeys keys={keys} answer={answer} />;
  if (totals && !matchMedia('(pointer: fine)').matches)
    return (
      <div class="menu">
        {totals}
        {rollForMe}
      </div>
    );
  const label = `What the ${dice.notation} shows${dice.byFace ? ', with + between faces' : ''}`;
  const field = { form, name: 'answer', label };
  const signs = `${dice.sides.length > 1 ? '+' : ''}${dice.notation.includes('-') ? '-' : ''}`;
  return (
    <Form action="OK" onSubmit={() => answer(form.values.answer ?? '')} also={rollForMe}>
      {totals}
      {totals ? <Readout {...field} /> : <Pad {...field} signs={signs} />}
    </Form>
  );
}
