import { readFileSync, statSync } from 'node:fs';
import { fail } from '../base/errors.ts';
import { type FileKind, limitSize } from '../formats/limits.ts';

/** A file that the user named. Devices and pipes are refused, since reading one may never end. */
export function readUserFile(path: string, kind: FileKind): Buffer {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) fail('bad-value', `There is no ${kind} at ${path}. Check the path.`);
  if (!stats.isFile()) fail('bad-value', `${path} is not an ordinary file. Name a ${kind}.`);
  limitSize(stats.size, kind);
  return readFileSync(path);
}
