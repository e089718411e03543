import { orError, RolltocastError } from '../../base/errors.ts';
import type { Dice } from '../../dice/sources.ts';
import { storedRules } from '../../rules/rule-set.ts';
import { Answerer } from '../../turn/asking/answerer.ts';
import type { Ask, Question } from '../../turn/asking/questions.ts';
import type { Command } from '../apply-command.ts';
import { runCommand } from '../apply-command.ts';
import { Draft } from '../draft.ts';
import type { Revision, Table } from '../state.ts';
import type { CorrectedStep } from './as-they-stand.ts';

const MOVES_TIME = ['next', 'end-fight', 'wait', 'rest'];

/** The dice that a command deals out in order. Taken again, each would go to whoever came first, so only the record has them. */
const DEALT_OUT: Readonly<Record<string, readonly string[]>> = {
  attack: ['roll', 'damageRoll', 'saveRoll', 'durationRoll'],
  apply: ['roll', 'effectRoll', 'durationRoll'],
  save: ['roll'],
  morale: ['roll'],
  next: ['saveRoll', 'effectRoll'],
};

/** A stored command as it is run again. It is checked as any other is, but for `rules`, which have been already. */
function toRunAgain(command: Command, rules: Table['rules']): Command {
  if (command.type === 'together')
    return { ...command, commands: command.commands.map((each) => toRunAgain(each, rules)) as never };
  if (command.type === 'rules') return { ...command, rules: storedRules(rules) };
  const dealt = ['otherRoll', ...(DEALT_OUT[command.type] ?? [])];
  return Object.fromEntries(Object.entries(command).filter(([key]) => !dealt.includes(key))) as Command;
}

export class NewlyDue {
  readonly question: Question;

  constructor(question: Question) {
    this.question = question;
  }
}

/** For a replay that is to roll nothing new. */
export const askNobody: Ask = (question) => {
  throw new NewlyDue(question);
};

export interface Replayed {
  readonly table: Table;
  readonly revision: Revision;
  /** Why it could not be taken as it was, in which case it was overridden or left out. */
  readonly refusal?: RolltocastError;
}

/**
 * Takes a step again with its own dice. One that is refused is left out, but time passes as it did.
 * `rules` are those that it left in force, if it changed them.
 */
export function replay(
  before: Table,
  old: CorrectedStep,
  rules: Table['rules'] | undefined,
  dice: Dice,
  ask: Ask,
): Replayed {
  const { step, corrections } = old;
  // A verdict that the referee left for a later step is still given there.
  const leftOwed = () => old.events.some((event) => event.type === 'turn' && event.result.outcome === 'prayer');
  const askAnew: Ask = (question, roll) => (question.kind === 'prayer' && leftOwed() ? undefined : ask(question, roll));
  function run(command: Command): Replayed {
    const draft = new Draft(before, new Answerer(dice, askAnew, old.answers), old);
    runCommand(draft, command);
    const { answers, recorded } = draft.answerer;
    // A roll or an id that is no longer due is kept, in case another correction calls for it again.
    const { named, aims, made = [] } = draft.ids;
    const ids = [...made, ...(old.made ?? []).filter(([, id]) => !made.some(([, used]) => used === id))];
    const { events } = draft;
    return {
      table: draft.table,
      revision: {
        step,
        named,
        aims,
        made: ids.length > 0 ? ids : undefined,
        answers: [...answers, ...recorded],
        events,
        corrections,
      },
    };
  }
  const command = toRunAgain(old.command as Command, rules ?? before.rules);
  const refusal = orError(() => run(command));
  if (!(refusal instanceof RolltocastError)) return refusal;
  if (refusal.code === 'missing-value' && refusal.where.caster && refusal.where.field !== 'attacks') throw refusal;
  if (MOVES_TIME.includes(command.type)) return { ...run({ ...command, force: true }), refusal };
  if (old.mode === 'fighting') return { ...run({ type: 'fight' }), refusal };
  const { mode: _, round: __, command: ___, ...revision } = old;
  return { table: before, revision: { ...revision, events: [] }, refusal };
}
