import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { messageOf, orError, RolltocastError } from '../../base/errors.ts';
import { Dismissed } from './dialog.tsx';
import { reveal } from './reveal.ts';

/** A form's answers as typed. The engine reads them. */
export type Values = Readonly<Record<string, string>>;

export interface Bound {
  readonly values: Values;
  readonly set: (changes: Values) => void;
}

export function useValues(first: Values): Bound {
  const [values, setValues] = useState(first);
  return { values, set: (changes) => setValues((old) => ({ ...old, ...changes })) };
}

export interface FieldProps {
  readonly form: Bound;
  readonly name: string;
  readonly label: string;
  readonly wide?: boolean;
}

const bind = ({ form, name }: Pick<FieldProps, 'form' | 'name'>) => ({
  name,
  value: form.values[name] ?? '',
  onInput: (event: Event) => form.set({ [name]: (event.target as HTMLInputElement).value }),
});

export function Labelled({
  label,
  wide,
  children,
}: Pick<FieldProps, 'label' | 'wide'> & { children: (id: string) => ComponentChildren }) {
  const id = useId();
  return (
    <div class={wide ? 'field wide' : 'field'}>
      <label for={id}>{label}</label>
      {children(id)}
    </div>
  );
}

export function Text(
  props: FieldProps & {
    hint?: string;
    suggestions?: readonly string[];
    numeric?: boolean;
    lines?: number;
    first?: boolean;
  },
) {
  const { hint, suggestions, numeric, lines, first } = props;
  const shared = { ...bind(props), placeholder: hint, autocomplete: 'off', spellcheck: false, autofocus: first };
  return (
    <Labelled {...props}>
      {(id) =>
        lines ? (
          <textarea id={id} rows={lines} {...shared} />
        ) : (
          <>
            <input id={id} {...shared} inputMode={numeric ? 'numeric' : 'text'} list={suggestions && `${id}-list`} />
            {suggestions && (
              <datalist id={`${id}-list`}>
                {suggestions.map((text) => (
                  <option key={text} value={text} />
                ))}
              </datalist>
            )}
          </>
        )
      }
    </Labelled>
  );
}

export type Choices = readonly (readonly [value: string, label: string])[];

export const Select = (props: FieldProps & { choices: Choices }) => (
  <Labelled {...props}>
    {(id) => (
      <select id={id} {...bind(props)} value={props.form.values[props.name] || props.choices[0]?.[0]}>
        {props.choices.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    )}
  </Labelled>
);

export const Tick = ({ form, name, label }: FieldProps) => (
  <label class="tick">
    <input
      type="checkbox"
      checked={Boolean(form.values[name])}
      onChange={(event) => form.set({ [name]: event.currentTarget.checked ? 'yes' : '' })}
    />
    <span dir="auto">{label}</span>
  </label>
);

/** What is understood of a field so far. A fault is left to the answer to report. */
export function Echo({ of }: { of: () => string }) {
  const echo = orError(of);
  return typeof echo === 'string' && echo ? <p class="fine wide">{echo}</p> : null;
}

export const Problem = ({ message }: { message?: string }) =>
  message ? (
    <p role="alert" class="problem">
      {message}
    </p>
  ) : null;

/** Shows what is wrong beside the answers, which stay as typed. */
export function Form({
  action,
  onSubmit,
  children,
  also,
}: {
  action: string;
  onSubmit: () => unknown;
  children?: ComponentChildren;
  also?: ComponentChildren;
}) {
  const [problem, setProblem] = useState<{ message: string; field?: string }>();
  const foot = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => problem && reveal(foot.current as HTMLElement, problem.field), [problem]);
  async function submit(event: Event) {
    event.preventDefault();
    setProblem(undefined);
    try {
      await onSubmit();
    } catch (error) {
      if (error instanceof Dismissed) return;
      setProblem({
        message: messageOf(error),
        field: error instanceof RolltocastError ? error.where.field : undefined,
      });
    }
  }
  return (
    <form onSubmit={submit}>
      {children}
      <div ref={foot} class="foot">
        {problem && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a long message
          <p role="alert" class="problem" tabIndex={0}>
            {problem.message}
          </p>
        )}
        <div class="buttons">
          {also}
          <button type="submit" class="primary">
            {action}
          </button>
        </div>
      </div>
    </form>
  );
}
