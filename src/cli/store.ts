import * as fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { at, fail, messageOf, RolltocastError } from '../base/errors.ts';
import { newCampaign } from '../campaign/history.ts';
import type { Campaign } from '../campaign/state.ts';
import { layOut, type Opened, openSealed } from '../formats/campaign-layout.ts';
import { limitSize } from '../formats/limits.ts';
import type { Invocation } from './command.ts';
import { readUserFile, requireFolderOf } from './files.ts';

export const campaignPath = ({ flags, context }: Invocation): string =>
  flags.campaign ?? context.campaign ?? (process.env.ROLLTOCAST_CAMPAIGN || 'campaign.json');

const noCampaign = (path: string) =>
  fail(
    'bad-value',
    `There is no campaign at ${path}. Start one with "caster add" or "import", or name it with --campaign.`,
  );

/** The campaign with at least its last `steps` steps. */
export async function openCampaign(path: string, steps = 0): Promise<Opened> {
  if (!fs.existsSync(path)) noCampaign(path);
  const bytes = readUserFile(path, 'campaign file');
  const sealed = openSealed(bytes, steps);
  if (sealed) return sealed;
  const { parseCampaign } = await import('../formats/campaign-file.ts');
  return { campaign: at({}, () => parseCampaign(bytes), `${path} was left as it is. `), earlier: new Uint8Array() };
}

/** The campaign if there is one. A file that was named outright must exist. */
export async function campaignOrNew(
  invocation: Invocation,
  mustExist = invocation.flags.campaign !== undefined,
): Promise<Campaign> {
  const path = campaignPath(invocation);
  return mustExist || fs.existsSync(path) ? (await openCampaign(path)).campaign : newCampaign();
}

// The lock only makes writers queue: a slow holder can be taken for a dead one, and then two hold it.
// What keeps an update from being lost is the draft file. A writer makes its own, removes all others, and only then
// reads the campaign. Of two that overlap, one therefore finds its draft gone when it comes to rename it, and starts again.

const STALE_LOCK_MS = 2500;
const ATTEMPTS = 20;

function claim(file: string): { draft: string; handle: number } {
  const prefix = `.${basename(file)}.draft-`;
  const own = `${prefix}${process.pid}-${Math.random().toString(36).slice(2)}`;
  const draft = join(dirname(file), own);
  const old = fs.statSync(file, { throwIfNoEntry: false });
  const handle = fs.openSync(draft, 'wx');
  if (old) fs.fchmodSync(handle, old.mode);
  for (const name of fs.readdirSync(dirname(file))) {
    if (name.startsWith(prefix) && name !== own) fs.rmSync(join(dirname(file), name), { force: true });
  }
  return { draft, handle };
}

/** False if another writer has removed the draft. */
function publish(draft: string, file: string): boolean {
  try {
    fs.renameSync(draft, file);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return false;
    throw error;
  }
  try {
    const folder = fs.openSync(dirname(file), 'r');
    fs.fsyncSync(folder);
    fs.closeSync(folder);
  } catch {
    // Not every system can flush a folder. The save has been made, so it must not be reported as failed.
  }
  return true;
}

export interface Update {
  readonly before: Campaign;
  readonly after: Campaign;
  readonly created: boolean;
}

interface UpdateOptions {
  readonly create?: boolean;
  readonly steps?: number;
}

async function attempt(
  path: string,
  file: string,
  change: (campaign: Campaign) => Campaign,
  steps: number,
): Promise<Update | undefined> {
  const { draft, handle } = claim(file);
  try {
    const created = !fs.existsSync(file);
    const { campaign: before, earlier } = created
      ? { campaign: newCampaign(), earlier: undefined }
      : await openCampaign(path, steps);
    const after = change(before);
    if (after === before) return { before, after, created: false };
    const bytes = layOut(after, earlier);
    limitSize(bytes.length, 'campaign file');
    fs.writeFileSync(handle, bytes);
    fs.fsyncSync(handle);
    return publish(draft, file) ? { before, after, created } : undefined;
  } finally {
    fs.closeSync(handle);
    fs.rmSync(draft, { force: true });
  }
}

/** Reads, changes and saves the campaign as one step, whatever else is running and whenever this is killed. */
export async function updateCampaign(
  path: string,
  change: (campaign: Campaign) => Campaign,
  { create = false, steps = 0 }: UpdateOptions = {},
): Promise<Update> {
  const exists = fs.existsSync(path);
  if (!exists && !create) noCampaign(path);
  const file = exists ? fs.realpathSync(path) : resolve(path);
  requireFolderOf(file);
  const { lock } = await import('proper-lockfile');
  // That library would have this signal kill us, where a write past a size limit should only fail.
  if (process.listenerCount('SIGXFSZ') === 1) process.on('SIGXFSZ', () => {});
  try {
    for (const writable of exists ? [dirname(file), file] : [dirname(file)]) fs.accessSync(writable, fs.constants.W_OK);
    for (let tries = 0; tries < ATTEMPTS; tries++) {
      const release = await lock(file, {
        realpath: false,
        stale: STALE_LOCK_MS,
        retries: { retries: 600, minTimeout: 5, maxTimeout: 100, randomize: true },
        onCompromised: () => {},
      });
      const update = await attempt(path, file, change, steps).finally(() => release().catch(() => {}));
      if (update) return update;
    }
    throw new Error('other commands kept writing to it');
  } catch (error) {
    // `change` may also throw an interview's signal, which is no Error.
    if (error instanceof RolltocastError || !(error instanceof Error)) throw error;
    throw new Error(
      `Could not save ${path}: ${messageOf(error)}. It is as it was; mend the cause and run the command again.`,
    );
  }
}
