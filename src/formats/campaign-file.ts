import * as v from 'valibot';
import { causeOf, fail } from '../base/errors.ts';
import type { Campaign } from '../campaign/state.ts';
import { FORMAT, VERSION } from './campaign-layout.ts';
import { CAMPAIGN_FILE } from './campaign-schema.ts';
import { type FileContent, textOf } from './text.ts';

const foreign = () => fail('bad-campaign', 'This is not a rolltocast campaign file. Choose another file.');

const damaged = (cause: string) =>
  fail(
    'bad-campaign',
    `The campaign file is damaged: ${cause.slice(0, 300).replace(/\.$/, '')}. Restore a copy, or mend it in a text editor as docs/files.md describes.`,
  );

/** Reads a campaign file, checking every part of it. */
export function parseCampaign(content: FileContent): Campaign {
  const text = textOf(content, 'campaign file');
  let file: { format?: unknown; version?: unknown } | null;
  try {
    file = JSON.parse(text);
  } catch (error) {
    if (text.trim() === '') return damaged('it is empty');
    return text.includes(FORMAT) || text.startsWith('{') ? damaged(causeOf(error)) : foreign();
  }
  if (file?.format !== FORMAT) return foreign();
  if (typeof file.version === 'number' && file.version > VERSION) {
    fail(
      'bad-campaign',
      `This campaign file is version ${file.version}, newer than this rolltocast reads (${VERSION}). Update rolltocast.`,
    );
  }
  if (file.version !== VERSION) damaged('its version is missing or wrong');
  const parsed = v.safeParse(CAMPAIGN_FILE, file, { abortEarly: true });
  if (!parsed.success) return damaged(`at ${v.getDotPath(parsed.issues[0]) ?? 'its top'}, ${parsed.issues[0].message}`);
  const { table, history, undone } = parsed.output;
  return { table: { ...table, casters: table.casters.toSorted((a, b) => a.id - b.id) }, history, undone };
}
