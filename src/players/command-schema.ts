import * as v from 'valibot';
import { fail } from '../base/errors.ts';
import { SOURCES } from '../base/game.ts';
import { whole } from '../base/stored.ts';
import { listed, quote } from '../base/text.ts';

// Every command that a seat may send, and every key of each. Dice come only as answers to questions.

const word = v.pipe(v.string(), v.minLength(1), v.maxLength(200));
const words = v.pipe(v.array(word), v.maxLength(200));
const oneOrMore = v.union([word, words]);

const command = <const Type extends string, Keys extends v.ObjectEntries>(type: Type, keys: Keys) =>
  v.strictObject({ type: v.literal(type), name: word, ...keys });

const SPELL = {
  spell: word,
  source: v.optional(v.picklist(SOURCES)),
  uncertain: v.optional(v.boolean()),
  bonus: v.optional(whole),
  with: v.optional(oneOrMore),
  ownBlood: v.optional(whole),
  /** Only a rule file's choices: its scores and counters are the referee's. */
  set: v.optional(v.record(word, whole)),
};

const COMMANDS = [
  command('declare', SPELL),
  command('cast', SPELL),
  command('cancel', {}),
  command('turn', {}),
  command('apply', { spell: v.optional(word), target: oneOrMore, use: v.optional(word) }),
  command('attack', {
    target: word,
    with: v.optional(whole),
    slay: v.optional(v.boolean()),
    bonus: v.optional(whole),
  }),
  command('turn-undead', { target: v.optional(oneOrMore) }),
  command('skip', { what: v.picklist(['declare', 'attack', 'apply']), spell: v.optional(word) }),
  /** One entry a copy. */
  command('memorize', { spells: words }),
] as const;

const PLAYER_COMMAND = v.variant('type', COMMANDS);
export type PlayerCommand = v.InferOutput<typeof PLAYER_COMMAND>;

export function readPlayerCommand(sent: unknown): PlayerCommand {
  const { success, output, issues } = v.safeParse(PLAYER_COMMAND, sent);
  if (success) return output;
  const issue = issues.find(({ expected }) => expected === 'never') ?? issues[0];
  const field = String(issue.path?.[0]?.key ?? 'type');
  if (field === 'type')
    fail('bad-value', `A player's command is ${listed(COMMANDS.map(({ entries }) => entries.type.literal))}.`, {
      field,
    });
  const fault = issue.expected === 'never' ? 'is not for a player to give' : 'is missing, or is not what it should be';
  return fail('bad-value', `${quote(field)} ${fault}.`, { field });
}
