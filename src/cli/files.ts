import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fail } from '../base/errors.ts';
import { type FileKind, limitSize } from '../formats/limits.ts';

/** A file that the user named. Devices and pipes are refused, since reading one may never end. */
export function readUserFile(path: string, kind: FileKind): Buffer {
  if (!existsSync(path)) fail('bad-value', `There is no ${kind} at ${path}. Check the path.`);
  const stats = statSync(path);
  if (!stats.isFile()) fail('bad-value', `${path} is not an ordinary file. Name a ${kind}.`);
  limitSize(stats.size, kind);
  return readFileSync(path);
}

const isFolder = (path: string) => existsSync(path) && statSync(path).isDirectory();

export function requireFolderOf(path: string): void {
  if (!isFolder(dirname(path))) fail('bad-value', `There is no folder ${dirname(path)}. Make it, or choose another.`);
}

export function writeUserFile(path: string, text: string, replace = false): void {
  requireFolderOf(path);
  if (isFolder(path)) fail('bad-value', `${path} is a folder. Name a file.`);
  if (!replace && existsSync(path)) fail('refused', `${path} already exists. Choose another name.`, { field: 'force' });
  writeFileSync(path, text);
}
