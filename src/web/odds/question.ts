import type { RuleSet } from '../../index.ts';
import { measureWords } from '../../index.ts';
import { AXES } from '../../odds/axes.ts';
import { lacksDelay, MEASURES } from '../../odds/grid.ts';
import { legendOf } from '../../rules/compile/outcome-words.ts';
import { partsInUse } from '../../rules/in-use.ts';
import { AXIS_WORDS } from '../../wording/chances.ts';
import { answered, SCORES } from '../parts/casting-fields.tsx';
import { type CastingForm, readForm } from '../parts/casting-form.tsx';
import type { Choices, Values } from '../parts/form.tsx';
import { type OwnField, setInput } from '../parts/own-fields.tsx';
import type { OddsQuestion } from '../state/odds-worker.ts';

/** The form as its rules read it. */
export interface Asked extends CastingForm {
  /** As typed, whether it counts or not. */
  readonly all: Values;
  readonly set: RuleSet;
  /** The other rule set's reading, with only the fields that the first has no use for. */
  readonly beside: (Pick<CastingForm, 'rules' | 'counts' | 'own' | 'values'> & { readonly set: RuleSet }) | undefined;
}

/** What has befallen the caster this round belongs to one turn, so it is asked for there. */
export const THIS_ROUND = ['damage', 'failedSave', 'delayed'];

const EVERYTHING = { casting: true, whenHit: true, day: true };

export function readAsked(all: Values, set: RuleSet, versus: RuleSet | undefined): Asked {
  // A link may hold a delayed spell under rules that have no delay.
  const form = readForm(all, set, EVERYTHING, all.delayed ? ['hp', 'delayed'] : ['hp']);
  if (!versus) return { ...form, all, set, beside: undefined };
  const other = readForm({ ...all, class: form.rules.class }, versus, EVERYTHING);
  const names = [...SCORES, 'rank', 'damage'].filter((name) => other.counts.has(name) && !form.counts.has(name));
  const own = other.own.filter(({ sets }) => !form.own.some((field) => field.sets === sets));
  const shown = { ...other.values, rank: other.casting.rank ?? '' };
  const values = answered(shown, [...names, ...own.map(({ name }) => name)]) as Values;
  return { ...form, all, set, beside: { set: versus, rules: other.rules, counts: new Set(names), own, values } };
}

export const ownOfBoth = ({ own, beside }: Asked): OwnField[] => [...own, ...(beside?.own ?? [])];

/** The name of the field that an axis stands in for. */
const fieldOfAxis = (axis: string): string => (axis === 'spell-level' ? 'spellLevel' : axis);

/** A link may give an axis its values, as "level=1-20" does. */
export const axisName = (axis: string): string => axis.split(/[=:]/)[0] ?? '';

/** The axes along which the odds can differ, and the two that are chosen. */
export function axesOf(asked: Asked): { choices: Choices; rows: string; columns: string } {
  const { all, counts, beside } = asked;
  const usual = AXES.filter(
    (axis) =>
      counts.has(fieldOfAxis(axis)) ||
      beside?.counts.has(axis) ||
      [all.rows, all.columns].some((typed = '') => axisName(typed) === axis),
  );
  const choices: Choices = [
    ...usual.map((name) => [name, AXIS_WORDS[name]] as const),
    ...ownOfBoth(asked)
      .filter(({ fact }) => !fact)
      .map(({ sets, plainLabel }) => [sets, plainLabel] as const),
  ];
  const chosen = (typed = '') => (choices.some(([name]) => name === axisName(typed)) ? typed : undefined);
  const rows = chosen(all.rows) ?? (chosen(all.columns) === 'level' ? 'spell-level' : 'level');
  return { choices, rows, columns: chosen(all.columns) ?? (rows === 'spell-level' ? 'level' : 'spell-level') };
}

/** The fields that the grid's axes take the place of. */
export function swept(asked: Asked): string[] {
  const { rows, columns } = axesOf(asked);
  return [rows, columns].map((axis) => fieldOfAxis(axisName(axis)));
}

/** What a grid can show the chance of, and the one that is chosen. */
export function measuresOf({ all, rules, beside }: Asked): { choices: Choices; show: string } {
  const sets = beside ? [rules, beside.rules] : [rules];
  const outcomes = sets.flatMap((each) => partsInUse(each).outcomes);
  const { legend } = legendOf(outcomes.map(({ name, words }) => [name, words]));
  const noDelay = lacksDelay(sets);
  const measures = MEASURES.filter((name) => !noDelay || name !== 'at-once');
  const names = new Set<string>([...measures, ...outcomes.map(({ name }) => name)]);
  if (sets.some(({ whenHit }) => whenHit === 'verdict')) names.add('prayer');
  const { show = '' } = all;
  if (show === 'prayer' || sets.some((each) => each.outcomes.has(show))) names.add(show);
  return {
    choices: [...names].map((name) => [name, measureWords({ show: name, legend, noDelay })]),
    show: names.has(show) ? show : 'goes-off',
  };
}

export const isAttacked = ({ all }: Asked): boolean => Boolean(all.attacks?.trim());

export const holdsAllDay = ({ per, fact }: OwnField): boolean => !per && fact !== 'knowing';

/** A ranking is of many spells, and a day starts rested, so neither can take every counter as it stands. */
export const ownFor = (part: 'advice' | 'day', asked: Asked): OwnField[] =>
  part === 'day' ? ownOfBoth(asked).filter(holdsAllDay) : asked.own.filter(({ per = 'caster' }) => per === 'caster');

export function questionOf(asked: Asked): OddsQuestion {
  const { all, casting, round, beside } = asked;
  const turn = { ...casting, ...round };
  const fight = isAttacked(asked)
    ? { ...casting, incapacitated: round.incapacitated, ...answered(all, ['attacks', 'ac', 'rounds', 'initiative']) }
    : undefined;
  const { spell, spellLevel, source: _, ...caster } = casting;
  const scores = answered(beside?.values ?? {}, [...SCORES, 'rank']);
  const { rows, columns } = axesOf(asked);
  const spells = all.spells?.trim();
  return {
    rules: asked.set.data,
    versus: beside?.set.data,
    turn,
    fight,
    advice: spells
      ? { spells, input: { ...(fight ?? turn), spell: undefined, set: setInput(all, ownFor('advice', asked)) } }
      : undefined,
    grid: {
      ...turn,
      ...scores,
      ...answered(beside?.values ?? {}, ['damage']),
      // Without them, a change to one of these leaves the grid's question as it was.
      ...Object.fromEntries(
        swept(asked)
          .map((name) => [name, undefined])
          .filter(([name = '']) => name in turn),
      ),
      set: setInput(all, ownOfBoth(asked)),
      rows,
      columns,
      show: measuresOf(asked).show,
    },
    day: {
      ...caster,
      ...scores,
      ...answered(all, ['attempts', 'slots']),
      ...(all.day?.trim()
        ? { spells: all.day }
        : { spellLevel: spellLevel ?? asked.rules.catalogue.find(spell ?? '')?.level }),
      set: setInput(all, ownFor('day', asked)),
    },
  };
}
