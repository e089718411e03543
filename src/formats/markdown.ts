import type { Campaign } from '../campaign/state.ts';
import type { Grid } from '../odds/grid.ts';
import { measureWords, panelsOf } from '../wording/chances.ts';
import { type LogLine, type LogSection, logSections } from '../wording/log.ts';
import { notAList, unmarked } from './markdown-text.ts';

export const escaped = (text: string) =>
  unmarked(text).replace(/[&<>]/g, (char) => ({ '&': '&amp;', '<': '&lt;', '>': '&gt;' })[char] as string);

const item = (text: string) => notAList(escaped(text));

export function logMarkdown(sections: readonly LogSection<LogLine>[]): string {
  return sections
    .map(({ title, entries }) => {
      const lines = entries.flatMap(({ line, details }) => [
        `- ${item(line)}`,
        ...details.map((detail) => `  - ${item(detail)}`),
      ]);
      return `## ${title}\n\n${lines.join('\n')}\n`;
    })
    .join('\n');
}

/** The history as an account of the fights, from step `from` on. */
export const formatLog = ({ history }: Campaign, from = 0): string => logMarkdown(logSections(history, from));

/** Labels on the left, figures on the right. */
export function markdownTable(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const row = (cells: readonly string[]) => `| ${cells.map(escaped).join(' | ')} |`;
  return [row(head), `|${head.map((_, i) => (i === 0 ? ':--' : '--:')).join('|')}|`, ...rows.map(row), ''].join('\n');
}

export function formatGridMarkdown(grid: Grid, fractions = false): string {
  return panelsOf(grid, fractions)
    .map(({ title, head, rows }) => {
      const body = rows.map(({ label, cells }) => [label, ...cells.map(({ text }) => text)]);
      return `**${escaped(`${measureWords(grid)}: ${title}`)}**\n\n${markdownTable(head, body)}`;
    })
    .concat(grid.notes?.map((note) => `${item(note)}\n`) ?? [])
    .join('\n');
}
