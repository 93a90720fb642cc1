/** Printed cloth and paper. Each fills the picture: put it `inside` a shape to cover less. */
import { circle, d, fill, rectangle, stroke } from '../svg.mjs';

/** Wider than the picture, because a motif is drawn round [0, 0]. */
const EVERYWHERE = rectangle(-100, -100, 400, 500);

/** @type {(draw: (size: number, colour: string) => string) => import('../scenery.mjs').Painter} */
const tiled =
  (draw) =>
  (stage, { size = 20, paint = 'white', turn = 0 }) => {
    const tile = {
      width: size,
      height: size,
      patternUnits: 'userSpaceOnUse',
      patternTransform: d`rotate(${turn})`,
    };
    return fill(EVERYWHERE, `url(${stage.define('pattern', tile, draw(size, stage.colour(paint)))})`);
  };

export const PATTERN = {
  stripes: tiled((size, colour) => fill(rectangle(0, 0, size / 2, size), colour)),

  checks: tiled((size, colour) => {
    const half = size / 2;
    return fill(rectangle(0, 0, half, half) + rectangle(half, half, half, half), colour);
  }),

  dots: tiled((size, colour) =>
    fill(circle(size / 4, size / 4, size / 9) + circle(size * 0.75, size * 0.75, size / 9), colour),
  ),

  stitches: tiled((size, colour) =>
    stroke(
      d`M${size * 0.2} ${size * 0.2}l${size * 0.2} ${size * 0.6}m${size * 0.2} 0l${size * 0.2} ${-size * 0.6}`,
      colour,
      size * 0.3,
    ),
  ),
};
