import { at, fail } from '../../base/errors.ts';
import { findName, readName } from '../../base/names.ts';
import { clamp, within } from '../../base/range.ts';
import { labelFor, quote } from '../../base/text.ts';
import { type Limits, NUMBERS } from '../../base/values.ts';
import type { DiceFormula } from '../../dice/dice-formula.ts';
import { evaluate, type Scope } from '../../dice/evaluate.ts';
import { diceIn, type Expression, type Vocabulary } from '../../dice/expression.ts';
import { CASTER_FACTS, RESERVED, SHEET_VALUES, SPELL_VALUES } from '../checks/values.ts';
import {
  type ByName,
  type ChoiceData,
  type CounterData,
  entriesOf,
  type Formula,
  type Guard,
  type ScoreData,
  type WholeClassData,
} from '../read/data.ts';
import type { Reset } from '../read/keywords.ts';
import { parseAmount, parseNumber } from './formulas.ts';

/** A number on a caster's sheet. */
export interface OwnScore extends Limits {
  readonly name: string;
  readonly usual: number | undefined;
}

/** A number that the player picks for each casting. */
export interface OwnChoice {
  readonly name: string;
  readonly label: string;
  readonly min: Expression;
  readonly max: Expression;
  readonly usual: Expression;
}

/** A number that carries over from one casting to the next. */
export interface Counter {
  readonly name: string;
  readonly label: string;
  readonly per: 'caster' | 'spell' | 'spell-level';
  readonly start: DiceFormula;
  readonly reset: Reset;
  /** How far a rest moves it towards its start, where that is not all the way. */
  readonly recover: Expression | undefined;
  readonly min: Expression | undefined;
  readonly max: Expression | undefined;
}

/** The numbers that a rule file names. Each kind can read those before it. */
export interface OwnValues {
  readonly scores: readonly OwnScore[];
  readonly counters: readonly Counter[];
  readonly choices: readonly OwnChoice[];
  readonly names: readonly string[];
  /** Those of `CASTER_FACTS` whose names it leaves free. */
  readonly facts: readonly string[];
}

const USUAL_SCORE = { min: 1, max: 30 };

/** A sheet shows a save already. */
const ownLabelFor = (name: string) => (findName(name, ['save']) ? 'Own save' : labelFor(name));

export function compileOwnValues(data: WholeClassData, shared: Vocabulary, guard: Guard): OwnValues {
  const names: string[] = [];
  const taken = [data.scores, data.counters, data.choices].flatMap((each) =>
    entriesOf<unknown>(each).map(([name]) => name),
  );
  const facts = CASTER_FACTS.filter((name) => !findName(name, taken));
  function each<Data extends { readonly label?: string | undefined }, Compiled>(
    section: 'scores' | 'counters' | 'choices',
    written: ByName<Data | 'none'>,
    compile: (data: Data, earlier: readonly string[]) => Compiled,
  ) {
    const earlier = [...names];
    return entriesOf(written).flatMap(([name, entry]) => {
      const compiled = guard([section, name], () => {
        if (!/^[a-z]\w*$/i.test(name) || /^d(\d|_|$)/i.test(name))
          fail('bad-rules', `Name it with one word, such as magicDice, not ${quote(name)}. A "label" can be any text.`);
        if (findName(name, [...RESERVED, ...names]) || name in {})
          fail('bad-rules', `${quote(name)} already means something in a formula. Choose another name.`);
        names.push(name);
        return { name, label: entry.label ?? ownLabelFor(name), ...compile(entry, earlier) };
      });
      return compiled ?? [];
    });
  }
  const parse = (formula: Formula, known: readonly string[]) => parseNumber(formula, { ...shared, names: known });

  const scores = each<ScoreData, Omit<OwnScore, 'name' | 'label'>>('scores', data.scores, (score) => {
    const {
      min = Math.min(USUAL_SCORE.min, score.default ?? Infinity),
      max = Math.max(USUAL_SCORE.max, min),
      default: usual,
    } = score;
    if (min > max || (usual !== undefined && !within({ min, max }, usual)))
      fail('bad-rules', '"min" cannot be above "max", and "default" must lie between them.');
    return { min, max, usual };
  });
  const counters = each<CounterData, Omit<Counter, 'name' | 'label'>>('counters', data.counters, (counter, earlier) => {
    const { per = 'caster', start = 0, recover, reset = recover === undefined ? 'rest' : 'never', min, max } = counter;
    const known = [...SHEET_VALUES, ...(per === 'caster' ? [] : ['spellLevel']), ...earlier];
    const [least, most] = [min, max].map((end) => (end === undefined ? undefined : parse(end, known)));
    const first = parseAmount(start, { ...shared, names: known });
    if (recover === undefined) return { per, start: first, reset, recover, min: least, max: most };
    if (reset !== 'never' && reset !== 'rest')
      fail('bad-rules', `Only a rest can "recover" part of a counter. "reset: ${reset}" puts it all the way back.`);
    if (per !== 'caster' || diceIn(first.outline).length > 0)
      fail('bad-rules', '"recover" is what a rest gives back to a caster\'s counter, whose start must not be rolled.');
    return { per, start: first, reset: 'never', recover: parse(recover, known), min: least, max: most };
  });
  const choices = each<ChoiceData, Omit<OwnChoice, 'name' | 'label'>>('choices', data.choices, (choice, earlier) => {
    const known = [...SHEET_VALUES, ...SPELL_VALUES, 'hp', ...facts, ...earlier];
    const { min = 0, max, default: usual = min } = choice;
    return { min: parse(min, known), max: parse(max, known), usual: parse(usual, known) };
  });
  return { scores, counters, choices, names, facts };
}

/** A spell's `set` can name only choices. */
export function guardSpellChoices({ spells }: WholeClassData, { choices }: OwnValues, guard: Guard): void {
  const names = choices.map(({ name }) => name);
  for (const [spell, { set = {} }] of Object.entries(spells))
    for (const typed of Object.keys(set))
      guard(['spells', spell, 'set', typed], () =>
        at({}, () => readName(typed, names, 'choice'), 'A spell can set only what stands under "choices:". '),
      );
}

/** The formulas that bound counters and choices, and give a choice its usual value. */
export const boundsOf = ({ counters, choices }: OwnValues): Expression[] =>
  [...[...counters, ...choices].flatMap(({ min, max }) => [min, max]), ...choices.map(({ usual }) => usual)].filter(
    (formula) => formula !== undefined,
  );

/** The value, held within a counter's or a choice's limits. */
export const heldWithin = ({ min, max }: Pick<Counter, 'min' | 'max'>, value: number, scope: Scope): number =>
  clamp({ min: min ? evaluate(min, scope) : -MOST, max: max ? evaluate(max, scope) : MOST }, value);

const MOST = NUMBERS.counter.max;
