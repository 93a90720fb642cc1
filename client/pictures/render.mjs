// @ts-check
/** `node render.mjs OUTDIR [SCENES]` writes OUTDIR/<slug>.svg for every scene. */
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import process from 'node:process';
import { fileURLToPath, URL } from 'node:url';
import { drawPicture } from './picture.mjs';

const DECK = fileURLToPath(new URL('../../engines/storyteller/cards', import.meta.url));

const [outdir, scenes = DECK] = process.argv.slice(2);
if (!outdir) {
  process.stderr.write('usage: node render.mjs OUTDIR [SCENES]\n');
  process.exit(2);
}

mkdirSync(outdir, { recursive: true });
for (const file of readdirSync(scenes).filter((name) => name.endsWith('.json'))) {
  try {
    const picture = drawPicture(JSON.parse(readFileSync(join(scenes, file), 'utf8')));
    writeFileSync(join(outdir, `${basename(file, '.json')}.svg`), picture);
  } catch (error) {
    process.stderr.write(`${file}: ${error instanceof Error ? error.message : String(error)}\n`);
    process.exitCode = 1;
  }
}
