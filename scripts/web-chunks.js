import { readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { normalizePath } from 'vite';

// How the page is cut into files, so that each screen loads what it needs, and the engine only once.

const IMPORT_OF_INDEX = /^import \{([^}]*)\} from '((?:\.\.\/)+(?:formats\/)?index\.ts)';/gm;
const WORKER = /(?<=new Worker\()new URL\('(.*?)', import\.meta\.url\)/g;

const namesIn = (list) =>
  list
    .split(',')
    .map((each) => each.trim().split(' as '))
    .filter(([name]) => name && !name.startsWith('type '));

/** The same import, of each name from the file that has it. An index would bring the whole library. */
function pastIndex(list, index) {
  const homes = new Map(
    [...readFileSync(index, 'utf8').matchAll(/^export \{([^}]*)\} from '(.*?)';/gm)].flatMap(([, names, file]) =>
      namesIn(names).map(([own, name = own]) => [name, { own, file: join(dirname(index), file) }]),
    ),
  );
  return namesIn(list)
    .map(([name, local = name]) => {
      const { own = name, file = index } = homes.get(name) ?? {};
      return `import { ${own} as ${local} } from ${JSON.stringify(normalizePath(file))};`;
    })
    .join('');
}

/** The modules that each part of the page starts from. */
const STARTS = {
  first: /\/src\/web\/index\.html$/,
  fight: /\/src\/web\/table\/(in-play|odds-worker)\.tsx?$/,
  odds: /\/src\/web\/(odds\/screen|state\/odds-worker)\.tsx?$/,
};
const needs = {};

export const chunking = {
  name: 'chunking',
  enforce: 'pre',
  transform: {
    filter: { id: /\/src\/web\/.*\.tsx?$/ },
    handler(code, id) {
      const beside = (file) => resolve(dirname(id), file);
      // Vite would build each worker apart, with its own copy of the engine. As an entry, it shares the page's files.
      const urlOf = (file) => `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'chunk', id: beside(file) })}`;
      return code
        .replace(IMPORT_OF_INDEX, (_, list, index) => pastIndex(list, beside(index)))
        .replace(WORKER, (_, file) => urlOf(file));
    },
  },
  buildEnd() {
    for (const [part, start] of Object.entries(STARTS)) {
      needs[part] = new Set([...this.getModuleIds()].filter((id) => start.test(id)));
      for (const id of needs[part]) for (const next of this.getModuleInfo(id)?.importedIds ?? []) needs[part].add(next);
    }
  },
};

/** A worker has no document, so what it may share is kept in files of its own. */
const isEngine = (id) => /\/src\/(?!web\/)|\/src\/web\/polyfills|\/node_modules\/(?!@?preact|idb)|oxc-project/.test(id);

/** What the first screen and a fight need goes in a few large files, which pack smaller than many small ones. */
export function fileOf(id) {
  const parts = Object.keys(STARTS).filter((part) => needs[part].has(id));
  if (id.endsWith('-worker.ts') || !['first', 'fight'].includes(parts[0])) return null;
  return [...(parts[0] === 'first' ? ['first'] : parts), isEngine(id) ? 'engine' : 'page'].join('-');
}
