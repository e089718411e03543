import { readName } from '../../base/names.ts';
import { formatGridCsv, formatGridMarkdown } from '../../formats/index.ts';
import { oddsGrid } from '../../index.ts';
import { type Handler, phrase } from '../command.ts';
import { rulesFrom } from '../rules-flag.ts';
import { showGrid } from '../show/chances.ts';
import { understood } from '../show/echo.ts';
import { jsonText } from '../terminal.ts';

export const grid: Handler = async ({ args, flags: { fractions = false, format: typed = 'text', ...flags } }) => {
  const format = readName(typed === 'md' ? 'markdown' : typed, ['text', 'markdown', 'csv', 'json'], 'format', {
    field: 'format',
  });
  const chances = oddsGrid({
    ...flags,
    spell: phrase(args),
    rules: await rulesFrom(flags.rules),
    versus: flags.versus && (await rulesFrom(flags.versus)),
  });
  if (format === 'text') return { json: chances, show: () => [...understood(flags), ...showGrid(chances, fractions)] };
  if (format === 'json') return { json: chances, show: () => jsonText(chances) };
  const write = format === 'csv' ? formatGridCsv : formatGridMarkdown;
  return { json: chances, show: () => write(chances, fractions) };
};
