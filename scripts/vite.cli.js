import { defineConfig } from 'vite';

// Our libraries load these at every start, and never need them: commander for subcommands that are other programs,
// and the lock's signal-exit to check that it was given a function.
const STAND_INS = { 'node:child_process': 'export {}', assert: 'export function equal() {}' };
const withoutSlowBuiltIns = {
  name: 'without-slow-built-ins',
  enforce: 'pre',
  resolveId: (id, importer) => (/commander|signal-exit/.test(importer) && id in STAND_INS ? `\0${id}` : undefined),
  load: (id) => (id.startsWith('\0') ? STAND_INS[id.slice(1)] : undefined),
};

// Left alone, these commands' code would be cut into fifty files. Each gets one, of what those before it lack.
const LAYERS = ['run', 'commands/dice', 'commands/log', 'commands/rolls', 'commands/status', 'step'];
const groups = LAYERS.map((file, i) => ({
  name: `for-${file.split('/').at(-1)}`,
  test: (id) => id.endsWith(`src/cli/${file}.ts`),
  priority: LAYERS.length - i,
}));

// CommonJS, with its libraries bundled in: Node starts that sooner than ES modules or a tree of packages.
export default defineConfig({
  logLevel: 'warn',
  publicDir: false,
  define: { 'import.meta.dirname': '__dirname' },
  plugins: [withoutSlowBuiltIns],
  // The lock needs none of this package's patches, which every save would wait for.
  resolve: { alias: { 'graceful-fs': 'node:fs' } },
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'dist/cli',
    target: 'node20',
    minify: true,
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: {
      input: 'src/cli/main.ts',
      // Each command loads only those of our modules that it uses, whatever an index offers.
      treeshake: { moduleSideEffects: (id) => !id.endsWith('.ts') },
      // Node parses one-byte text sooner.
      output: {
        charset: 'ascii',
        codeSplitting: { groups },
        format: 'cjs',
        entryFileNames: '[name].cjs',
        chunkFileNames: '[name].cjs',
        dynamicImportInCjs: false,
      },
    },
  },
});
