/** Surfaces as they look from very near. */
import { ALL } from '../scene.mjs';
import { circle, d, fill, repeat, stroke } from '../svg.mjs';

/** @type {Record<string, import('../scenery.mjs').Painter>} */
export const CLOSE_UP = {
  /** Hairs that grow away from the point `at`. */
  fur(stage, { box = ALL, at = [100, 150], count = 260, size = 12, paint = 'brown' }) {
    const hairs = repeat(count, () => {
      const [x, y] = [stage.between(box[0], box[2]), stage.between(box[1], box[3])];
      const scale = (size * stage.between(0.5, 1.2)) / (Math.hypot(x - at[0], y - at[1]) || 1);
      const [dx, dy] = [(x - at[0]) * scale, (y - at[1]) * scale];
      return d`M${x} ${y}q${dx / 2 + dy / 6} ${dy / 2 - dx / 6} ${dx} ${dy}`;
    });
    return stroke(hairs, stage.colour(paint), size / 10, { opacity: 0.55 });
  },

  iris(stage, { at: [x, y] = [100, 150], size = 30, paint = 'lemon>moss', lit = 'pine' }) {
    const fibres = repeat(44, (i) => {
      const [dx, dy] = [Math.cos(i / 7) * size, Math.sin(i / 7) * size];
      const from = stage.between(0.55, 0.85);
      return d`M${x + dx * from} ${y + dy * from}L${x + dx} ${y + dy}`;
    });
    return (
      fill(circle(x, y, size), stage.paint(paint)) +
      stroke(fibres + circle(x, y, size), stage.colour(lit), size / 36, { opacity: 0.55 })
    );
  },

  /** The broken ridges of a fingerprint, `size` apart. */
  whorl: (stage, { at: [x, y] = [100, 150], size = 9, count = 14, paint = 'navy' }) =>
    repeat(count, (i) => {
      const [wide, tall] = [size * (i + 2), size * (i + 2) * 1.3];
      const dashes = repeat(4, () => d`${stage.between(25, 110)} ${size} `).trim();
      const ridge = d`M${x - wide} ${y + i}a${wide} ${tall} 0 1 1 0 .1`;
      return stroke(ridge, stage.colour(paint), size * 0.42, { 'stroke-dasharray': dashes });
    }),
};
