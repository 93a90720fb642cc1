/** What a room is made of. */
import { ALL, HEIGHT, WIDTH } from '../scene.mjs';
import { d, fill, polygon, rectangle, repeat, stroke } from '../svg.mjs';

/** @type {Record<string, import('../scenery.mjs').Painter>} */
export const INTERIOR = {
  /** Side walls, a ceiling and a floor of boards, in perspective round the back wall, which is `box`. */
  room(stage, { box: [left, top, right, bottom] = [30, 30, 170, 210], paint = 'brown' }) {
    const shade = stage.colour('black');
    const boards = repeat(
      8,
      (i) => d`M${left + ((right - left) * i) / 7} ${bottom}L${(WIDTH * i) / 7 + (i - 3.5) * 22} ${HEIGHT}`,
    );
    const low = bottom + (HEIGHT - bottom) * 0.35;
    return (
      fill(d`M0 0L${left} ${top}V${bottom}L0 ${low}z`, shade, 0.22) +
      fill(d`M${WIDTH} 0L${right} ${top}V${bottom}L${WIDTH} ${low}z`, shade, 0.11) +
      fill(d`M0 0L${left} ${top}H${right}L${WIDTH} 0z`, stage.colour('white'), 0.3) +
      fill(d`M0 ${low}L${left} ${bottom}H${right}L${WIDTH} ${low}V${HEIGHT}H0z`, stage.paint(paint)) +
      stroke(boards, shade, 0.6, { opacity: 0.22 }) +
      stroke(d`M0 ${low}L${left} ${bottom}H${right}L${WIDTH} ${low}`, stage.colour('cream'), 3)
    );
  },

  /** Shelves `size` apart, full of books in the colours of `paint`. */
  books(stage, { box: [left, top, right, bottom] = ALL, size = 42, paint = 'wine,ochre', lit = 'brown' }) {
    const colours = paint.split(',');
    const spines = colours.map(() => '');
    let [shelves, bands] = ['', ''];
    for (let y = top + size; y <= bottom + 1; y += size) {
      for (let x = left; x < right;) {
        const [wide, tall] = [stage.between(5, 11), size * stage.between(0.6, 0.86)];
        spines[Math.floor(stage.between(0, colours.length))] += rectangle(x, y - tall, wide - 0.8, tall);
        bands += d`M${x + 1.4} ${y - tall + 5}h${wide - 3.6}`;
        x += wide;
      }
      shelves += d`M${left} ${y}H${right}`;
    }
    return (
      repeat(colours.length, (i) => fill(spines[i], stage.paint(colours[i]))) +
      stroke(bands, stage.colour('cream'), 1.2, { opacity: 0.6 }) +
      stroke(shelves, stage.colour(lit), 4)
    );
  },

  /** Light that falls from the point `at` onto the floor round `to`. */
  beam: (stage, { at = [100, 0], to: [x, y] = [100, HEIGHT], size = 60, paint = 'lemon' }) =>
    fill(polygon([at, [x + size, y], [x - size, y]]), stage.paint(`${paint}>clear`), 0.6),
};
