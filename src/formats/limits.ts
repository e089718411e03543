import { fail } from '../base/errors.ts';
import { grouped } from '../base/text.ts';

const KILOBYTES = { 'rule file': 64, 'roster or actor': 5000, 'campaign file': 250_000 };

export type FileKind = keyof typeof KILOBYTES;

export function limitSize(bytes: number, kind: FileKind): void {
  if (bytes > KILOBYTES[kind] * 1000)
    fail('over-limit', `This is too large: the limit for a ${kind} is ${grouped(KILOBYTES[kind])} kB.`);
}
