import { partsBetween } from '../../base/brackets.ts';
import type { ClassLevel } from '../../base/published.ts';
import { type Labelled, trimmed } from './fields.ts';
import type { Label } from './labels.ts';
import type { Reader } from './values.ts';

/** What is told to the referee about a pasted line. */
export interface Report {
  /** Each value, with where it came from if that is not plain. */
  readonly read: string[];
  /** The pieces of the line that gave no value. They are kept as its notes. */
  readonly passedOver: string[];
}

export const worded = ({ class: name, level }: ClassLevel) =>
  level === 0 ? 'a normal man' : `a level ${level} ${name}`;

export function passOver({ passedOver }: Report, piece: string): void {
  const text = trimmed(piece);
  if (/[\p{L}\p{N}]/u.test(text) && !passedOver.includes(text)) passedOver.push(text);
}

interface Piece extends Labelled {
  /** It stood after a comma, and is put back there if it is not read. */
  readonly follows?: boolean;
  /** The field that it is a remark on, as "AC 6 (7 asleep)" is for "7 asleep". */
  readonly remarkOn?: string;
}

const LONGEST_REMARK = 30;

/** Text as pieces with no label. A comma between figures, as in "5, 4 hp", parts nothing. */
const loose = (text: string): Piece[] =>
  partsBetween(trimmed(text), /(?<kept>\D),|,(?! ?\d+(?![\d ]*[x×d(]| [a-z]+ ?\(|st|nd|rd|th))/g).map((value, i) => ({
    label: '',
    value: trimmed(value),
    follows: i > 0,
  }));

/** A field that we do not read may have pieces after it that we do, as in "MV 120', F2". */
function piecesOf(field: Labelled): Piece[] {
  if (!field.kind) return loose(field.value);
  if (field.kind !== 'other' && field.kind !== 'bonus') return [field];
  const [first, ...rest] = loose(field.value.replace(/,(?= ?\d+ ?hp\b)/i, ' ,'));
  return [{ ...field, value: first?.value ?? '' }, ...rest];
}

/** The pieces of a line that have not been read yet, so that none is lost. */
export class Unread {
  private readonly pieces: Piece[];

  constructor(asides: readonly string[], fields: readonly Labelled[]) {
    this.pieces = [...asides.flatMap(loose), ...fields.flatMap(piecesOf)];
  }

  /** From the first piece of this kind that can be read. What is left of it stays, with no label. */
  take<Value>(kind: Label | undefined, read: Reader<Value>): Value | undefined {
    for (const [i, piece] of this.pieces.entries()) {
      const found = piece.kind === kind ? read(piece.value, piece) : undefined;
      if (!found) continue;
      // What follows a remark in brackets, as in "ML 10 (8), regenerates", is a thought of its own.
      const [, rest = found.rest, after = ''] = found.rest.match(/^( ?\([^()]*\))(,.*)$/) ?? [];
      const [first, ...more] = loose(rest);
      const isRemark =
        piece.label && first?.value && more.length === 0 && /^ ?[^ ,]/.test(rest) && rest.length < LONGEST_REMARK;
      this.pieces.splice(
        i,
        1,
        { ...(first as Piece), ...(isRemark && { remarkOn: piece.label + piece.value.replace(after, '') }) },
        ...more,
        ...(after ? loose(after) : []),
      );
      return found.value;
    }
    return undefined;
  }

  takeAll<Value>(kind: Label | undefined, read: Reader<Value>): Value[] {
    const value = this.take(kind, read);
    return value === undefined ? [] : [value, ...this.takeAll(kind, read)];
  }

  /** The first piece of this kind that is still unread. */
  left(kind: Label): Labelled | undefined {
    return this.pieces.find((piece) => piece.kind === kind);
  }

  putBack(value: string): void {
    this.pieces.push({ label: '', value });
  }

  passOver(report: Report): void {
    const notes: string[] = [];
    for (const { label, value, follows, remarkOn } of this.pieces)
      notes.push(follows && notes.at(-1) ? `${notes.pop()}, ${value}` : (remarkOn ?? label + value));
    for (const note of notes) passOver(report, note);
  }
}
