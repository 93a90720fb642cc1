/** Writing SVG, tersely. */

/** @typedef {import('./scene.mjs').Point} Point */
/** @typedef {Record<string, string | number | undefined>} Attributes */

/** @type {(value: number) => number} */
export const tenth = (value) => Math.round(value * 10) / 10;

/**
 * A template tag for path data that rounds its numbers.
 * @param {TemplateStringsArray} text
 * @param {number[]} numbers
 */
export const d = (text, ...numbers) => String.raw(text, ...numbers.map(tenth));

/** @type {(name: string, attributes: Attributes, content?: string) => string} */
export function tag(name, attributes, content) {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${typeof value === 'number' ? +value.toFixed(2) : value}"`)
    .join('');
  return content ? `<${name}${written}>${content}</${name}>` : `<${name}${written}/>`;
}

/** @type {(path: string, paint: string, opacity?: number) => string} */
export const fill = (path, paint, opacity) => tag('path', { d: path, fill: paint, opacity });

/** @type {(path: string, paint: string, width: number, more?: Attributes) => string} */
export const stroke = (path, paint, width, more) =>
  tag('path', { d: path, fill: 'none', stroke: paint, 'stroke-width': width, ...more });

/** @type {(x: number, y: number, radius: number) => string} */
export const circle = (x, y, r) => d`M${x - r} ${y}a${r} ${r} 0 1 1 0 .1z`;

/** @type {(x: number, y: number, width: number, height: number) => string} */
export const rectangle = (x, y, width, height) => d`M${x} ${y}h${width}v${height}h${-width}z`;

/** @type {(points: Point[]) => string} */
export const polygon = (points) => `M${points.map(([x, y]) => d`${x} ${y}`).join(' ')}z`;

/** @type {(count: number, draw: (index: number) => string) => string} */
export const repeat = (count, draw) => Array.from({ length: count }, (_, i) => draw(i)).join('');
