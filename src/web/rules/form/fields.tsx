import type { ComponentChildren } from 'preact';
import { useContext, useId, useState } from 'preact/hooks';
import { orError } from '../../../base/errors.ts';
import { fold } from '../../../base/text.ts';
import type { RuleDocument } from '../../../formats/rule-document.ts';
import { RolltocastError } from '../../../index.ts';
import type { Path } from '../../../rules/read/data.ts';
import { dialog } from '../../parts/dialog.tsx';
import { type Choices, Form, Text, useValues } from '../../parts/form.tsx';
import { Editing, useChange, useDoc } from './editing.tsx';

export const textOf = (value: unknown): string => (value === undefined || value === 'none' ? '' : String(value));

interface Labelled {
  readonly label: string;
  /** Where its place says what it is, the label is only for a screen reader. */
  readonly bare?: boolean;
  readonly wide?: boolean;
}

const Field = ({ id, label, bare, wide, children }: Labelled & { id: string; children: ComponentChildren }) => (
  <div class={wide ? 'field wide' : 'field'}>
    <label for={id} class={bare ? 'unseen' : undefined}>
      {label}
    </label>
    {children}
  </div>
);

interface EntryProps extends Labelled {
  readonly hint?: string;
  readonly lines?: number;
}

/** What the file cannot hold, such as half a number, stays in the field with the reason beside it. */
export function Typed({
  value,
  edit,
  hint,
  lines,
  ...labelled
}: EntryProps & { value: string; edit: (typed: string) => RuleDocument }) {
  const { doc, file } = useContext(Editing);
  const id = useId();
  const [last, setLast] = useState<{ typed: string; gave?: string; over?: string; refusal?: string }>();
  const shown = last?.gave === doc.text || last?.over === value ? last : undefined;
  function onInput({ currentTarget: { value: typed } }: { currentTarget: { value: string } }) {
    const next = orError(() => edit(typed));
    if (next instanceof RolltocastError) return setLast({ typed, over: value, refusal: next.message });
    setLast({ typed, gave: next.text });
    file.change(next, id);
  }
  const shared = {
    id,
    value: shown?.typed ?? value,
    onInput,
    placeholder: hint,
    autocomplete: 'off',
    autocapitalize: 'off' as const,
    spellcheck: false,
    'aria-invalid': shown?.refusal !== undefined,
  };
  return (
    <Field id={id} {...labelled}>
      {lines ? <textarea rows={lines} {...shared} /> : <input {...shared} />}
      {shown?.refusal && (
        <p role="alert" class="refusal">
          {shown.refusal} It is still {value || 'empty'}.
        </p>
      )}
    </Field>
  );
}

/** The value at a path. Left empty, it is taken away (`remove`), goes back to the parent's (`unwrite`), or stays as a problem. */
export function Entry({ path, empty, ...props }: EntryProps & { path: Path; empty?: 'remove' | 'unwrite' }) {
  const doc = useDoc();
  const edit = (typed: string) => (empty && typed.trim() === '' ? doc[empty](path) : doc.set(path, typed));
  return <Typed {...props} value={textOf(doc.get(path))} edit={edit} />;
}

/** A value that is none of the choices is offered too, so that it is not lost. */
export function Pick({
  value,
  choices,
  edit,
  ...labelled
}: Labelled & { value: string; choices: Choices; edit: (chosen: string) => RuleDocument }) {
  const change = useChange();
  const id = useId();
  const known = choices.find(([each]) => fold(each) === fold(value))?.[0];
  return (
    <Field id={id} {...labelled}>
      <select
        id={id}
        value={known ?? value}
        onInput={({ currentTarget: { value: chosen } }) => change(() => edit(chosen))}
      >
        {[...choices, ...(known === undefined ? [[value, value]] : [])].map(([each, label]) => (
          <option key={each} value={each}>
            {label}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** The choice of "" takes the value away. */
export function PickAt({ path, usual = '', ...props }: Labelled & { path: Path; choices: Choices; usual?: string }) {
  const doc = useDoc();
  return (
    <Pick
      {...props}
      value={textOf(doc.get(path)) || usual}
      edit={(chosen) => (chosen ? doc.set(path, chosen) : doc.remove(path))}
    />
  );
}

interface ActProps {
  readonly edit: () => RuleDocument;
  readonly label?: string;
  readonly disabled?: boolean;
}

export function Act({ edit, label, disabled, children }: ActProps & { children: ComponentChildren }) {
  const change = useChange();
  return (
    <button type="button" aria-label={label} disabled={disabled} onClick={() => change(edit)}>
      {children}
    </button>
  );
}

export const Remove = (props: ActProps & { label: string }) => <Act {...props}>×</Act>;

/** A list whose choice adds something. */
export const AddPicked = ({
  noun,
  choices,
  edit,
}: {
  noun: string;
  choices: Choices;
  edit: (chosen: string) => RuleDocument;
}) => <Pick bare label={`Add a ${noun}`} value="" edit={edit} choices={[['', `Add a ${noun}…`], ...choices]} />;

function NameForm({ hint, onName }: { hint: string; onName: (name: string) => void }) {
  const form = useValues({});
  return (
    <Form action="Add" onSubmit={() => onName((form.values.name ?? '').trim())}>
      <Text form={form} name="name" label="Name" hint={hint} first />
    </Form>
  );
}

/** Asks for the name of something new. */
export function AddNamed({ what, hint, edit }: { what: string; hint: string; edit: (name: string) => RuleDocument }) {
  const { file } = useContext(Editing);
  const ask = () =>
    dialog(`Add ${what}`, (close) => (
      <NameForm
        hint={hint}
        onName={(name) => {
          file.change(edit(name));
          close();
        }}
      />
    ));
  return (
    <button type="button" onClick={ask}>
      Add {what}
    </button>
  );
}
