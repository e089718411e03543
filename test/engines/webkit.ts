import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { vi } from 'vitest';
import { PHONE } from '../support/page.ts';
import { type Driver, environmentIn, freePort } from './driver.ts';

// WebKitGTK's driver speaks W3C WebDriver over HTTP. It has no headless mode, so it gets a screen of its own.

const ENTER = '\uE007';

async function stop(program) {
  if (program?.kill()) await once(program, 'exit');
}

async function displayOf(screen) {
  const number = (await text(screen.stdio[3])).trim();
  if (!number) throw new Error('Xvfb stopped before it had a display.');
  return `:${number}`;
}

async function request(method, url, body = undefined) {
  const response = await fetch(url, { method, body: JSON.stringify(body), signal: AbortSignal.timeout(120_000) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

function driverOf(session, stopAll): Driver {
  const post = (path, body = {}) => request('POST', `${session}/${path}`, body);
  const evaluate = (script, ...args) => post('execute/sync', { script: `return (${script})(...arguments)`, args });
  return {
    visit: (url) => post('url', { url }),
    reload: () => post('refresh'),
    // Closing a window now and then ends the driver's whole session.
    leave: () => post('url', { url: 'about:blank' }),
    // The driver's session is always a private one, in which WebKit empties a cache once no page or worker has it open.
    async holdCaches(url) {
      const own = await request('GET', `${session}/window`);
      await post('window', await post('window/new', { type: 'tab' }));
      await post('url', { url });
      await evaluate(async () => {
        globalThis.held = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      });
      await post('window', { handle: own });
    },
    evaluate,
    async element(script, ...args) {
      const [id] = Object.values(await evaluate(script, ...args));
      const type = (keys) => post(`element/${id}/value`, { text: keys.replaceAll('\n', ENTER) });
      return { click: () => post(`element/${id}/click`), type, chooseFile: type };
    },
    screenshot: async () => Buffer.from(await request('GET', `${session}/screenshot`), 'base64'),
    quit: () => request('DELETE', session).finally(stopAll),
  };
}

export async function webkit(home: string): Promise<Driver> {
  const screen = spawn('Xvfb', ['-displayfd', '3', '-nolisten', 'tcp', '-noreset', '-screen', '0', '1280x1024x24'], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  let server = null;
  // The browser ends when its screen does.
  const stopAll = () => Promise.all([server, screen].map(stop));
  try {
    const env = { ...environmentIn(home), DISPLAY: await displayOf(screen) };
    const port = await freePort();
    server = spawn('WebKitWebDriver', [`--port=${port}`], { env, stdio: 'ignore' });
    const root = `http://127.0.0.1:${port}`;
    await vi.waitFor(() => request('GET', `${root}/status`), 60_000);
    const { sessionId } = await request('POST', `${root}/session`, { capabilities: {} });
    const session = `${root}/session/${sessionId}`;
    // Its toolbar keeps the window about as wide as a large phone.
    await request('POST', `${session}/window/rect`, PHONE);
    return driverOf(session, stopAll);
  } catch (error) {
    await stopAll();
    throw error;
  }
}
