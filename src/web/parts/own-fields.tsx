import { fold } from '../../base/text.ts';
import type { ClassRules } from '../../rules/class-rules.ts';
import type { Counter } from '../../rules/compile/own-values.ts';
import type { Casting } from '../../turn/casting.ts';
import { choiceRange, type OwnRange } from '../../turn/input/own-ranges.ts';
import type { Bound, Values } from './form.tsx';
import { NumberStepper } from './stepper.tsx';

// Fields for a rule file's own scores, counters and choices. Each is named "set.NAME".

/** One of those numbers, as a form shows it. */
export interface OwnField extends OwnRange {
  readonly name: string;
  /** Its name in the rule file. */
  readonly sets: string;
  readonly label: string;
  /** Without the spell or level that a counter is kept for. */
  readonly plainLabel: string;
  /** Only a counter has this. */
  readonly per?: Counter['per'];
  readonly hint?: string;
  /** A save, or how the spell is known: what a sheet would say. */
  readonly fact?: 'save' | 'knowing';
}

/** `of` is the spell or the level that the counter is kept for. */
export const counterField = (name: string, of?: string): string => `set.${name}${of ? `@${fold(of)}` : ''}`;

/** The limits of a choice may depend on the caster and the spell, which `casting` gives once they are known. */
export const choiceFields = ({ own }: ClassRules, casting: Casting | undefined): OwnField[] =>
  own.choices.map((choice) => ({
    name: `set.${choice.name}`,
    sets: choice.name,
    label: choice.label,
    plainLabel: choice.label,
    ...choiceRange(choice, own.counters, casting),
  }));

export const OwnFields = ({ form, fields }: { form: Bound; fields: readonly OwnField[] }) => (
  <>
    {fields.map(({ sets, ...field }) => (
      <NumberStepper key={sets} form={form} from={10} {...field} />
    ))}
  </>
);

/** The engine's `set`, from those of the fields that are filled in. */
export const setInput = (values: Values, fields: readonly OwnField[]): Record<string, string> =>
  Object.fromEntries(
    fields.flatMap(({ name, sets, fact, usual }) => {
      // The engine need not say what it assumes of a spell, where the form shows it.
      const value = values[name]?.trim() ? values[name] : fact && usual?.toString();
      return value ? [[sets, value]] : [];
    }),
  );
