import { type Label, labelAt } from './labels.ts';
import { plainText } from './plain.ts';

export interface Labelled {
  /** A piece with no label has none. */
  readonly kind?: Label | undefined;
  readonly label: string;
  readonly value: string;
}

/** A label ends the name only before a value like these, since "Al" or "Dam" might be part of the name. */
const OPENING = /^(?:[a-z]{0,2} ?[\d½¼#+[-]|lawful|neutral|chaotic|[lnc][gne]?\b)/i;
/** A label like "ML 9" is no part of a spell's name or a sentence, so it ends one with no comma before it. */
const CAPITALS_AND_FIGURE = /^[A-Z][A-Z0]{1,4}[ :]+-?\d/;
/** Labels that are also the words of any sentence about a fight. */
const PLAIN_WORD =
  /^(?:attacks?|damage|saves?|saving throws?|move|movement|morale|size|hit di[ec]e?|armou?r class|at)\W*$/;
const AMONG_CAPITALS = /(?:[A-Z]{3}|\bTO|\bON|[A-Z,] \+\d) $/;

/** For each place in the text, whether it is in brackets. One that is never closed must not hide the rest of the line. */
function bracketedIn(text: string): boolean[] {
  const bracketed = Array<boolean>(text.length).fill(false);
  const open: number[] = [];
  for (const { 0: bracket, index } of text.matchAll(/[()[\]]/g)) {
    if ('(['.includes(bracket)) open.push(index);
    else bracketed.fill(true, open.pop() ?? index, index);
  }
  return bracketed;
}

/** Where the first label stands. A bracket that holds one value, as in "Orc (5 hp): AC 6", is part of the heading. */
function startOfFields(text: string, flat: string): number {
  for (let at = 0; at < text.length; at++) {
    const found = labelAt(flat, at);
    if (!found || found.kind === 'count' || /^at\W/.test(found.label)) continue;
    const after = flat.slice(at + found.label.length);
    const isAside = /[([][^)\]]*$/.test(text.slice(0, at)) && /^[^a-z()]*(?:each)?\)./is.test(after);
    const isProse =
      PLAIN_WORD.test(found.label) &&
      /[a-z] $/.test(text.slice(0, at)) &&
      text.includes('\n', at) &&
      !/^\d/.test(after);
    const opens =
      OPENING.test(after) ||
      (found.label.includes(':') && (at > 0 || found.kind === 'name')) ||
      (found.kind === 'ac' && /: $|\n$/.test(text.slice(0, at))) ||
      (/^(?:at[tk]|init)\b/i.test(found.label) && text.slice(0, at).endsWith(': '));
    if (opens && !isAside && !isProse && !labelAt(after, 0)) return at;
  }
  return text.length;
}

/** Whether a label here starts a field, or is just a word in the one before. */
function starts({ label }: Omit<Labelled, 'value'>, after: string, last: Labelled | undefined): boolean {
  if (!last) return true;
  // Among other capitals, those of "DAMAGE" do not mark it out.
  const word = /^[A-Z]{2}/.test(label) && AMONG_CAPITALS.test(last.value) ? label.toLowerCase() : label;
  if (after.startsWith('/') || (word === 'damage ' && last.kind === 'attacks' && after.startsWith('+'))) return false;
  const isSentence =
    last.kind === 'prose' ||
    last.kind === 'spells' ||
    ((!last.kind || last.kind === 'morale') && /\p{L}+ \p{L}+ $/u.test(last.value));
  const hasValue = label.includes(':') || OPENING.test(after);
  if (/(?:^|[,.\n•]) ?$/.test(last.value)) return hasValue || last.kind !== 'prose' || !PLAIN_WORD.test(word);
  if (isSentence)
    return label.includes(':') || (CAPITALS_AND_FIGURE.test(label + after) && (last.label !== '' || !last.kind));
  return !PLAIN_WORD.test(word) || hasValue;
}

/** A line that starts with a bullet or a capital is a new thought, unless the one before it was left hanging. */
const endsAtBreak = (last: Labelled, next: string) =>
  next.startsWith('•') ||
  (/^(?!(?:OR|AND|EACH)\b)[A-Z#]/.test(next) &&
    last.kind !== 'spells' &&
    !/(?:[,:+]|\b(?:or|and)|^)\s*$/i.test(last.value));

/** "D 3" is a dwarf's level where the damage follows, and "D:18" is Dexterity where another score does. */
function withoutFalseDamage(fields: readonly Labelled[]): Labelled[] {
  const last = fields.findLast(({ kind }) => kind === 'damage');
  return fields.map((field) => {
    const isFalse = field === last ? /^d\W+\d+,? [a-z]{1,3}:? ?\d+$/i : /^d\W+\d+$/i;
    const text = field.label + field.value;
    return isFalse.test(text) ? { label: '', value: text } : field;
  });
}

/** No field starts or ends within one of these. */
const TOKEN = /[a-zA-Z]+|[\d ,+-]+|./sy;

/** Some modules put what is only for a larger party in angle brackets, as in "AC 6 <AC 5 with shield>". */
const ASIDE = /,? ?(<\w(?:[^<>;]{0,200}[^<>; ])?>)/g;

/**
 * A line as its heading and its fields. A field ends at a semicolon, a full stop or a label that is not in brackets.
 * A line of its own with no label, such as a special ability, is one field of prose.
 */
export function splitStatLine(typed: string): { heading: string; fields: Labelled[] } {
  const asides: Labelled[] = [];
  const text = plainText(typed).replace(ASIDE, (_, aside) => {
    asides.push({ kind: 'prose', label: '', value: trimmed(aside) });
    return '';
  });
  const flat = text.replaceAll('\n', ' ');
  const start = startOfFields(text, flat);
  const fields: { kind?: Label; label: string; value: string }[] = [];
  const bracketed = bracketedIn(text.slice(start));
  for (let at = start; at < text.length; ) {
    const last = fields.at(-1);
    const isOpen = last?.label && last.value.trim() === '';
    const inBrackets = bracketed[at - start];
    const found = inBrackets || isOpen ? undefined : labelAt(flat, at);
    if (found && starts(found, flat.slice(at + found.label.length, at + found.label.length + 12), last)) {
      fields.push({ kind: found.kind, label: found.label, value: '' });
      at += found.label.length;
      continue;
    }
    TOKEN.lastIndex = at;
    const [token = ''] = TOKEN.exec(text) ?? [];
    const closesAll = (token === ')' || token === ']') && !bracketed[at - start - 1];
    const isOwnLine = last?.kind === 'prose' && last.label === '';
    const endsSentence =
      token === '.' && /^ [A-Z]/.test(text.slice(at + 1, at + 3)) && !/\bvs?$/i.test(last?.value ?? '');
    if (token === '\n' && last && !inBrackets && endsAtBreak(last, text.slice(at + 1, at + 6))) {
      fields.push({ kind: 'prose', label: '', value: '' });
    } else if (closesAll || (!inBrackets && !isOwnLine && (';|•'.includes(token) || endsSentence))) {
      fields.push({ label: '', value: '' });
    } else if (last) last.value += token;
    at += token.length;
  }
  return {
    heading: text.slice(0, start),
    fields: [
      ...withoutFalseDamage(fields.map(({ kind, label, value }) => ({ kind, label, value: trimmed(value) }))),
      ...asides,
    ],
  };
}

/** A piece on one line, without the punctuation that parted it from its neighbours. */
export function trimmed(piece: string): string {
  const text = piece.replace(/\s+/g, ' ').replace(/^(?:[ ,;:.•]|- |#+ )+|[ ,;:.•|([-]+$/g, '');
  return /^\([^()]*\)$|^\[[^[\]]*\]$/.test(text) ? trimmed(text.slice(1, -1)) : text;
}
