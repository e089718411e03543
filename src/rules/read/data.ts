import type { Stored } from '../../base/stored.ts';
import type { Options } from '../options.ts';
import type {
  CASTING_CHECK,
  CHOICE,
  COUNTER,
  FOR_CLASS,
  LIST,
  OUTCOME,
  OWN_CHECK,
  ROW,
  RULE_FILE,
  SCORE,
} from './schema.ts';
import type { SPELL } from './spell-schema.ts';

export type Formula = string | number;
export type ByName<T> = Readonly<Record<string, T>>;

export interface RowData extends Stored<typeof ROW> {}
export interface CheckData extends Stored<typeof CASTING_CHECK>, Stored<typeof OWN_CHECK> {}
export interface OutcomeData extends Stored<typeof OUTCOME> {}
export type ListData = Stored<typeof LIST>;
export interface ScoreData extends Stored<typeof SCORE> {}
export interface ChoiceData extends Stored<typeof CHOICE> {}
export interface CounterData extends Stored<typeof COUNTER> {}

/** A new spell needs its level. One in the catalogue keeps what is not restated. */
export interface SpellData extends Stored<typeof SPELL> {}

/** What a rule file can set for all casters, or for one class. */
export interface ClassData extends Stored<typeof FOR_CLASS> {}

export interface RuleFile extends Stored<typeof RULE_FILE> {}

/** A whole set leaves these out unless it uses them, as those that earlier releases stored do. */
type Rare = 'castingTime' | 'meantFor';

type Whole<T> = { readonly [Key in Exclude<keyof T, Rare>]-?: Exclude<T[Key], undefined> } & Pick<T, Rare & keyof T>;

export type WholeClassData = Whole<ClassData>;

/** A rule set with everything that it inherits written out. */
export interface RuleData extends Whole<Omit<RuleFile, 'extends' | 'options'>> {
  readonly options: Options;
}

/** The entries of a section, less those that a file has taken away with "none". */
export const entriesOf = <T>(section: ByName<T | 'none'>): [string, T][] =>
  Object.entries(section).filter((entry): entry is [string, T] => entry[1] !== 'none');

export type Path = readonly (string | number)[];

/** A fault in a rule file, with the keys that lead to it. */
export interface Problem {
  readonly path: Path;
  readonly message: string;
}

/** Runs one piece of compiling. On a fault it either throws, or notes the path and gives undefined. */
export type Guard = <T>(path: Path, compile: () => T) => T | undefined;

/** What a file says for all casters and then for each class, with the path to it. */
export const sectionsOf = (data: RuleFile | RuleData): [Path, ClassData][] => [
  [[], data],
  ...entriesOf(data.classes ?? {}).map(([name, own]): [Path, ClassData] => [['classes', name], own]),
];

/** A path, cut where it leaves its class. The first part is empty for what holds for all casters. */
export const splitAtClass = (path: Path): [section: Path, rest: Path] =>
  path[0] === 'classes' ? [path.slice(0, 2), path.slice(2)] : [[], path];
