/** Writes OUTDIR/<name>.svg for every scene, and with `--sheet` a page that shows them all. */
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import process from 'node:process';
import { contactSheet } from './contact-sheet.mjs';
import { drawPicture } from './picture.mjs';

const DECK = join(import.meta.dirname, '../../engines/storyteller/cards');

/** @type {(message: string) => never} */
function refuse(message) {
  process.stderr.write(`${message}\n`);
  process.exit(2);
}

const words = process.argv.slice(2).filter((word) => word !== '--sheet');
const [outdir, scenes = DECK] = words;
if (!outdir || words.length > 2 || words.some((word) => word.startsWith('-')))
  refuse('usage: node render.mjs [--sheet] OUTDIR [SCENES]');
if (!existsSync(scenes)) refuse(`There is no folder ${scenes}.`);

mkdirSync(outdir, { recursive: true });
const drawn = [];
for (const file of readdirSync(scenes).filter((name) => name.endsWith('.json'))) {
  try {
    const name = basename(file, '.json');
    if (!/^[a-z0-9-]+$/.test(name)) throw new Error('the name goes in a URL: use only a-z, 0-9 and "-"');
    const picture = drawPicture(JSON.parse(readFileSync(join(scenes, file), 'utf8')));
    writeFileSync(join(outdir, `${name}.svg`), picture);
    drawn.push(name);
  } catch (error) {
    process.stderr.write(`${file}: ${error instanceof Error ? error.message : String(error)}\n`);
    process.exitCode = 1;
  }
}
if (process.argv.includes('--sheet')) writeFileSync(join(outdir, 'index.html'), contactSheet(drawn));
