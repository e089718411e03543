import { existsSync } from 'node:fs';
import { layOut, type Opened } from '../formats/campaign-layout.ts';
import { limitSize } from '../formats/limits.ts';
import { type Campaign, newCampaign } from '../index.ts';
import type { Invocation } from './command.ts';
import { campaignPath, noCampaign, openCampaign } from './open.ts';
import { saveFile } from './save.ts';

/** The campaign in use, and the one that the environment names when a flag overrules it. */
export const namedCampaigns = (invocation: Invocation): string[] =>
  [campaignPath(invocation), process.env.ROLLTOCAST_CAMPAIGN ?? ''].filter(Boolean);

/** The campaign if there is one. A file that was named outright must exist. */
export async function campaignOrNew(
  invocation: Invocation,
  mustExist = invocation.flags.campaign !== undefined,
): Promise<Campaign> {
  const path = campaignPath(invocation);
  return mustExist || existsSync(path) ? (await openCampaign(path)).campaign : newCampaign();
}

interface Update {
  readonly before: Campaign;
  readonly after: Campaign;
  readonly created: boolean;
}

interface UpdateOptions {
  readonly create?: boolean;
  readonly steps?: number;
}

/** Reads, changes and saves the campaign as one step. */
export async function updateCampaign(
  path: string,
  change: (campaign: Campaign, earlier?: Uint8Array) => Campaign,
  { create = false, steps = 0 }: UpdateOptions = {},
): Promise<Update> {
  if (!create && !existsSync(path)) noCampaign(path);
  let update!: Update;
  await saveFile(path, async () => {
    const isNew = create && !existsSync(path);
    const opened: Opened = isNew ? { campaign: newCampaign() } : await openCampaign(path, steps);
    const before = opened.campaign;
    const after = change(before, opened.earlier);
    update = { before, after, created: isNew && after !== before };
    if (after === before) return undefined;
    const bytes = layOut({ ...opened, campaign: after });
    limitSize(bytes.length, 'campaign file');
    return bytes;
  });
  return update;
}
