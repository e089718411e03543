/** One box of a referee's screen. */
export interface Chart {
  readonly title: string;
  readonly notes: readonly string[];
  /** What a summary of the rules says of it. */
  readonly formulas?: readonly string[];
  readonly rows: readonly (readonly [string, string])[];
}

export const said = (parts: readonly (string | false | undefined)[]): string[] =>
  parts.filter((part) => typeof part === 'string');

/** The rows that have something to say. */
export const rowsSaid = (rows: readonly (readonly [string, string | false | undefined])[]): Chart['rows'] =>
  rows.flatMap(([label, text]) => (text ? [[label, text] as const] : []));

/** The chart, unless it would have no rows. */
export const chartOf = (title: string, rows: Chart['rows'], notes: Chart['notes'] = []): Chart[] =>
  rows.length > 0 ? [{ title, notes, rows }] : [];
