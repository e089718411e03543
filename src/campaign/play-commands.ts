import { readName } from '../base/names.ts';
import { onlyKeys, readFlag, readList } from '../base/values.ts';
import { Answerer, type DiceInput, readDice } from '../turn/asking/answerer.ts';
import type { RealDiceInput } from '../turn/asking/given.ts';
import { REAL_DICE_KEYS } from '../turn/asking/purposes.ts';
import type { Ask } from '../turn/asking/questions.ts';
import { SPELL_KEYS } from '../turn/casting.ts';
import type { Answer } from '../turn/result.ts';
import { apply } from './commands/apply.ts';
import { attack, engage } from './commands/attacks.ts';
import { book, scroll } from './commands/belongings.ts';
import { edit, levelUp, remove } from './commands/combatants.ts';
import { CONDITION_NUMBERS, endCondition, giveCondition, recover } from './commands/conditions.ts';
import { cancel, cast, declare } from './commands/declare.ts';
import {
  amongThoseOf,
  enter,
  forgetEmptyEncounters,
  leave,
  removeEncounter,
  renameEncounter,
} from './commands/encounters.ts';
import { memorize, restore } from './commands/memory.ts';
import { endFight, nextRound, rest, wait } from './commands/rounds.ts';
import { ofOtherClasses, useRules } from './commands/rules.ts';
import { endEmptySpells, endSpell, timer } from './commands/running.ts';
import { initiative, morale, surprise, turning } from './commands/sides.ts';
import { skip } from './commands/skip.ts';
import { beginFight } from './commands/time.ts';
import { takeTurn } from './commands/turns.ts';
import { heal, hit, incapacitate, save } from './commands/wounds.ts';
import { Draft } from './draft.ts';
import { changeBetween } from './history.ts';
import { SHEET_KEYS } from './sheet.ts';
import type { Campaign, Step } from './state.ts';

// Every command but those that bring someone new. A page can run a fight with these, and load no reader of stat lines.

export const command = <Input>(run: (draft: Draft, input: Input) => void, keys: readonly (keyof Input & string)[]) => ({
  run,
  checkKeys: onlyKeys(['type', 'force', ...keys]),
});

/** A command that may set off a rule file's checks on running spells, and so takes real dice for them. */
const withUpkeep = <Input>(run: (draft: Draft, input: Input) => void, keys: readonly (keyof Input & string)[]) =>
  command<Input & Pick<RealDiceInput, 'otherRoll'>>(
    (draft, input) => {
      draft.otherDice.add('otherRoll', input.otherRoll);
      run(draft, input);
      draft.reportUnused(draft.otherDice);
    },
    [...keys, 'otherRoll'],
  );

/** A command that can be given to the foes who wait in an `encounter`, in place of those on the table. */
const withWaiting = <Input>(run: (draft: Draft, input: Input) => void, keys: readonly (keyof Input & string)[]) =>
  command<Input & { readonly encounter?: string | undefined }>(
    (draft, { encounter, ...input }) => amongThoseOf(draft, encounter, () => run(draft, input as Input)),
    [...keys, 'encounter'],
  );

const TURN_KEYS = ['prayer', 'outcome', 'durationRoll', 'effectRoll', ...REAL_DICE_KEYS, 'choose'] as const;

