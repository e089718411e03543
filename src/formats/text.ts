import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import isUtf8 from 'isutf8';
import { type FileKind, limitSize } from './limits.ts';

/** A file's bytes, or its text. */
export type FileContent = string | Uint8Array;

export function textOf(content: FileContent, kind: FileKind): string {
  limitSize(content.length, kind);
  const text =
    typeof content === 'string' ? content : legacyHookDecode(content, isUtf8(content) ? 'utf-8' : 'windows-1252');
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}
