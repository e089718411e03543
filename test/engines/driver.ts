import { once } from 'node:events';
import { createServer } from 'node:net';

/** All that the flows ask of a browser, which shows one tab. Functions are run in the page. */
export interface Driver {
  visit(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Leaves the site with no page open. */
  leave(): Promise<unknown>;
  /** For a browser that would lose a site's caches between visits. `url` is a page of that site, and not the app. */
  holdCaches?(url: string): Promise<unknown>;
  evaluate(script: (...args) => unknown, ...args): Promise<unknown>;
  /** The element that the script returns, to be worked by the browser's own input. */
  element(script: (...args) => Element, ...args): Promise<Control>;
  screenshot(): Promise<Uint8Array>;
  quit(): Promise<unknown>;
}

interface Control {
  click(): Promise<unknown>;
  type(text: string): Promise<unknown>;
  chooseFile(path: string): Promise<unknown>;
}

/** Keeps all that a browser writes in `home`, and keeps it off the desktop's message bus. */
export const environmentIn = (home: string) => ({
  PATH: process.env.PATH,
  SystemRoot: process.env.SystemRoot,
  HOME: home,
  TMPDIR: home,
  XDG_RUNTIME_DIR: home,
  LANG: 'C.UTF-8',
  DBUS_SESSION_BUS_ADDRESS: 'disabled:',
  NO_AT_BRIDGE: '1',
});

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
