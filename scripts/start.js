import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { getReady } from './shell.js';

getReady();
const command = pathToFileURL(resolve('dist/cli/main.cjs'));
if (process.argv.length === 2) process.argv.push('serve');
// npm runs scripts from the package's folder, but the user's paths start from where they typed.
process.chdir(process.env.INIT_CWD ?? '.');
await import(command);
