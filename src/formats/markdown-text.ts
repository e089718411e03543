import { harmless } from '../base/text.ts';

// Users' text, kept as text in Markdown.

/** On one line, with Markdown's own marks escaped. */
export const unmarked = (text: string) =>
  harmless(text)
    .replace(/\s+/g, ' ')
    .replace(/[\\`*_[\]|~#]/g, '\\$&');

/** An entry that starts like a list item would nest a list. */
export const notAList = (text: string) =>
  text.replace(/^([-+]|\d+[.)])(?= )/, (start) => `${start.slice(0, -1)}\\${start.at(-1)}`);
