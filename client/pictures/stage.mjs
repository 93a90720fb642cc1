import { palette } from './palettes.mjs';
import { tag } from './svg.mjs';

/** @typedef {import('./svg.mjs').Attributes} Attributes */

/** What the layers of one picture share: its colours, its definitions and its chance. */
export class Stage {
  /** @type {Map<string, {id: string, markup: string}>} */
  #definitions = new Map();
  #colours;
  #seed = 1;

  /** @param {import('./scene.mjs').Scene} scene */
  constructor(scene) {
    this.#colours = palette(scene.palette ?? 'parchment');
    this.light = scene.light;
  }

  /**
   * Each layer seeds its own chance, so that editing one does not reshuffle the others.
   * @param {string} text
   */
  seed(text) {
    this.#seed = [...text].reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0, 7);
  }

  between(low = 0, high = 1) {
    this.#seed = (Math.imul(this.#seed, 1664525) + 1013904223) | 0;
    const mixed = Math.imul(this.#seed ^ (this.#seed >>> 15), 0x2c1b3c6d) >>> 0;
    return low + ((high - low) * mixed) / 2 ** 32;
  }

  /**
   * @param {string} name
   * @param {Attributes} attributes
   * @param {string} [content]
   * @returns {string} A reference to the definition, which is written once however often it is asked for.
   */
  define(name, attributes, content) {
    const key = tag(name, attributes, content);
    const id = this.#definitions.get(key)?.id ?? `d${this.#definitions.size}`;
    this.#definitions.set(key, { id, markup: tag(name, { id, ...attributes }, content) });
    return `#${id}`;
  }

  definitions() {
    return tag('defs', {}, [...this.#definitions.values()].map(({ markup }) => markup).join(''));
  }

  /** @param {string} name */
  colour(name) {
    const colour = this.#colours.get(name);
    if (!colour) throw new Error(`unknown colour "${name}"`);
    return colour;
  }

  /** @param {string} paint A colour, or several from top to bottom as in `gold>red`; `clear` fades out. */
  paint(paint) {
    const names = paint.split('>');
    if (names.length === 1) return this.colour(paint);
    const solid = names.find((name) => name !== 'clear') ?? 'light';
    const stops = names.map((name, i) =>
      tag('stop', {
        offset: i / (names.length - 1),
        'stop-color': this.colour(name === 'clear' ? solid : name),
        'stop-opacity': name === 'clear' ? 0 : undefined,
      }),
    );
    return `url(${this.define('linearGradient', { x2: 0, y2: 1 }, stops.join(''))})`;
  }

  /**
   * A soft light, as a gradient: a blur filter would be slow on a phone.
   * @param {number} cx
   * @param {number} cy
   * @param {number} r
   * @param {string} colour
   */
  glow(cx, cy, r, colour) {
    const stops = [0.85, 0.55, 0.25, 0.07, 0].map((opacity, i) =>
      tag('stop', { offset: i / 4, 'stop-color': this.colour(colour), 'stop-opacity': opacity }),
    );
    return tag('circle', { cx, cy, r, fill: `url(${this.define('radialGradient', {}, stops.join(''))})` });
  }

  /**
   * @param {string} outline Markup of the window.
   * @param {string} content
   */
  clip(outline, content) {
    return tag('g', { 'clip-path': `url(${this.define('clipPath', {}, outline)})` }, content);
  }
}
