import type { Asking, Dice, Question, STEP_BACK, Whole } from '../index.ts';
import type { Line } from './terminal.ts';

/** A command's flags by their names in camel case. The engine checks the values. */
// biome-ignore lint/suspicious/noExplicitAny: commander gives text, lists and booleans, by the table in flags.ts
export type Flags = Record<string, any>;

/** What a command has to say: `json` for `--json`, and otherwise lines for a person or a document for a file. */
export interface Printout {
  /** A getter, where it takes work that the lines do not need. */
  readonly json: unknown;
  readonly show: () => Iterable<Line> | string;
  /** What was asked for was refused, although a step was stored. */
  readonly isRefusal?: boolean;
}

/** How a command is being run. `play` lends its file, dice and prompt to the commands typed inside it. */
export interface Context {
  readonly json?: boolean;
  readonly campaign?: string;
  readonly dice?: Dice | undefined;
  readonly answer?: (question: Question, asking: Asking) => Promise<Whole | undefined | typeof STEP_BACK>;
  /** Stands in for standard input. */
  readonly paste?: () => Promise<string>;
}

export interface Invocation {
  readonly args: string[];
  readonly flags: Flags;
  readonly context: Context;
  /** Runs another command line. */
  readonly execute: (argv: readonly string[], context: Context) => Promise<Printout | undefined>;
}

/** Words that were typed apart and mean one thing, if there are any. */
export const phrase = (words: readonly string[]): string | undefined => words.join(' ') || undefined;

export type Handler = (invocation: Invocation) => Printout | Promise<Printout>;
