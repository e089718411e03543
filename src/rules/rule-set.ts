import { fail } from '../base/errors.ts';
import { type CasterClass, findClass } from '../base/game.ts';
import { oncePer, remembered } from '../base/memo.ts';
import { findName, type Named, readName, unknownName } from '../base/names.ts';
import type { ClassRules } from './class-rules.ts';
import { classesOf, compileClass, dataFor } from './compile/class.ts';
import type { Options } from './options.ts';
import type { RuleData, RuleFile } from './read/data.ts';
import { extend } from './read/extend.ts';
import { BUILT_IN, BUILT_IN_NAMES } from './shipped/built-in.ts';
import { EXAMPLE_FILES, type ExampleName } from './shipped/example-files.ts';

/** Rules known to be sound: a built-in set, or a file that passed its checks. */
export class RuleSet {
  readonly data: RuleData;
  /** Its casting classes, the usual one first. */
  readonly classes: readonly CasterClass[];
  readonly #compiled = new Map<CasterClass, ClassRules>();

  /** @internal */
  constructor(data: RuleData) {
    this.data = data;
    this.classes = classesOf(data);
  }

  get name(): string {
    return this.data.name;
  }

  get options(): Options {
    return this.data.options;
  }

  /** In JSON a rule set is a whole rule file, which `defineRules` and the `rules` command read back. */
  toJSON(): RuleData {
    return this.data;
  }

  /** @internal Takes the classes that were compiled to check it, before the direction of its bonuses was written out. */
  adopt(classes: readonly ClassRules[]): this {
    for (const { casting, ...rest } of classes) {
      const written = dataFor(this.data, rest.class).data.casting;
      this.#compiled.set(rest.class, {
        ...rest,
        casting: casting && written !== 'none' ? { ...casting, bonuses: written.bonuses } : casting,
      });
    }
    return this;
  }

  /** @internal The casting class of this name or nickname, if the rules have one. */
  findClass(typed: unknown): CasterClass | undefined {
    return findName(typed, this.classes) ?? findName(findClass(typed), this.classes);
  }

  /** @internal The rules for a class, however it was typed. With none, they are those of the usual class. */
  of(typed: unknown = this.classes[0]): ClassRules {
    const name = this.findClass(typed) ?? unknownName(typed, this.classes, 'class', { field: 'class' });
    return remembered(
      this.#compiled,
      name,
      () => compileClass(this.data, name, (_, compile) => compile()) as ClassRules,
    );
  }
}

/** The rule set for data that has already been checked, as a campaign's has. */
export const storedRules = oncePer((data: RuleData) => new RuleSet(data));

const hybrid = storedRules(BUILT_IN.hybrid);

type ShippedName = keyof typeof BUILT_IN | ExampleName;

export const RULE_SET_NAMES: readonly string[] = [...BUILT_IN_NAMES, ...Object.keys(EXAMPLE_FILES)];

/** A rule set, or the name of a built-in one or of a shipped example. */
export type Rules = RuleSet | Named<ShippedName>;

/** The tests have checked the examples. */
const exampleOf = oncePer((file: RuleFile) => storedRules(extend(readRules(file.extends).data, file)));

export function readRules(rules: Rules = hybrid, field = 'rules'): RuleSet {
  if (rules instanceof RuleSet) return rules;
  if (typeof rules !== 'string') fail('bad-value', 'Give rules as a name, or a set made by defineRules.', { field });
  const name = readName(rules, RULE_SET_NAMES, 'rule set', { field });
  return name in BUILT_IN
    ? storedRules(BUILT_IN[name as keyof typeof BUILT_IN])
    : exampleOf(EXAMPLE_FILES[name as ExampleName]);
}
