import { defineRules } from '../rules/define.ts';
import type { RuleFile } from '../rules/read/data.ts';
import { RuleSet } from '../rules/rule-set.ts';
import type { TurnResult } from '../turn/result.ts';
import { type AmendCommand, amend } from './amend/amend.ts';
import type { Command } from './apply-command.ts';
import { applyCommand } from './apply-command.ts';
import { eventsSince } from './history.ts';
import type { ActOptions } from './play-commands.ts';
import type { Campaign, CampaignEvent } from './state.ts';

/** A command can always be plain JSON, so the `rules` command also takes an object in the rule file format. */
type JsonCommand = Command | { readonly type: 'rules'; readonly rules: RuleFile };

const holdsRuleFile = (command: JsonCommand): command is Exclude<JsonCommand, Command> =>
  command?.type === 'rules' && typeof command.rules === 'object' && !(command.rules instanceof RuleSet);

const withRuleSet = (command: JsonCommand): Command =>
  holdsRuleFile(command) ? { ...command, rules: defineRules(command.rules) } : command;

export type AnyCommand = JsonCommand | AmendCommand;

/** One command, as one step of the history. A command that changes nothing gives back the same campaign. */
export const act = (campaign: Campaign, command: AnyCommand, options?: ActOptions): Campaign =>
  command?.type === 'amend' ? amend(campaign, command, options) : applyCommand(campaign, withRuleSet(command), options);

export interface Performed {
  readonly campaign: Campaign;
  readonly events: readonly CampaignEvent[];
  /** The last turn that the command resolved, if it resolved any. */
  readonly result?: TurnResult | undefined;
}

/** As `act`, with what the command did. */
export function perform(before: Campaign, command: AnyCommand, options?: ActOptions): Performed {
  const campaign = act(before, command, options);
  const events = eventsSince(before, campaign);
  return { campaign, events, result: events.findLast((event) => event.type === 'turn')?.result };
}
