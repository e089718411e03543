import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import sirv from 'sirv';
import { messageOf } from '../../base/errors.ts';
import { NUMBERS, readNumber } from '../../base/values.ts';
import { isLoopback } from '../../relay/loopback.ts';
import { attachRelay } from '../../relay/relay.ts';
import type { Handler } from '../command.ts';
import { packageFile } from '../package-files.ts';
import { bold, dim } from '../terminal.ts';

// A browser files its campaigns under the address, port included, so the port never moves by itself.
const USUAL_PORT = 8206;

function hostsFor({ address }: AddressInfo): string[] {
  if (address !== '0.0.0.0' && address !== '::') return [address.includes(':') ? `[${address}]` : address];
  const cards = Object.values(networkInterfaces()).flatMap((addresses = []) => addresses);
  return [
    '127.0.0.1',
    ...cards.filter(({ family, internal }) => family === 'IPv4' && !internal).map((card) => card.address),
  ];
}

export const serve: Handler = async ({ flags: { port = USUAL_PORT, host } }) => {
  // Left alone, a busy relay's heap grows to several times what it holds before it is collected.
  setFlagsFromString('--heap-growing-percent=50');
  const files = sirv(packageFile('dist', 'web'), {
    etag: true,
    setHeaders(response) {
      response.setHeader('Cache-Control', 'no-cache');
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  const server = createServer(files).listen(readNumber(port, NUMBERS.port), host || '127.0.0.1');
  await once(server, 'listening').catch((error) => {
    throw new Error(`Could not serve the web app: ${messageOf(error)}. Choose another --port or --host.`);
  });
  const address = server.address() as AddressInfo;
  // Asked afresh each time, since a laptop moves between networks.
  const urlsNow = () => hostsFor(address).map((name) => `http://${name}:${address.port}/`);
  const atHome = () => urlsNow().filter((url) => !isLoopback(new URL(url).host));
  attachRelay(server, atHome);
  const urls = urlsNow();
  return {
    json: { url: urls[0], urls },
    show: () => [
      ...urls.map((url) => ['rolltocast is at ', bold(url)]),
      dim(`${atHome().length > 0 ? '' : "For players' phones, add --host 0.0.0.0. "}Ctrl-C stops it.`),
    ],
  };
};
