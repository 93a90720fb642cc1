/** Builds dist/: one module with no imports, so that a page can load it with no bundler, and its types. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import process from 'node:process';
import { build } from 'vite';

const root = import.meta.dirname;
const { resolve } = createRequire(import.meta.url);
const licence = readFileSync(resolve('@msgpack/msgpack/LICENSE'), 'utf8');

await build({
  root,
  configFile: false,
  logLevel: 'warn',
  build: {
    minify: false,
    lib: { entry: 'src/index.ts', formats: ['es'], fileName: 'index' },
    rolldownOptions: { output: { postBanner: `/*! Includes @msgpack/msgpack.\n\n${licence}*/` } },
  },
});
execFileSync(process.execPath, [resolve('typescript/bin/tsc'), '-p', root], { stdio: 'inherit' });
