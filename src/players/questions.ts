import type { Whole } from '../base/values.ts';
import type { Campaign, CampaignEvent } from '../campaign/state.ts';
import type { Purpose } from '../turn/asking/purposes.ts';
import type { Question } from '../turn/asking/questions.ts';
import { sumLines } from '../wording/account.ts';
import { questionTitle } from '../wording/question.ts';
import { keysOf, seenBands } from './rolls.ts';
import type { PlayerQuestion, Seat } from './shape.ts';
import { charactersOf } from './sight.ts';

// biome-ignore format: a list
const ALWAYS_OWN: readonly Purpose[] = ['casting', 'interruption', 'prayer', 'own', 'extra-levels', 'counter', 'cost', 'other', 'attack', 'damage', 'healing', 'save', 'turning'];

/** In any other command these may be a foe's doing, or be rolled only because of a foe's Hit Dice or level. */
const OWN_IN_A_TURN: readonly Purpose[] = ['duration', 'effect'];

/** Without its id, and without the number that it must reach, unless it is the caster's own check. */
export function seenQuestion(question: Question, name: string): PlayerQuestion | undefined {
  if (question.kind === 'choice')
    return { kind: 'choice', name, title: `${name}: which do you choose?`, options: question.options };
  if (question.kind !== 'roll') return undefined;
  const { purpose, dice, thresholds, subject } = question;
  const shown = { kind: 'roll', purpose, dice, ...(thresholds && { thresholds }) } as const;
  const about = subject && purpose !== 'turning' && { subject };
  return {
    kind: 'roll',
    name,
    title: questionTitle({ ...shown, ...about, id: '', whose: null, caster: name }),
    dice,
    keys: keysOf(shown),
    bands: thresholds ? seenBands(thresholds) : [],
    sums: thresholds ? sumLines(thresholds) : [],
  };
}

/**
 * A question of this command as the seat may be shown it, or undefined if it is not the seat's own.
 * A Prayer's verdict and a missing score are always the referee's.
 */
export function playerQuestion(
  { table }: Pick<Campaign, 'table'>,
  seat: Seat,
  question: Question,
  command: { readonly type: string },
): PlayerQuestion | undefined {
  const { whose } = question;
  const own = charactersOf(table, seat).find(({ id }) => whose && 'id' in whose && id === whose.id);
  const isTurn = command.type === 'turn' || command.type === 'cast';
  const purposes = isTurn ? [...ALWAYS_OWN, ...OWN_IN_A_TURN] : ALWAYS_OWN;
  if (!own || (question.kind === 'roll' && !purposes.includes(question.purpose))) return undefined;
  return seenQuestion(question, own.name);
}

/** Notes in the last step the real dice that players gave for it, so that the log tells them from the referee's. */
export function markRealDice(campaign: Campaign, answers: Iterable<readonly [Question, Whole]>): Campaign {
  const marks = [...answers].flatMap(([question, showed]): CampaignEvent | [] =>
    question.kind === 'roll' && question.whose && 'id' in question.whose
      ? { type: 'real-dice', ...question.whose, dice: question.dice.notation, showed: String(showed) }
      : [],
  );
  const last = campaign.history.at(-1);
  if (!last || marks.length === 0) return campaign;
  return { ...campaign, history: campaign.history.with(-1, { ...last, events: [...last.events, ...marks] }) };
}
