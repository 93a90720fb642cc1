/** Lines and colours that stand for nothing in particular. */
import { ALL, HEIGHT, WIDTH } from '../scene.mjs';
import { d, fill, polygon, repeat, stroke } from '../svg.mjs';

/** @typedef {import('../scene.mjs').Point} Point */

/** @type {Record<string, import('../scenery.mjs').Painter>} */
export const ABSTRACT = {
  /** Upright lines that part round something of radius `size`, as a stream does round a stone. */
  flow(stage, { at: [x, y] = [100, 150], size = 40, count = 24, paint = 'navy' }) {
    const colours = paint.split(',');
    const gap = (WIDTH + 40) / count;
    return repeat(count, (i) => {
      const away = (i + 0.5) * gap - 20 - x;
      const points = repeat(54, (step) => {
        const along = step * 6 - 9;
        const push = size * Math.exp(-(((along - y) / size / 1.4) ** 2));
        return d` ${x + Math.sign(away) * Math.hypot(away, push) + Math.sin(along / 26) * 4} ${along}`;
      });
      return stroke(`M${points}`, stage.colour(colours[i % colours.length]), gap * 0.5);
    });
  },

  /** One line that loops on itself `count` times. */
  tangle(stage, { at: [x, y] = [100, 150], size = 60, count = 40, paint = 'black' }) {
    let angle = 0;
    const far = () => {
      angle += stage.between(0.9, 2.1);
      const reach = size * stage.between(0.45, 1.4);
      return [x + Math.cos(angle) * reach, y + Math.sin(angle) * reach];
    };
    let last = far();
    const loops = repeat(count, () => {
      const [bend, next] = [last, far()];
      last = next;
      return d`Q${bend[0]} ${bend[1]} ${(bend[0] + next[0]) / 2} ${(bend[1] + next[1]) / 2}`;
    });
    return stroke(d`M${x} ${y}` + loops, stage.colour(paint), 1.4);
  },

  /** Splinters that fly from `at`, and grow as they go. */
  shards(stage, { at = [100, HEIGHT], box = ALL, count = 60, size = 30, paint = 'red,gold' }) {
    const colours = paint.split(',');
    return repeat(count, (i) => {
      const [x, y] = [stage.between(box[0], box[2]), stage.between(box[1], box[3])];
      const [dx, dy] = [((x - at[0]) * size) / 150, ((y - at[1]) * size) / 150];
      const wide = stage.between(0.1, 0.45);
      /** @type {Point[]} */
      const corners = [
        [x - dx, y - dy],
        [x + dy * wide, y - dx * wide],
        [x + dx / 3 - dy * wide, y + dy / 3 + dx * wide],
      ];
      return fill(polygon(corners), stage.colour(colours[i % colours.length]), 0.9);
    });
  },
};
