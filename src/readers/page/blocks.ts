import { depthOf } from '../../base/brackets.ts';
import { splitStatLine } from '../stat-line/fields.ts';
import { type Label, labelAt } from '../stat-line/labels.ts';
import { LONGEST_LINE } from '../stat-line/line.ts';
import { isHeadRow, isRuled, labelledRow, labelOf, withoutMarkup } from '../stat-line/plain.ts';
import { markedHeading, type PageLine, runInHeading, titleIn } from './headings.ts';

// Cuts a page into its stat blocks, which may each run over several lines, and whatever stands between them.

export interface Block {
  /** The lines since the block before. */
  readonly above: readonly PageLine[];
  readonly number: number;
  readonly text: string;
}

const ONCE: readonly Label[] = ['ac', 'hitDice', 'hp', 'level'];
const FIGHTING: readonly Label[] = [...ONCE, 'attacks', 'damage', 'thac0'];
const MOST_DESCRIPTION_LINES = 8;

/** What a line would be as a stat line. */
interface Shape {
  readonly heading: string;
  /** Of its fields that a fight needs. */
  readonly kinds: readonly Label[];
  readonly hasName: boolean;
  readonly hasFields: boolean;
}

function shapeOf(text: string): Shape {
  const { heading, fields } = splitStatLine(text.slice(0, LONGEST_LINE));
  const kinds = fields.flatMap(({ kind, value }) =>
    kind && FIGHTING.includes(kind) && (/\d|½/.test(value) || kind === 'ac') ? kind : [],
  );
  return {
    heading,
    kinds,
    hasName: /\p{L}/u.test(heading) || fields[0]?.kind === 'name',
    hasFields: fields.length > 0,
  };
}

/** A web page may put each label on a line of its own, above its value. */
function withValuesBeside(typed: readonly string[]): string[] {
  const texts = [...typed];
  for (const [i, text] of texts.entries()) {
    const kind = text.length < 30 && text.trim().endsWith(':') ? labelOf(text.trim()) : undefined;
    const at = texts[i + 1]?.trim() ? i + 1 : i + 2;
    const value = texts[at]?.trim() ?? '';
    if (kind && kind !== 'name' && kind !== 'prose' && kind !== 'spells' && value.length < 60 && !value.endsWith(':'))
      [texts[i], texts[at]] = [`${text} ${value}`, ''];
  }
  return texts;
}

function linesOf(texts: readonly string[]): PageLine[] {
  let head: string | undefined;
  return texts.flatMap((typed, i): PageLine[] => {
    const written = typed.trim();
    head = isHeadRow(written) ? written : written.includes('|') ? head : undefined;
    if (!written || isRuled(written) || written === head) return [];
    const text = head ? labelledRow(head, written) : written;
    const isUnderlined = /^\s*(?:={3,}|-{3,})\s*$/.test(texts[i + 1] ?? '');
    const line = { number: i + 1, text, isUnderlined, startsParagraph: !texts[i - 1]?.trim() };
    const [title, rest] = runInHeading(text) ?? [];
    const below = rest === undefined ? undefined : shapeOf(rest);
    // "Room 5: Larder" is all heading.
    if (
      rest &&
      /^\S+ \S+$/.test(title ?? '') &&
      /^\D/.test(text) &&
      !below?.hasFields &&
      titleIn({ ...line, text: rest })
    )
      return [line];
    // In "2. Ogre: AC 5", what follows the number is the monster, and no room.
    if (!title || !rest || (below?.kinds.length && !below.hasName) || shapeOf(title).kinds.length > 0) return [line];
    return [
      { ...line, text: title, isUnderlined: true },
      { ...line, text: rest, isUnderlined: false, startsParagraph: false },
    ];
  });
}

/** A paragraph may hold several monsters, each with its numbers in brackets. */
function oneMonsterEach(line: PageLine): PageLine[] {
  const opens = [...line.text.matchAll(/\((?=(?:AC|HD)\b)/g)].map(({ index }) => index);
  const ends = opens.slice(0, -1).flatMap((open, i) => {
    const closes = [...line.text.slice(open, opens[i + 1]).matchAll(/\)/g)].map(({ index }) => open + index + 1);
    const end = closes.slice(0, 20).find((close) => depthOf(line.text.slice(open, close)) === 0);
    return end !== undefined && shapeOf(line.text.slice(open, end)).kinds.length > 1 ? end : [];
  });
  if (ends.length === 0) return [line];
  return [0, ...ends].map((from, i) => ({
    ...line,
    text: line.text.slice(from, ends[i]).replace(/^[ ,.;]+/, ''),
    startsParagraph: i > 0 || line.startsParagraph,
  }));
}

