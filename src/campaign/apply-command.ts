import { addOrPrepare, importOrPrepare, prepare } from './commands/prepare.ts';
import type { Draft } from './draft.ts';
import { type ActOptions, applyAmong, type CommandOf, command, PLAY_COMMANDS, runAmong } from './play-commands.ts';
import { SHEET_KEYS } from './sheet.ts';
import type { Campaign } from './state.ts';

const COMMANDS = {
  add: command(addOrPrepare, [...SHEET_KEYS, 'count', 'stats', 'encounter', 'spells', 'book', 'scrolls']),
  import: command(importOrPrepare, ['party', 'update']),
  prepare: command(prepare, ['text', 'encounter']),
  ...PLAY_COMMANDS,
};

export type Command = CommandOf<typeof COMMANDS>;

export const runCommand = (draft: Draft, input: Command): void => runAmong(COMMANDS, draft, input);

/** As `act`, but for `amend`. The front ends call this, since it spares them loading the checker of rule files. */
export const applyCommand = (campaign: Campaign, input: Command, options?: ActOptions): Campaign =>
  applyAmong(COMMANDS, campaign, input, options);
