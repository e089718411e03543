import * as v from 'valibot';
import { LONGEST_NAME, NUMBERS, type NumberField } from './values.ts';

// The pieces of the schemas of what we store. Each stored type is read off its schema, so the two cannot drift apart.

type Frozen<T> = T extends string ? T : T extends object ? { readonly [Key in keyof T]: Frozen<T[Key]> } : T;

export type Stored<Schema extends v.GenericSchema> = Frozen<v.InferOutput<Schema>>;

export type SchemaOf<T> = v.GenericSchema<unknown, T>;

/** A schema known only by the type that it gives. Spelt out wherever it is used, it would swell the published declarations. */
export const named = <T>(schema: SchemaOf<T>): SchemaOf<T> => schema;

export const whole: SchemaOf<number> = v.pipe(v.number(), v.safeInteger());
export const count: SchemaOf<number> = v.pipe(whole, v.minValue(0));
export const text = v.string();
export const flag = v.boolean();
export const yes = v.optional(v.literal(true));
export const label: v.GenericSchema<string> = v.pipe(text, v.nonEmpty(), v.maxLength(LONGEST_NAME));

export function ranged(field: NumberField): SchemaOf<number> {
  const { min, max }: { min: number; max: number } = NUMBERS[field];
  return v.pipe(whole, v.minValue(min), v.maxValue(max));
}
