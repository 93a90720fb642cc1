/** The scene format. docs/pictures.md explains each field. */

export const WIDTH = 200;
export const HEIGHT = 300;
/** @type {Box} */
export const ALL = [0, 0, WIDTH, HEIGHT];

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
 * @property {Layer[]} [motif]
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
 * @property {string} [edge]
 * @property {boolean} [shadow]
 * @property {string} [coast]
 * @property {Point} [ranks] How many across, and how many deep.
 * @property {number} [ring]
 * @property {[number, number, number]} [clear] The centre and radius of a gap among the copies.
 */

/**
 * @typedef {object} Scene
 * @property {string} [paper] The ground of a flat print, which has no palette and no light.
 * @property {string} [palette]
 * @property {[number, number, number]} [light] Where the lamp stands behind the screen, and its reach.
 * @property {Layer[]} layers From back to front.
 */
