import { defineConfig } from 'vite';

export default defineConfig({
  logLevel: 'warn',
  publicDir: false,
  build: {
    ssr: true,
    outDir: 'dist/lib',
    target: 'es2023',
    rolldownOptions: {
      input: { index: 'src/index.ts', 'formats/index': 'src/formats/index.ts' },
      output: { chunkFileNames: 'engine.js' },
    },
  },
});
