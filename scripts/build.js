import { chmodSync, rmSync } from 'node:fs';
import { build } from 'vite';
import { markBuilt, run, tool } from './shell.js';

rmSync('dist', { recursive: true, force: true });
run(process.execPath, [tool('typescript', 'tsc'), '-p', 'tsconfig.library.json']);
await build({ configFile: 'scripts/vite.cli.js' });
chmodSync('dist/cli/main.cjs', 0o755);
markBuilt();