export const PLAY_COMMANDS = {
  edit: withWaiting(edit, [...SHEET_KEYS, 'rename']),
  'level-up': withWaiting(levelUp, ['name', 'hp']),
  remove: withWaiting(remove, ['name']),
  memorize: withWaiting(memorize, ['name', 'spells', 'spellLevel', 'add']),
  book: withWaiting(book, ['name', 'spells', 'spellLevel', 'remove']),
  scroll: withWaiting(scroll, ['name', 'spells', 'spellLevel', 'remove', 'damaged']),
  restore: command(restore, ['name', 'spell']),
  declare: command(declare, ['name', ...SPELL_KEYS]),
  cancel: command(cancel, ['name']),
  hit: withUpkeep(hit, ['name', 'damage', 'incapacitated', 'failedSave']),
  heal: command(heal, ['name', 'amount']),
  incapacitate: command(incapacitate, ['name']),
  recover: command(recover, ['name']),
  turn: command(takeTurn, ['name', ...TURN_KEYS]),
  cast: command(cast, ['name', ...SPELL_KEYS, ...TURN_KEYS]),
  fight: command<object>(beginFight, []),
  initiative: command(initiative, ['roll']),
  engage: command(engage, ['name', 'target']),
  attack: withUpkeep(attack, [
    'name',
    'target',
    'with',
    'missile',
    'slay',
    'roll',
    'damageRoll',
    'saveRoll',
    'durationRoll',
    'bonus',
  ]),
  apply: withUpkeep(apply, [
    'name',
    'spell',
    'id',
    'target',
    'use',
    'roll',
    'effectRoll',
    'durationRoll',
    'saveRoll',
    'saveBonus',
    'saved',
    'failed',
  ]),
  save: withUpkeep(save, ['name', 'against', 'roll', 'bonus', 'damage', 'element', 'magic']),
  condition: command(giveCondition, ['name', 'condition', 'for', ...CONDITION_NUMBERS]),
  'end-condition': command(endCondition, ['name', 'condition']),
  surprise: command(surprise, ['roll']),
  morale: command(morale, ['name', 'roll', 'bonus']),
  'turn-undead': command(turning, ['name', 'target', 'roll', 'effectRoll']),
  enter: command(enter, ['encounter']),
  leave: command(leave, ['encounter']),
  'rename-encounter': command(renameEncounter, ['encounter', 'rename']),
  'remove-encounter': command(removeEncounter, ['encounter']),
  skip: command(skip, ['what', 'name', 'spell', 'id']),
  timer: command(timer, ['name', 'time']),
  'end-spell': command(endSpell, ['spell', 'by', 'id']),
  wait: command(wait, ['time']),
  next: withUpkeep(nextRound, ['interruptRoll', 'saveRoll', 'effectRoll', 'prayer', 'outcome']),
  'end-fight': command(endFight, ['clear', 'leave']),
  rest: command<object>(rest, []),
  rules: command(useRules, ['rules']),
};

type Commands = Readonly<Record<string, { run(draft: Draft, input: never): void; checkKeys(input: object): void }>>;

type PlainCommand<Among extends Commands> = {
  [Type in keyof Among]: { readonly type: Type; readonly force?: boolean | undefined } & Parameters<
    Among[Type]['run']
  >[1];
}[keyof Among];

/** `together` is several as one step: all of them happen, or none. `force` overrides a refusal, and the log says so. */
export type CommandOf<Among extends Commands> =
  | PlainCommand<Among>
  | {
      readonly type: 'together';
      readonly commands: readonly PlainCommand<Among>[];
      readonly force?: boolean | undefined;
    };

export type PlayCommand = CommandOf<typeof PLAY_COMMANDS>;

interface AnyGiven {
  readonly type: string;
  readonly commands?: readonly AnyGiven[];
  readonly force?: boolean | undefined;
}

export interface ActOptions extends DiceInput {
  readonly ask?: Ask | undefined;
  /** A step's own, to be used before anyone is asked or any die is rolled. */
  readonly answers?: readonly Answer[] | undefined;
}

/** What is kept must be what a file gives back, and must not change if the caller changes its command. */
export const asStored = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

const checkTogether = onlyKeys(['type', 'commands', 'force']);

/** Runs one command on a draft, which has no events afterwards if nothing happened. */
export function runAmong(commands: Commands, draft: Draft, input: AnyGiven): void {
  const isSeveral = input?.type === 'together';
  if (isSeveral) checkTogether(input);
  for (const each of isSeveral ? readList(input.commands, 'commands') : [input]) {
    const type = readName(each?.type, Object.keys(commands), 'command', { field: 'type' });
    const { run, checkKeys } = commands[type] as Commands[string];
    checkKeys(each);
    draft.force = readFlag(each.force ?? input.force, 'force');
    const told = ofOtherClasses(draft);
    run(draft, each as never);
    for (const { id, name, meantFor } of ofOtherClasses(draft))
      if (!told.some((known) => known.id === id)) draft.log({ type: 'other-class', id, name, meantFor });
    endEmptySpells(draft);
    forgetEmptyEncounters(draft);
  }
}

export function applyAmong(
  commands: Commands,
  campaign: Campaign,
  input: AnyGiven,
  options: ActOptions = {},
): Campaign {
  const before = campaign.table;
  const draft = new Draft(before, new Answerer(readDice(options), options.ask, options.answers));
  runAmong(commands, draft, input);
  const { table, events } = draft;
  if (events.length === 0) return campaign;
  const step: Step = {
    mode: table.mode === 'fighting' ? table.mode : before.mode,
    round: before.round,
    ...asStored({ command: { ...input }, ...draft.ids, answers: draft.answerer.answers }),
    events,
    change: changeBetween(table, before),
  };
  return { table, history: campaign.history.concat(step), undone: [] };
}

export const isPlayCommand = (input: AnyGiven): input is PlayCommand =>
  (input.commands ?? [input]).every(({ type }) => Object.hasOwn(PLAY_COMMANDS, type));

export const applyPlayCommand = (campaign: Campaign, input: PlayCommand, options?: ActOptions): Campaign =>
  applyAmong(PLAY_COMMANDS, campaign, input, options);
