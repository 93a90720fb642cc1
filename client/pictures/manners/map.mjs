/** The marks of a map: coasts, a grid, a compass rose, and plots of land. */
import { contours, mix } from '../outline.mjs';
import { ALL, HEIGHT, WIDTH } from '../scene.mjs';
import { circle, d, fill, polygon, rectangle, repeat, stroke, tag } from '../svg.mjs';

/** @typedef {import('../scene.mjs').Point} Point */
/** @typedef {import('../stage.mjs').Stage} Stage */

/**
 * An outline made ragged like a coast, and the markup of the shallows round it.
 * @type {(stage: Stage, path: string, shallows: string) => [string, string]}
 */
export function coast(stage, path, shallows) {
  /** @type {(from: Point, to: Point) => Point[]} */
  const ragged = (from, to) => {
    const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / 6);
    return Array.from({ length: steps }, (_, i) => {
      const [x, y] = mix(from, to, i / steps);
      return [x + stage.between(-1.3, 1.3), y + stage.between(-1.3, 1.3)];
    });
  };
  const outline = contours(path)
    .map((points) => polygon(points.flatMap((point, i) => ragged(point, points[(i + 1) % points.length]))))
    .join('');
  const water = { href: stage.define('path', { d: outline }), fill: 'none', stroke: stage.colour(shallows) };
  return [outline, repeat(3, (i) => tag('use', { ...water, 'stroke-width': 7 + i * 9, opacity: 0.28 }))];
}

/** @type {Record<string, import('../scenery.mjs').Painter>} */
export const MAP = {
  /** Meridians and parallels, in a graduated border. */
  chart(stage, { size = 40, paint = 'cocoa', lit = 'cream' }) {
    const lines = repeat(HEIGHT / size, (i) => d`M0 ${i * size + 30}H${WIDTH}M${i * size + 20} 0V${HEIGHT}`);
    const [border, ink] = [rectangle(5, 5, WIDTH - 10, HEIGHT - 10), stage.colour(paint)];
    return (
      stroke(lines, ink, 0.4, { opacity: 0.35 }) +
      stroke(border, ink, 4) +
      stroke(border, stage.colour(lit), 2.4, { 'stroke-dasharray': 12, 'stroke-linecap': 'butt' })
    );
  },

  compass(stage, { at: [x, y] = [40, 260], size = 20, paint = 'cocoa', lit = 'cream' }) {
    /** @type {(eighths: number, reach: number) => Point} */
    const point = (eighths, reach) => [
      x + Math.sin((eighths * Math.PI) / 4) * reach,
      y - Math.cos((eighths * Math.PI) / 4) * reach,
    ];
    /** @type {(side: number) => string} */
    const halves = (side) =>
      repeat(8, (i) => polygon([[x, y], point(i, i % 2 ? size * 0.6 : size), point(i + side, size / 4)]));
    const ink = stage.colour(paint);
    return (
      stroke(circle(x, y, size * 0.7), ink, 0.6) +
      fill(halves(-0.5), stage.colour(lit)) +
      fill(halves(0.5), ink)
    );
  },

  /** Fields or city blocks seen from above, with lanes of the colour `lit` between them. */
  plots(stage, { box: [left, top, right, bottom] = ALL, size = 30, paint = 'moss,ochre', lit = 'cream' }) {
    if (size < 5) throw new Error('the "size" of plots must be at least 5');
    const [columns, rows] = [Math.ceil((right - left) / size) + 1, Math.ceil((bottom - top) / size) + 1];
    const astray = () => stage.between(-size, size) / 5 - size / 4;
    /** @type {Point[][]} */
    const corners = Array.from({ length: rows + 1 }, (_, row) =>
      Array.from({ length: columns + 1 }, (_, i) => [
        left + i * size + astray(),
        top + row * size + astray(),
      ]),
    );
    const colours = paint.split(',');
    const plots = colours.map(() => '');
    for (let row = 0; row < rows; row++)
      for (let i = 0; i < columns; i++) {
        const [above, below] = [corners[row], corners[row + 1]];
        const colour = Math.floor(stage.between(0, colours.length));
        plots[colour] += polygon([above[i], above[i + 1], below[i + 1], below[i]]);
      }
    return repeat(colours.length, (i) =>
      stroke(plots[i], stage.colour(lit), 2, { fill: stage.colour(colours[i]) }),
    );
  },
};
