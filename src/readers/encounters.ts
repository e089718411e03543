import { fail, ifKnown, orError, RolltocastError } from '../base/errors.ts';
import { singular } from '../base/singular.ts';
import { fold, grouped, quote } from '../base/text.ts';
import { LONGEST_NAME } from '../base/values.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { type Block, blocksOf } from './page/blocks.ts';
import { markedHeading, type PageLine, titleIn } from './page/headings.ts';
import { parseStatLine, type StatLine } from './stat-line/line.ts';

export interface EncounterRead {
  /** Null for the lines before any heading. */
  readonly name: string | null;
  /** The text of each stat line that could be read. */
  readonly lines: string[];
  /** What each of them gives, and where on the page it starts. */
  readonly groups: (StatLine & { readonly line: number })[];
}

export interface EncountersRead {
  readonly encounters: EncounterRead[];
  /** Prose, and headings with no stat line under them. Lines count from 1. */
  readonly passedOver: { readonly line: number; readonly text: string }[];
  /** Stat lines that cannot be read, each with its cause. */
  readonly problems: { readonly line: number; readonly message: string }[];
}

const MOST_PAGE_LINES = 5000;
const MOST_PAGE_ENCOUNTERS = 500;
const LONGEST_PAGE = 1_000_000;

function textsOf(page: string): string[] {
  if (typeof page !== 'string') fail('bad-value', `Give the page as text, not ${quote(page)}.`, { field: 'text' });
  const texts = page
    .slice(0, LONGEST_PAGE)
    .trimEnd()
    .split(/\r\n?|\n/, MOST_PAGE_LINES + 1);
  if (page.length > LONGEST_PAGE || texts.length > MOST_PAGE_LINES) {
    const limit = `${grouped(MOST_PAGE_LINES)} lines and ${grouped(LONGEST_PAGE)} characters`;
    fail('over-limit', `A page can have at most ${limit}. Paste it in parts.`, { field: 'text' });
  }
  return texts;
}

/** The last marked heading above a block, or else a plain one. A lone marked heading is the title of the page. */
function headingOf({ above, text }: Block, isTitleOnly: boolean, isInRoom: boolean): PageLine | undefined {
  const marked = above.filter(markedHeading);
  const plain = above.findLast((line, i) => !markedHeading(line) && titleIn(line) && (line.startsParagraph || i === 0));
  const last = marked.at(-1);
  const isSubheading =
    last &&
    /^#{3,} /.test(last.text) &&
    fold(text.slice(0, 60))
      .replace(/^\d+/, '')
      .startsWith(fold(singular(markedHeading(last) as string)));
  if (isSubheading && (isInRoom || marked.length > 1)) return marked.at(-2);
  return last && !(isTitleOnly && plain && plain.number > last.number) ? last : plain;
}

/** Two rooms of one name are still two rooms. */
function unique(name: string, taken: Set<string>): string {
  let own = name;
  for (let n = 2; taken.has(fold(own)); n++) own = `${name.slice(0, LONGEST_NAME - 6)} (${n})`;
  taken.add(fold(own));
  return own;
}

/** Whether a page has any, sound or not. */
export const hasStatLines = (page: string): boolean => blocksOf(textsOf(page), 1).blocks.length > 0;

/** Reads a page of stat lines under room headings. Nothing on it is dropped in silence. */
export function readEncounters(page: string, rules: RuleSet): EncountersRead {
  const { blocks, rest } = blocksOf(textsOf(page));
  const isTitleOnly =
    blocks.slice(1).every(({ above }) => !above.some(markedHeading)) &&
    blocks.slice(1).some(({ above }) => above.some(titleIn));
  const rooms: { name: string | null; blocks: Block[] }[] = [];
  const unread: PageLine[] = [];
  const taken = new Set<string>();
  for (const block of blocks) {
    const heading = headingOf(block, isTitleOnly, Boolean(rooms.at(-1)?.name));
    const name = heading && (markedHeading(heading) ?? titleIn(heading));
    if (name || rooms.length === 0) rooms.push({ name: name ? unique(name, taken) : null, blocks: [] });
    if (rooms.length > MOST_PAGE_ENCOUNTERS)
      fail('over-limit', `A page can have at most ${MOST_PAGE_ENCOUNTERS} encounters.`, { field: 'text' });
    rooms.at(-1)?.blocks.push(block);
    unread.push(...block.above.filter((line) => line !== heading));
  }

  const problems: EncountersRead['problems'] = [];
  const encounters = rooms.map(({ name, blocks }) => {
    const encounter: EncounterRead = { name, lines: [], groups: [] };
    for (const { number: line, text } of blocks) {
      const group = orError(() => parseStatLine(text, rules));
      if (group instanceof RolltocastError) problems.push({ line, message: group.message });
      else {
        encounter.lines.push(text);
        encounter.groups.push({ ...group, line });
      }
    }
    return encounter;
  });
  return {
    encounters: encounters.filter(({ lines }) => lines.length > 0),
    passedOver: [...unread, ...rest].map(({ number, text }) => ({ line: number, text })),
    problems,
  };
}

/** The text as a page, if it holds several stat lines, or one under a heading that is surely a room's. */
export function pageIn(text: string, rules: RuleSet): EncountersRead | undefined {
  if (typeof text !== 'string' || !text.trim().includes('\n')) return undefined;
  const page = readEncounters(text, rules);
  const room = page.encounters[0]?.name;
  const top = { number: 1, text: text.trim().replace(/\s*\n.*/s, ''), isUnderlined: false, startsParagraph: true };
  const good = page.encounters.flatMap(({ lines }) => lines).length;
  if (good > 1 || (room && room === markedHeading(top))) return page;
  return good + page.problems.length > 1 && (room || !ifKnown(() => parseStatLine(text, rules))) ? page : undefined;
}
