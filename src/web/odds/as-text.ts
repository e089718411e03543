import { chanceCell, formatCsv } from '../../formats/csv.ts';
import { escaped, markdownTable } from '../../formats/markdown.ts';
import { notAList } from '../../formats/markdown-text.ts';
import { headingOf } from './chart-table.ts';
import { type Captioned, linesAbove, linesBelow } from './figures.ts';

export function asMarkdown(figure: Captioned, fractions: boolean): string {
  const paragraph = (line: string) => `${notAList(escaped(line))}\n`;
  const heading = (text: string) => `**${escaped(text).trim()}**\n`;
  const tables = figure.tables.flatMap((table) => [
    ...(table.title === table.head[0] ? [] : [heading(headingOf(table, fractions))]),
    markdownTable(
      table.head,
      table.rows.map(({ label, cells }) => [label, ...cells.map(({ text, exact }) => (fractions ? exact : text))]),
    ),
  ]);
  return [
    heading(figure.title),
    ...linesAbove(figure).map(paragraph),
    ...tables,
    ...linesBelow(figure).map(paragraph),
  ].join('\n');
}

export function asCsv(figure: Captioned, fractions: boolean): string {
  const tables = figure.tables.flatMap((table) => [
    [],
    ...(table.title === table.head[0] ? [] : [[headingOf(table, true)]]),
    table.head,
    ...table.rows.map(({ label, cells }) => [label, ...cells.map(({ exact }) => chanceCell(exact, fractions))]),
  ]);
  return formatCsv([...[figure.title, ...linesAbove(figure), ...linesBelow(figure)].map((line) => [line]), ...tables]);
}
