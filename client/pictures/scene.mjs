/** The scene format. docs/pictures.md explains each field. */

export const WIDTH = 200;
export const HEIGHT = 300;

/**
 * @typedef {[number, number]} Point
 * @typedef {[number, number, number, number]} Box Left, top, right, bottom.
 */

/**
 * @typedef {object} Layer
 * @property {string} [figure]
 * @property {string} [scenery]
 * @property {string} [shape]
 * @property {string} [line]
 * @property {Layer[]} [group]
 * @property {Point} [at]
 * @property {Point} [to]
 * @property {Point} [via]
 * @property {Box} [box]
 * @property {Box} [crop]
 * @property {number} [y]
 * @property {number} [size]
 * @property {number} [endSize]
 * @property {number} [count]
 * @property {number} [turn]
 * @property {number} [sway]
 * @property {boolean} [flip]
 * @property {boolean} [hung]
 * @property {Point} [holds]
 * @property {string} [paint]
 * @property {string} [lit]
 * @property {string} [glow]
 * @property {number} [opacity]
 * @property {number} [dash]
 * @property {number} [mirror]
 * @property {Layer[]} [inside]
 */

/**
 * @typedef {object} Scene
 * @property {string} palette
 * @property {[number, number, number]} light Where the lamp stands behind the screen, and its reach.
 * @property {Layer[]} layers From back to front.
 */
