import { fail } from '../../base/errors.ts';
import { type AmendCommand, amend as amendCampaign } from '../../campaign/amend/amend.ts';
import { historyOf } from '../../formats/campaign-layout.ts';
import { hpNowLines, previewAmend, previewLines } from '../../index.ts';
import type { Handler } from '../command.ts';
import { campaignPath, openCampaign } from '../open.ts';
import { takeStep } from '../step.ts';
import { dim } from '../terminal.ts';

export const amend: Handler = async (invocation) => {
  const [name = '', amount] = invocation.args;
  const { campaign: _, seed, dryRun, ...flags } = invocation.flags;
  if ((amount === undefined) === (flags.milder === undefined))
    fail('bad-value', 'Give the right number or --milder, and only one of them.');
  const command: AmendCommand = { type: 'amend', name, amount, ...flags };
  if (dryRun) {
    const opened = await openCampaign(campaignPath(invocation));
    const preview = previewAmend(opened.campaign, command, historyOf(opened));
    return { json: preview, show: () => [...previewLines(preview), dim('This is a preview: nothing was saved.')] };
  }
  return takeStep<AmendCommand>(invocation, () => command, {
    apply: (campaign, _, options, earlier) =>
      amendCampaign(campaign, command, options, historyOf({ campaign, earlier })),
    more: (_, after, before) => ({ lines: hpNowLines(before, after) }),
  });
};
