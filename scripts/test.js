import { getReady, run, tool } from './shell.js';

getReady();
// Playwright, which finds the browser, is there only once the dependencies are.
(await import('./chromium.js')).ensureChromium();

const use = (name, command, ...args) => run(process.execPath, [tool(name, command), ...args]);

use('@biomejs/biome', 'biome', 'ci', '--error-on-warnings');
use('typescript', 'tsc');
use('dependency-cruiser', 'depcruise', 'src');
// A parser that eats memory must fail its test.
process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} --max-old-space-size=1024`;
use('vitest', 'vitest', 'run', ...process.argv.slice(2));
