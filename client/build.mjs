/** `node build.mjs [OUTDIR]` builds the web app and its pictures, by default into the server's package. */
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import process from 'node:process';
import { build } from 'vite';

const root = import.meta.dirname;
const outDir = resolve(process.argv[2] ?? join(root, '../server/static'));

// The folder is emptied first, so it must be one that this script made.
if (existsSync(outDir) && readdirSync(outDir).length && !existsSync(join(outDir, 'pictures'))) {
  process.stderr.write(`${outDir} holds other files than a build of the web app. Name an empty folder.\n`);
  process.exit(2);
}

await build({ root, logLevel: 'warn', build: { outDir, emptyOutDir: true } });
execFileSync(process.execPath, [join(root, 'pictures/render.mjs'), join(outDir, 'pictures')], {
  stdio: 'inherit',
});
