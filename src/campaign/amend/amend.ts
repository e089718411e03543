import { refuse } from '../../base/errors.ts';
import type { Verdict } from '../../base/game.ts';
import type { Named } from '../../base/names.ts';
import { NUMBERS, type OneOrMore, onlyKeys, readFlag, readList, readOptional, type Whole } from '../../base/values.ts';
import { notated } from '../../dice/roll.ts';
import { readDice } from '../../turn/asking/answerer.ts';
import { Given, readVerdict } from '../../turn/asking/given.ts';
import { REAL_DICE_KEYS } from '../../turn/asking/purposes.ts';
import type { Ask, Question } from '../../turn/asking/questions.ts';
import { changeBetween } from '../history.ts';
import { allNamed } from '../names.ts';
import { type ActOptions, asStored } from '../play-commands.ts';
import type { Campaign, CampaignEvent, Revision } from '../state.ts';
import { asTheyStand, type History, rewind } from './as-they-stand.ts';
import { changesIn, isUnchanged } from './outcomes.ts';
import { firstOutdated, OUTDATED } from './outdated.ts';
import { putRight } from './put-right.ts';
import { askNobody, NewlyDue, replay } from './replay.ts';
import { findWrongNumber, type WrongNumber } from './wrong-number.ts';

export interface AmendInput extends WrongNumber {
  /** The right number. */
  readonly amount?: Whole | undefined;
  /** Leaves out the later steps that can no longer happen. */
  readonly force?: boolean | undefined;
  /** These serve the rolls and the verdict that are newly due, in order. */
  readonly roll?: OneOrMore<Whole> | undefined;
  readonly interruptRoll?: OneOrMore<Whole> | undefined;
  readonly extraRoll?: OneOrMore<Whole> | undefined;
  readonly durationRoll?: OneOrMore<Whole> | undefined;
  readonly damageRoll?: OneOrMore<Whole> | undefined;
  readonly saveRoll?: OneOrMore<Whole> | undefined;
  readonly effectRoll?: OneOrMore<Whole> | undefined;
  readonly otherRoll?: OneOrMore<Whole> | undefined;
  readonly choose?: OneOrMore<string> | undefined;
  readonly prayer?: Named<Verdict> | undefined;
}

export interface AmendCommand extends AmendInput {
  readonly type: 'amend';
}

/** What a correction would do, as far as that is known without new dice. */
export interface AmendPreview {
  /** The correction, and then each step whose outcomes change. */
  readonly events: readonly CampaignEvent[];
  /** The first step that could no longer happen. */
  readonly blocked?: { readonly step: number; readonly events: readonly CampaignEvent[]; readonly why: string };
  /** The first roll, verdict or score that is newly due. What follows hangs on it. */
  readonly due?: { readonly step: number; readonly events: readonly CampaignEvent[]; readonly question: Question };
  /** The hit points that would differ now. With a step that is blocked, or a roll due, none are known. */
  readonly hp: readonly { readonly name: string; readonly from: number; readonly to: number }[];
}

const SPARE_ROLLS = [...REAL_DICE_KEYS, 'durationRoll', 'damageRoll', 'saveRoll', 'effectRoll'] as const;
const checkKeys = onlyKeys([
  'type',
  'name',
  'amount',
  'step',
  'was',
  'alone',
  'milder',
  'force',
  'prayer',
  'choose',
  ...SPARE_ROLLS,
]);

/** Answers what is newly due from what came with the correction, before anyone is asked. */
function spareAnswers(input: AmendInput, ask: Ask | undefined): [Given, Ask] {
  const given = new Given({ damage: 'damageRoll', healing: 'damageRoll' });
  for (const field of SPARE_ROLLS) given.add(field, input[field]);
  given.verdict = readVerdict(input.prayer);
  given.choices = [...readList(input.choose, 'choose')];
  function spare(question: Question): Whole | undefined {
    if (question.kind === 'prayer') return given.takeVerdict();
    if (question.kind === 'choice') return given.takeChoice(question.options);
    const roll =
      question.kind === 'roll' ? given.takeRoll(question.purpose, notated(question.dice.notation)) : undefined;
    return roll && roll.faces.length > 1 ? roll.faces.join('+') : roll?.total;
  }
  const answer: Ask = (question, rollForThem) => spare(question) ?? ask?.(question, rollForThem);
  return [given, answer];
}

