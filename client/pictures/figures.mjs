/** Finds a figure by name: a puppet, a prop, or an icon of the package. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { clockwise, contours, simplify } from './outline.mjs';
import { PROPS } from './props.mjs';
import { puppet } from './puppets.mjs';
import { polygon } from './svg.mjs';

/** @typedef {import('./scene.mjs').Point} Point */

/**
 * @typedef {object} Figure
 * @property {string} path
 * @property {string} solid The path with its cut-outs filled.
 * @property {number} span The side of the square that it is drawn in.
 * @property {number} top
 * @property {number} foot
 * @property {boolean} [icon]
 * @property {Point} [hand]
 * @property {string} [scarf]
 */

/** @type {Record<string, {body: string}>} */
const ICONS = JSON.parse(
  readFileSync(createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json'), 'utf8'),
).icons;

/** @type {Map<string, Figure>} */
const known = new Map();

/** @type {(outline: Point[][], span: number) => Omit<Figure, 'path'>} */
function measure(outline, span) {
  const heights = outline.flat().map(([, y]) => y);
  const solid = outline.map((contour) => polygon(simplify(clockwise(contour), span / 700))).join('');
  return { solid, span, top: Math.min(...heights), foot: Math.max(...heights) };
}

/** @type {(name: string) => Figure} */
function find(name) {
  const person = puppet(name);
  if (person) {
    const measured = measure(person.contours, 100);
    return { ...measured, path: measured.solid, foot: person.foot, hand: person.hand, scarf: person.scarf };
  }
  if (name in PROPS) return { path: PROPS[name], ...measure(contours(PROPS[name]), 100) };
  if (!(name in ICONS)) throw new Error(`unknown figure "${name}"`);
  const path = [...ICONS[name].body.matchAll(/ d="([^"]+)"/g)].map(([, data]) => `M0 0${data}`).join('');
  const outline = contours(path).filter((contour) => contour.length > 2);
  return { path, icon: true, ...measure(outline, 512) };
}

/** @type {(name: string) => Figure} */
export function figure(name) {
  const found = known.get(name) ?? find(name);
  known.set(name, found);
  return found;
}
