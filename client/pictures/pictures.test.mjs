import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import process from 'node:process';
import { describe, expect, onTestFinished, test } from 'vitest';
import { drawPicture } from './picture.mjs';
import { puppet } from './puppets.mjs';

const DECK = join(import.meta.dirname, '../../engines/storyteller/cards');
const FILES = readdirSync(DECK).filter((name) => name.endsWith('.json'));
const DRAWING =
  'svg metadata defs g use path circle rect clipPath pattern linearGradient radialGradient stop';

const SCENE = {
  alt: { en: 'A whale.', fr: 'Une baleine.' },
  shows: { en: ['whale'], fr: ['baleine'] },
  evokes: { en: ['Moby Dick'], fr: ['Moby Dick'] },
  clues: { en: ['Ahab'], fr: ['Achab'] },
  palette: 'midnight',
  light: [100, 100, 100],
  layers: [{ figure: 'whale', at: [100, 200], size: 120 }],
};

/** @type {(text: string, pattern: RegExp) => string[]} */
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1] ?? match[2]);

describe('the deck', () => {
  test.each(FILES)('%s is a small drawing with no text and no outside reference', (file) => {
    const svg = drawPicture(JSON.parse(readFileSync(join(DECK, file), 'utf8')));
    expect(DRAWING.split(' ')).toEqual(expect.arrayContaining(found(svg, /<(\w+)/g)));
    const own = found(svg, / id="(\w+)"/g).map((id) => `#${id}`);
    expect(own).toEqual(expect.arrayContaining(found(svg, /href="([^"]*)"|url\(([^)]*)\)/g)));
    expect(svg).not.toMatch(/NaN|undefined|Infinity/);
    expect(svg.length).toBeLessThan(60_000);
  });

  test('a picture carries the credit of its figures', () => {
    expect(drawPicture(SCENE)).toMatch(/<metadata>[^<]*game-icons\.net[^<]*CC BY 3\.0[^<]*<\/metadata>/);
  });

  test('scattered things fall in the same places at every build', () => {
    const scene = { ...SCENE, layers: [{ scenery: 'stars' }, { scenery: 'town' }] };
    expect(drawPicture(scene)).toBe(drawPicture(scene));
  });
});

describe('a flat print', () => {
  const PRINT = {
    alt: SCENE.alt,
    shows: SCENE.shows,
    evokes: SCENE.evokes,
    clues: SCENE.clues,
    paper: 'cream',
  };
  const motif = [{ shape: 'M0 0h9v9z', paint: 'own' }];
  /** @type {(layer: object) => string} */
  const print = (layer) => drawPicture({ ...PRINT, layers: [layer] });

  test('has no lamp and no dark corners', () => {
    expect(drawPicture(SCENE)).toContain('radialGradient');
    expect(print(SCENE.layers[0])).not.toContain('radialGradient');
  });

  test('writes a motif once, and staggers its ranks round the gap', () => {
    const svg = print({ motif, ranks: [3, 2], box: [0, 0, 40, 30], clear: [20, 0, 5] });
    expect(found(svg, /translate\(([^)]*)\)/g)).toEqual(['0 0', '40 0', '-10 30', '10 30', '30 30', '50 30']);
    expect(found(svg, /(M0 0h9v9z)/g)).toHaveLength(1);
  });

  test('colours the copies in turn, and a motif within a motif inherits the colour', () => {
    const svg = print({ motif: [{ motif }], ring: 10, count: 3, paint: 'red,gold' });
    expect(found(svg, / color="([^"]*)"/g)).toEqual(['#e5323b', '#ffd04d', '#e5323b']);
  });

  test('of the deck has no puppet, sun or moon', () => {
    const scenes = FILES.map((file) => readFileSync(join(DECK, file), 'utf8'));
    const prints = scenes.filter((text) => 'paper' in JSON.parse(text));
    expect(prints.length).toBeGreaterThanOrEqual(84);
    const drawn = prints.flatMap((text) => found(text, /"(?:figure|scenery)": "([^"]*)"/g));
    expect(drawn.filter((name) => puppet(name) || /^(sun|moon|crescent)$/.test(name))).toEqual([]);
  });
});

describe('a bad scene', () => {
  test.each([
    [{ palette: 'beige' }, 'unknown palette "beige"; choose from midnight'],
    [{ alt: { en: 'A whale.' } }, '"alt" of the scene must be a sentence under "en" and "fr"'],
    [{ clues: { en: [], fr: [] } }, '"clues" of the scene must be a list of clues'],
    [{ light: [1, 2] }, '"light" of the scene must be a list of 3 numbers'],
    [{ paper: 'cream' }, 'a scene on "paper" takes no "palette"'],
    [{ layers: [] }, '"layers" of the scene must be a list of layers'],
  ])('with %j is refused', (change, message) => {
    expect(() => drawPicture({ ...SCENE, ...change })).toThrow(message);
  });

  test.each([
    [{ figure: 'wale' }, 'unknown figure "wale"'],
    [{ figure: 'girl:swim' }, 'unknown figure "girl:swim"'],
    [{ scenery: 'beach' }, 'unknown scenery "beach"; choose from glow'],
    [{ figure: 'whale', paint: 'gold>mauve' }, 'unknown colour "mauve"'],
    [{ figure: 'whale', colour: 'red' }, 'layer 1 has an unknown field "colour"'],
    [{ scenery: 'waves', size: 0 }, '"size" of layer 1 must be a number from 0.1 to 1000'],
    [{ at: [1, 2] }, 'layer 1 needs exactly one of figure, scenery'],
    [{ scenery: 'moon', inside: [{ figure: 'fish' }] }, 'only a figure or a shape'],
    [{ group: [{ figure: 'fish' }, { figure: 'fish', at: 3 }] }, '"at" of layer 1.2 must be a list of 2'],
    [{ shape: 'M0 0"/><text>Hello</text>' }, '"shape" of layer 1 must be SVG path data'],
    [
      { motif: [{ figure: 'fish' }], ranks: [0, 900] },
      '"ranks" of layer 1 must be a list of 2 numbers from 1',
    ],
    [{ motif: [{ figure: 'fish' }], ranks: [3, 3], box: [9, 0, 9, 50] }, 'must be wider'],
    [{ scenery: 'plots', size: 0.1 }, 'must be at least 5'],
    ['whale', 'layer 1 must be an object'],
  ])('with the layer %j is refused', (layer, message) => {
    expect(() => drawPicture({ ...SCENE, layers: [layer] })).toThrow(message);
  });

  test('fails the command with its file name, and the other scenes are drawn', () => {
    const folder = mkdtempSync(join(tmpdir(), 'scenes-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, 'bad.json'), JSON.stringify({ ...SCENE, shows: undefined }));
    writeFileSync(join(folder, 'good.json'), JSON.stringify(SCENE));
    const out = join(folder, 'out');
    const command = [join(import.meta.dirname, 'render.mjs'), '--sheet', out, folder];

    const { status, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });

    expect([status, stderr]).toEqual([1, 'bad.json: the scene has no "shows"\n']);
    expect(readdirSync(out)).toEqual(['good.svg', 'index.html']);
    expect(found(readFileSync(join(out, 'index.html'), 'utf8'), /src="([^"]*)"/g)).toEqual(['good.svg']);
  });
});