const isHanging = (text: string) => /(?:[,;:+/×(-]|\b(?:or|and|[A-Z][A-Z0]{1,4}))$/.test(text);

/** As "Att Weapon (+1) Speed 40" does, and "Attacks on sight." does not. */
function startsWithField({ text, startsParagraph }: PageLine): boolean {
  const { kind, label = '' } = labelAt(withoutMarkup(text), 0) ?? {};
  if (!kind || kind === 'name' || kind === 'prose') return false;
  return label.includes(':') || (!startsParagraph && /\d/.test(text) && !text.endsWith('.'));
}

/** Whether a line carries on the block above it. */
function continues(block: string, kinds: readonly Label[], line: PageLine, shape: Shape): boolean {
  const isRepeat = shape.kinds.some((kind) => ONCE.includes(kind) && kinds.includes(kind));
  const isTrait = /^[-*•] |^[*_]*\p{Lu}[\p{L}' -]{1,30}(?: \([^()]*\))?[*_]*[.:][*_]* \S/u.test(line.text);
  if (markedHeading(line) || (isRepeat && (shape.kinds.length > 1 || !isTrait || !shape.hasName))) return false;
  if ((shape.hasFields && !shape.hasName) || startsWithField(line) || /^[*_]*spells?\b/i.test(line.text)) return true;
  const isWrapped = /^\p{Ll}|^[A-Z]+;/u.test(line.text) && !line.startsParagraph && !shape.heading.includes(':');
  if (isWrapped && !isRepeat && shape.kinds.length > 0 && !/[.)]$/.test(block)) return true;
  const isUnfinished =
    !line.startsParagraph && !kinds.some((kind) => ONCE.includes(kind)) && !/[:(] ?$/.test(shape.heading);
  if (isUnfinished && shape.kinds.length > 0) return true;
  if (shape.kinds.length > 1 && !isHanging(block) && depthOf(block) <= 0) return false;
  // Special abilities are listed under a block of several lines.
  if (
    isTrait &&
    (line.startsParagraph ? block.includes('\n') && /^[-*•]/.test(line.text) : shape.kinds.length === 0 || isRepeat)
  )
    return true;
  if (line.startsParagraph) return false;
  return (
    isHanging(block) ||
    depthOf(block) > 0 ||
    line.text.startsWith('|') ||
    (/^[\p{Ll}\d(+-]/u.test(line.text) && !/[.)]$/.test(block) && !titleIn(line)) ||
    /^(?:or|and|OR|AND|\d(?:st|nd|rd|th))\b/.test(line.text)
  );
}

/** How many of the lines above a block belong to it: its name and description, or the start of its sentence. */
function leadOf(above: readonly PageLine[], first: PageLine, hasName: boolean): number {
  const last = above.at(-1);
  if (!last) return 0;
  if (hasName) {
    const isWrapped = !first.startsParagraph && /^\p{Ll}/u.test(first.text) && /[\p{L}\d]$/u.test(last.text);
    return isWrapped && !markedHeading(last) && !titleIn(last) ? 1 : 0;
  }
  const near = above.slice(-MOST_DESCRIPTION_LINES);
  const at = near.findLastIndex((line) => markedHeading(line) || (titleIn(line) && /^\P{Ll}/u.test(line.text)));
  return at < 0 ? 1 : near.length - at;
}

/** Stops at `most` blocks. `rest` is what stands after the last of the page. */
export function blocksOf(texts: readonly string[], most = Infinity): { blocks: Block[]; rest: PageLine[] } {
  const lines = linesOf(withValuesBeside(texts)).flatMap(oneMonsterEach);
  const shapes: Shape[] = [];
  const shapeAt = (at: number) => (shapes[at] ??= shapeOf((lines[at] as PageLine).text));
  const blocks: Block[] = [];
  let above: PageLine[] = [];
  for (let at = 0; at < lines.length && blocks.length < most; ) {
    const first = lines[at] as PageLine;
    const { heading, hasName } = shapeAt(at);
    const kinds = [...shapeAt(at).kinds];
    let [text, end] = [first.text, at + 1];
    for (; kinds.length > 0 && text.length <= LONGEST_LINE; end++) {
      const next = lines[end];
      if (!next || !continues(text, kinds, next, shapeAt(end))) break;
      text += `\n${next.text}`;
      kinds.push(...shapeAt(end).kinds);
    }
    // "A suit of plate (AC 3) lies here" is prose.
    const isShort = /^(?:\S+ ){0,4}\S+:[*_]* *$/.test(heading);
    if (new Set(kinds).size < (isShort ? 1 : 2) || (kinds.length === 1 && markedHeading(first))) {
      above.push(first);
      at++;
      continue;
    }
    const lead = above.splice(above.length - leadOf(above, first, hasName));
    blocks.push({
      above,
      number: (lead[0] ?? first).number,
      text: [...lead.map((line) => line.text), text].join('\n'),
    });
    [above, at] = [[], end];
  }
  return { blocks, rest: above };
}
