import { ifKnown } from '../base/errors.ts';
import { countUp } from '../base/range.ts';
import { capitalized, counted, listed, titled } from '../base/text.ts';
import type { Check } from '../rules/checks/check.ts';
import type { ClassRules } from '../rules/class-rules.ts';
import { partsInUse } from '../rules/in-use.ts';
import { type Rules, readRules } from '../rules/rule-set.ts';
import { type CastInput, cast } from '../turn/cast.ts';
import { sampleCaster } from '../turn/input/sample.ts';
import { checkWhenHit } from '../turn/interruption.ts';
import type { TurnResult } from '../turn/result.ts';
import { type Chart, said } from './chart.ts';
import {
  checkLines,
  NO_CHECK_WORDS,
  rollForWords,
  rowsInForce,
  rowWords,
  severalHitsWords,
  titleOf,
  triggerWords,
  wordsIn,
} from './check-charts.ts';
import { helpWith } from './check-help.ts';
import { formulaWords } from './formula.ts';
import { meaningIfMoved } from './options.ts';
import { costChart, followRows } from './outcome-charts.ts';

export interface TurnStage {
  readonly title: string;
  readonly text: string;
  /** What the roll can give. */
  readonly rows?: readonly {
    readonly test: string;
    readonly label: string;
    readonly says: string;
    readonly tone: string;
  }[];
  /** The tables that its sum looks up. */
  readonly tables?: readonly Chart[];
  /** What its unusual words mean. */
  readonly meanings?: Chart['rows'];
  readonly notes?: Chart['rows'];
  /** What comes of it. */
  readonly sequel?: string;
}

const sentences = (...all: (string | false | undefined)[]) => said(all).join(' ');

const diceOf = ({ fixedDice, dice }: Check) => (fixedDice ? `the ${dice.written}` : 'the dice');

export const rowsOf = (check: Check): NonNullable<TurnStage['rows']> =>
  rowsInForce(check).map((row) => {
    const { label, says, tone } = wordsIn(check, row.outcome);
    return { test: rowWords(row), label, says, tone };
  });

const declaring = (rules: ClassRules): TurnStage => ({
  title: 'Declare the spell',
  text: sentences(
    'The player names it at the start of the round.',
    ...rules.own.choices.map(
      ({ label, min, max }) =>
        `They pick its ${label.toLowerCase()}, from ${formulaWords(min)} to ${formulaWords(max)}.`,
    ),
  ),
});

function beingHit(rules: ClassRules): TurnStage {
  const { casting, options, ranks } = rules;
  const whenHit = checkWhenHit(rules, ranks.size > 0);
  const title = 'If hit before their turn';
  const stopped = 'A caster who is down, or cannot speak or move their hands, loses the spell.';
  if (whenHit === 'no-rank')
    return { title, text: 'This class holds no rank in Combat Casting, so the spell is lost with no roll.' };
  if (whenHit === 'none') return { title, text: sentences(NO_CHECK_WORDS.none, stopped) };
  const stillDue =
    casting &&
    `A caster who gets through must still roll ${diceOf(casting)}${options.rollFor === 'uncertain' ? ', if the spell is uncertain' : ''}.`;
  if (whenHit === 'prayer') return { title, text: sentences(NO_CHECK_WORDS.prayer, stopped), sequel: stillDue };
  return {
    title: `${title}: ${titleOf(whenHit)}`,
    text: sentences(
      `Only a caster who was hit rolls ${diceOf(whenHit)}${casting ? ', and it comes first' : ''}.`,
      ...checkLines(whenHit).filter((line) => line !== `Roll ${whenHit.dice.written}.`),
      severalHitsWords(whenHit, options),
    ),
    rows: rowsOf(whenHit),
    ...helpWith(whenHit, rules),
    sequel: sentences(
      casting && (meaningIfMoved('passedCheck', options) || stillDue),
      whenHit.reads.includes('rank') && 'With no rank there is no roll, and the spell is lost.',
      meaningIfMoved('failedSave', options),
      stopped,
    ),
  };
}