function nothingFound({ table }: Pick<Campaign, 'table'>, input: AmendInput): never {
  const [{ name = '', group = null } = {}, second] = allNamed(table.combatants, input.name);
  const which = `${input.was === undefined ? '' : ` of ${input.was}`}${input.step === undefined ? '' : ` in step ${input.step}`}`;
  const what = input.milder ? 'failed no save against a rider' : 'had no damage or healing';
  return refuse('nothing-to-amend', `${second ? group : name} has ${what}${which}. The log shows each, with its step.`);
}

const tooOld = () =>
  refuse(
    'nothing-to-amend',
    'That number was entered with rolltocast 0.1, which kept no dice to take later steps again with. Undo back to it, or edit the hit points.',
  );

/** Goes back to the wrong number, and takes each step again. It stops at one that is blocked, or at `NewlyDue`. */
function work(campaign: Campaign, input: AmendInput, options: ActOptions, history: History) {
  checkKeys(input);
  const named = readOptional(input.step, NUMBERS.step);
  const back = named === undefined ? undefined : rewind(campaign.table, history, named);
  const searched = back ? (back.step ? [back.step] : []) : asTheyStand(history);
  const found = findWrongNumber(campaign.table, searched, input) ?? nothingFound(campaign, input);
  if (found.step.command === null) tooOld();
  const [corrected, told] = putRight(found, input);
  const force = readFlag(input.force, 'force');
  const dice = readDice(options);
  const [given, ask] = spareAnswers(input, options.ask);
  const events: CampaignEvent[] = [told];
  const revised: Revision[] = [];
  const override = (step: number, why: string) =>
    events.push({ type: 'override', text: `Step ${step} can no longer happen as it did: ${why}` });

  const outdated = firstOutdated(campaign.table, history, found.step.step);
  if (outdated && !force) return { events, blocked: { step: outdated.step, events: outdated.events, why: OUTDATED } };
  if (outdated) override(outdated.step, OUTDATED);

  let { table, steps } = back ?? rewind(campaign.table, history, found.step.step);
  for (const [old, rules] of steps) {
    const { step } = old;
    if (old.command === null) tooOld();
    try {
      const again = replay(table, step === corrected.step ? corrected : old, rules, dice, ask);
      table = again.table;
      if (step !== corrected.step && isUnchanged(old, again.revision)) continue;
      const differences = changesIn(step, old.events, again.revision.events);
      if (again.refusal && differences.length > 0) {
        if (!force) return { events, blocked: { step, events: old.events, why: again.refusal.message } };
        override(step, again.refusal.message);
      }
      events.push(...differences);
      revised.push(asStored(again.revision));
    } catch (stop) {
      if (!(stop instanceof NewlyDue)) throw stop;
      return { events, due: { step, events: old.events, question: stop.question } };
    }
  }
  const unused = given.unused();
  if (unused.length > 0) events.push({ type: 'unused', unused });
  return { events, done: { table, revised } };
}

/** Rolls nothing, and changes nothing. `history` is the whole of it, for a campaign that was opened with less. */
export function previewAmend(campaign: Campaign, input: AmendInput, history: History = campaign.history): AmendPreview {
  const { done, ...preview } = work(campaign, input, { ask: askNobody }, history);
  const had = new Map(campaign.table.combatants.map(({ id, hp }) => [id, hp]));
  const hp = (done?.table.combatants ?? []).flatMap(({ id, name, hp: to }) => {
    const from = had.get(id) ?? null;
    return from === null || to === null || from === to ? [] : [{ name, from, to }];
  });
  return { ...preview, hp };
}

/** Puts an earlier number right, as one step. The steps that it revises stay in the history as they were. */
export function amend(
  campaign: Campaign,
  input: AmendCommand,
  options: ActOptions = {},
  history: History = campaign.history,
): Campaign {
  const { events, blocked, done } = work(campaign, input, options, history);
  if (!done) {
    const message = `Step ${blocked?.step} could no longer happen as it did: ${blocked?.why} Undo back to that step, or go on regardless.`;
    refuse('no-longer-possible', message, { field: 'force' });
  }
  const { table, revised } = done;
  const { mode, round } = campaign.table;
  const step = {
    mode,
    round,
    command: asStored({ ...input }),
    answers: [],
    events,
    change: changeBetween(table, campaign.table),
    revised,
  };
  return { table, history: campaign.history.concat(step), undone: [] };
}
