import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { onTestFinished } from 'vitest';
import { attachRelay } from '../../src/relay/relay.ts';
import { folder } from '../support/command.ts';

const rewrite = (file, change) => writeFileSync(file, change(readFileSync(file, 'utf8')));

/** Serves the built page on a port of its own, for which the browser has stored nothing. */
export async function serve(beforeEachScript = () => {}) {
  const root = folder().cwd;
  const cwd = join(root, 'app');
  const assets = join(cwd, 'assets');
  cpSync('dist/web', cwd, { recursive: true });
  for (const name of readdirSync(cwd, { recursive: true }).filter((each) => /^(assets|play)\W.*\.js$/.test(each)))
    rewrite(join(cwd, name), (script) => `(${beforeEachScript})();${script}`);
  writeFileSync(join(root, 'index.html'), '<!doctype html><title>Outside</title>');

  const server = createServer(sirv(root, { dev: true })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  function stop() {
    server.close();
    server.closeAllConnections();
  }
  onTestFinished(stop);
  const outside = `http://127.0.0.1:${server.address().port}/`;
  return {
    url: `${outside}app/`,
    /** An empty page of the same site, out of the service worker's reach. */
    outside,
    stop,
    addRelay() {
      const relay = attachRelay(server, () => []);
      onTestFinished(() => relay.close());
    },
    /** Moves every script and style from `assets` to `next`, as a release that changed them all would. */
    publishNextVersion() {
      renameSync(assets, join(cwd, 'next'));
      for (const name of ['index.html', 'sw.js'])
        rewrite(join(cwd, name), (text) => text.replaceAll('assets/', 'next/').replaceAll('revision:"', '$&next'));
    },
  };
}
