import { useState } from 'preact/hooks';
import { clamp } from '../../base/range.ts';
import { capitalized } from '../../base/text.ts';
import { type Limits, NUMBERS, type NumberField, parseWhole } from '../../base/values.ts';
import { type FieldProps, Labelled } from './form.tsx';

interface NumberProps extends Omit<FieldProps, 'wide'> {
  readonly limits: Pick<Limits, 'min' | 'max'>;
  /** What counts while nothing is typed, and so is shown in its place. */
  readonly usual?: number;
  /** Where the first step from a blank lands. */
  readonly from?: number;
  readonly hint?: string;
}

/** A number with a button on each side, for thumbs. */
export function NumberStepper({ form, name, label, limits: { min, max }, usual, from, hint }: NumberProps) {
  // The usual value waits while the box is being retyped.
  const [emptied, setEmptied] = useState(false);
  const shown = form.values[name] || String(usual ?? '');
  const enter = (typed: string) => {
    setEmptied(typed === '');
    form.set({ [name]: typed });
  };
  const step = (by: number) => () => {
    const now = parseWhole(shown);
    enter(String(clamp({ min, max }, now === undefined ? (from ?? by) : now + by)));
  };
  return (
    <Labelled label={label}>
      {(id) => (
        <div class="stepper" data-repeats>
          <button type="button" tabIndex={-1} aria-label={`Less ${label}`} onClick={step(-1)}>
            −
          </button>
          <input
            id={id}
            name={name}
            value={emptied ? (form.values[name] ?? '') : shown}
            placeholder={hint ?? usual?.toString()}
            onInput={(event) => enter(event.currentTarget.value)}
            onBlur={() => setEmptied(false)}
            inputMode={min < 0 ? 'text' : 'numeric'}
            autocomplete="off"
          />
          <button type="button" tabIndex={-1} aria-label={`More ${label}`} onClick={step(1)}>
            +
          </button>
        </div>
      )}
    </Labelled>
  );
}

/** For one of the game's own numbers. */
export const Stepper = (props: Omit<NumberProps, 'label' | 'limits'> & { name: NumberField; label?: string }) => (
  <NumberStepper
    {...props}
    label={props.label ?? capitalized(NUMBERS[props.name].label)}
    limits={NUMBERS[props.name]}
  />
);
