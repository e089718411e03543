import { signal } from '@preact/signals';

// Everything is in the fragment, so any static host serves it and no shared question reaches a server.

let visits = 0;

function read() {
  const [screen = '', query] = location.hash.slice(1).split('?', 2);
  return { screen, query: new URLSearchParams(query), visit: visits++ };
}

export const route = signal(read());

addEventListener('hashchange', () => {
  route.value = read();
});

export const linkTo = (screen: string, query: Record<string, string>): string =>
  new URL(`#${screen}?${new URLSearchParams(query)}`, location.href).href;
