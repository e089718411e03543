import type { AmendCommand } from '../campaign/amend/amend.ts';
import type { Command } from '../campaign/apply-command.ts';
import { applyPlayCommand } from '../campaign/play-commands.ts';
import {
  type ActOptions,
  type Ask,
  type Campaign,
  type CampaignEvent,
  commandEcho,
  eventsSince,
  interview,
  owedAt,
} from '../index.ts';
import type { Flags, Handler, Invocation, Printout } from './command.ts';
import { campaignPath } from './open.ts';
import { showHints } from './show/hints.ts';
import { showEvents, showOwed } from './show/table.ts';
import { updateCampaign } from './store.ts';
import { tableJson } from './table-json.ts';
import type { Line } from './terminal.ts';

/** Makes a command from what was typed. It may look at the campaign to do so. */
type Build<Taken> = (args: string[], flags: Flags, campaign: Campaign) => Taken;

interface StepOptions<Taken> {
  readonly create?: boolean;
  /** For a command that needs code which the others need not load. `earlier` is the history that is still in bytes. */
  readonly apply?: (campaign: Campaign, command: Taken, options: ActOptions, earlier?: Uint8Array) => Campaign;
  readonly show?: (events: readonly CampaignEvent[], after: Campaign) => Line[];
  /** What the command has to add: keys for its JSON, and lines. */
  readonly more?: (
    events: readonly CampaignEvent[],
    after: Campaign,
    before: Campaign,
  ) => { keys?: object; lines?: Line[] };
}

/** Changes the campaign with this invocation's dice, and its prompt if it has one. */
export async function takeStep<Taken extends Command | AmendCommand = Command>(
  invocation: Invocation,
  build: Build<NoInfer<Taken>>,
  { create = false, apply = applyPlayCommand as never, show = showEvents, more }: StepOptions<Taken> = {},
): Promise<Printout> {
  const { campaign: _, seed, ...flags } = invocation.flags;
  const { args, context } = invocation;
  const path = campaignPath(invocation);
  const dice = seed === undefined ? context.dice : undefined;
  const commandFor = (campaign: Campaign) => build(args, flags, campaign);
  const update = (ask?: Ask) =>
    updateCampaign(path, (campaign, earlier) => apply(campaign, commandFor(campaign), { seed, dice, ask }, earlier), {
      create,
    });
  const { before, after, created } = await (context.answer ? interview(update, context.answer) : update());

  const [command, events] = [commandFor(before), eventsSince(before, after)];
  const { keys, lines = [] } = more?.(events, after, before) ?? {};
  const turn =
    command.type === 'turn' || command.type === 'cast' ? events.findLast((event) => event.type === 'turn') : undefined;
  const unused = events.flatMap((event) => (event.type === 'unused' ? event.unused : []));
  const isAtPrompt = context.answer !== undefined;
  const hints = context.json ? [] : await showHints({ before, after, events }, isAtPrompt);
  return {
    get json() {
      return { events, ...tableJson(after), unused, ...turn?.result, ...keys, ...(created && { created: path }) };
    },
    show: () => [
      ...(created ? [`Created ${path}.`] : []),
      ...[commandEcho(command)].filter(Boolean),
      ...(events.length > 0 ? show(events, after) : ['Nothing changed.']),
      ...lines,
      ...hints,
      ...(isAtPrompt ? [] : showOwed(owedAt(after))),
    ],
    // The step is stored, since a counter's start was rolled.
    isRefusal: events.at(-1)?.type === 'barred',
  };
}

export const takesStep =
  (build: Build<Command>, options?: StepOptions<Command>): Handler =>
  (invocation) =>
    takeStep(invocation, build, options);
