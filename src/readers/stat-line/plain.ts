import { plainDashes } from '../../base/text.ts';
import { labelAt } from './labels.ts';

// Undoes what a PDF, a web page or Markdown adds.

/** The six scores by their initials, of which "D 12" would pass for damage. */
const SCORES = new RegExp(
  `\\b${['st?r?', 'in?t?', 'wi?s?', 'd[ex]{0,2}', 'c[on]{0,2}', 'cha?'].map((name) => `${name}[ :]?(\\d\\d?(?:/\\d\\d)?)`).join('[ ,;]{1,2}')}`,
  'gi',
);

/** Stars that follow a number stay, since they are those of Hit Dice. */
export const withoutMarkup = (text: string): string =>
  text
    .replace(/<br ?\/?>/gi, ' ')
    .replace(/<\/?(?:b|i|em|strong|p|span|sup|li|ul)>|`|\\(?=[#[\]()+.|-])/gi, '')
    .replace(/&nbsp;|\[![a-z]+\][+-]?/g, ' ')
    .replace(
      /\[\[(?:[^[\]|]{1,100}\|)?([^[\]]{1,100})\]\]|\[([^[\]]{1,100})\]\((?:https?:|[./#])[^()]{0,300}\)/g,
      '$1$2',
    )
    .replace(/(^|[^\d½¼*\\])(\*{1,3}|_{1,3})(?=[^\s*_:,])((?:\\\*|[^*\n]){0,299}?(?:\\\*|[^\s\\*]))\2/g, '$1$3')
    .replaceAll('\\*', '*');

export const isRuled = (line: string): boolean => /^[\s|:+=_*-]*$/.test(line) && /[-=_*]{3}|-\s?\|/.test(line);

const cellsIn = (line: string): string[] =>
  line
    .trim()
    .replace(/^\||\|$/g, '')
    .split('|')
    .map((cell) => cell.trim());

/** A cell that holds a label and nothing else. */
export function labelOf(cell: string) {
  const bare = cell.replace(/[ :]+$/, '');
  const found = labelAt(`${bare}: 1`, 0);
  return found && found.label.length > bare.length ? found.kind : undefined;
}

/** The head of a table that has a column for each field. */
export const isHeadRow = (line: string): boolean => {
  const cells = line.includes('|') ? cellsIn(line) : [];
  return cells.filter(labelOf).length > Math.max(1, cells.length / 2);
};

/** A row under such a head, as labelled fields. A first column that is no field holds the name. */
export function labelledRow(head: string, row: string): string {
  const labels = cellsIn(head);
  const fields = cellsIn(row).map((cell, i) => {
    const label = labels[i] ?? '';
    if (/^[-—–]?$/.test(cell)) return '';
    if (i === 0 && labelOf(label) === 'name') return `${cell}:`;
    return `${label && `${label}: `}${cell}${i === 0 && !labelOf(label) ? ':' : ';'}`;
  });
  // A figure that is no field, such as a price, must not stand between the name and the fields.
  const isOdd = (i: number) => i > 0 && !labelOf(labels[i] ?? '') && /: \d+;$/.test(fields[i] ?? '');
  const first = fields.findIndex((_, i) => i > 0 && !isOdd(i));
  return [fields[0], ...fields.slice(first), ...fields.slice(1, first)].filter(Boolean).join(' ');
}

/** A table has its labels along the top, or each before its value. */
function withoutTables(text: string): string {
  // A table that is copied from a web page has tabs between its cells.
  const piped = text.replaceAll('\t', '|');
  const lines = (piped.split('\n').some(isHeadRow) ? piped : text).split('\n').filter((line) => !isRuled(line));
  let head: string | undefined;
  return lines
    .flatMap((line) => {
      if (!line.includes('|')) return line;
      if (isHeadRow(line)) head = line;
      if (head) return line === head ? [] : labelledRow(head, line);
      const cells = cellsIn(line).filter(Boolean);
      if (!/^\s*\|/.test(line) && !labelOf(cells[0] ?? '')) return line;
      if (cells.every((cell) => /^(?:stat(?:istic)?s?|attribute|property|field|trait|value|details?)$/i.test(cell)))
        return [];
      const isLabel = (i: number) =>
        i + 1 < cells.length && (labelOf(cells[i] ?? '') || (i === 0 && cells.length === 2));
      return cells
        .map((cell, i) => (isLabel(i) ? `${cell.replace(/:$/, '')}:` : `${cell}${i > 0 ? ';' : ''}`))
        .join(' ');
    })
    .join('\n');
}

/** A label that follows its value, as in "3 attacks", is put first. In a scan's "HD I" and "ld6", the letter is a 1. */
export function plainText(text: string): string {
  return withoutTables(
    withoutMarkup(
      plainDashes(text)
        .replace(/\r\n?|<\/?(?:p|div|h[1-6]|notes?)>/gi, '\n')
        .replace(/^[ >]+/gm, ''),
    ),
  )
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'))
    .replace(/\u00ad\s*|[☐□❏]/g, '')
    .replace(/\s+/g, (gap) => (gap.includes('\n') ? '\n' : ' '))
    .replace(/^[-*+•▶►] (?=\D)/gm, '• ')
    .replace(/([a-z])-\n(?=[a-z])/g, '$1')
    .replace(/([,+])\n(?=[\d/+-])|(\d)\n(?=[/+-])|([/-])\n(?![•A-Z])/g, '$1$2$3')
    .replace(/(^|[^\d½¼*a-z]|thac0)[*_]+/gi, '$1')
    .replaceAll('⁄', '/')
    .replaceAll(' · ', '; ')
    .replace(/([,;:(] ?)([\d½][\d+/*-]{0,8}) (hd|hit dice|attacks?)(?= ?[,;()]|\.?$)/gi, '$1$3 $2')
    .replace(/([,;:] ?)(\d*d\d[\d+-]{0,8}|\d+-\d+) (damage|dmg)(?= ?[,;(]|\.?$)/gi, '$1$3 $2')
    .replace(/([,;:] ?)([+-]\d+) (to hit)(?= ?[,;(]|\.?$)/gi, '$1$3 $2')
    .replace(/([,;:] ?)(\d(?: [a-z]+)?) attacks? (?:for|doing|of|at) (?=\d*d\d)/gi, '$1attacks $2, damage ')
    .replace(/(\b(?:HD |AT |(?:Save|SAVE) [A-Z] ?)|[a-z]\/)[Il]\b|\b[Il](?=d\d)/g, (_, before = '') => `${before}1`)
    .replace(/\b([23])d(?=[ -]level)/gi, (_, level) => (level === '2' ? '2nd' : '3rd'))
    .replace(SCORES, 'STR $1, INT $2, WIS $3, DEX $4, CON $5, CHA $6')
    .replaceAll('’', "'")
    .trim();
}