function rolling(rules: ClassRules): TurnStage {
  const { casting, options, outcomes, unrolled } = rules;
  const unaided = `the spell ${outcomes.get(unrolled)?.words.says}`;
  if (!casting) return { title: 'On their turn', text: `There is no casting roll: ${unaided}.` };
  return {
    title: `On their turn: ${titleOf(casting)}`,
    text: sentences(
      options.rollFor === 'uncertain' && `As a rule there is no roll: ${unaided}.`,
      rollForWords(casting, options),
      ...checkLines(casting),
    ),
    rows: rowsOf(casting),
    ...helpWith(casting, rules),
  };
}

function afterwards(rules: ClassRules): TurnStage {
  const { outcomes, checks } = partsInUse(rules);
  const delays = outcomes.filter(({ timing }) => timing === 'next-round').map(({ words }) => words.label);
  const costs = costChart(rules);
  return {
    title: 'Afterwards',
    text: sentences(
      ...costs.notes,
      delays.length > 0 &&
        `After ${listed(delays)} the caster goes on casting${rules.whenHit ? ' and can be hit again' : ''}, but makes no second casting roll.`,
    ),
    notes: [
      ...costs.rows,
      ...followRows(rules),
      ...checks.map((own) => [titleOf(own.check), triggerWords(own, rules)] as const),
    ],
  };
}

/** A turn under any rule set, in the order that it is played. */
export function howATurnGoes(set: Rules, casterClass?: string): TurnStage[] {
  const rules = readRules(set).of(casterClass);
  return [declaring(rules), beingHit(rules), rolling(rules), afterwards(rules)];
}

const LEVEL = 5;
const SEEDS = 60;

/** A turn played by the engine. The first example is one that makes every roll, and in which the spell goes off. */
export function workedExample(set: Rules, casterClass?: string, number = 0): { story: string; result: TurnResult } {
  const rules = readRules(set).of(casterClass);
  const caster = sampleCaster(rules, LEVEL);
  const spell = rules.catalogue.find(rules.base === 'cleric' ? 'Cure Light Wounds' : 'Fireball');
  const isUncertain = rules.casting !== undefined && rules.options.rollFor === 'uncertain';
  const damage = typeof checkWhenHit(rules, rules.ranks.size > 0) === 'object' ? 4 : undefined;
  const input: CastInput = {
    ...caster,
    rules: set,
    spell: spell?.name,
    spellLevel: spell?.level ?? 1,
    damage,
    uncertain: isUncertain,
  };
  const play = (seed: number) => cast({ ...input, seed });
  const first = countUp(1, SEEDS).find((seed) => ifKnown(() => play(seed))?.outcome === rules.unrolled) ?? 1;
  const reads = [rules.casting, rules.whenHit].flatMap((check) => (typeof check === 'object' ? check.reads : []));
  const scores = [
    ...(['int', 'wis', 'con'] as const)
      .filter((name) => reads.includes(name))
      .map((name) => `${name.toUpperCase()} ${caster[name]}`),
    ...rules.own.scores.map(({ name, label }) => `${label} ${Reflect.get(caster.set as object, name)}`),
    ...(reads.includes('rank') && caster.rank ? [`the ${titled(caster.rank)} rank`] : []),
  ];
  const story = sentences(
    capitalized(
      `a level ${LEVEL} ${rules.class}${scores.length > 0 ? ` with ${listed(scores, 'and')}` : ''} declares ${spell ? `${spell.name}, a level ${spell.level}` : 'a level 1'} spell.`,
    ),
    isUncertain && 'The referee calls it uncertain.',
    damage !== undefined && `An arrow strikes first, for ${counted(damage, 'point')} of damage.`,
  );
  return { story, result: play(first + number) };
}
