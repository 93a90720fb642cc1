/** Scenery made of earth, water and plants. A horizon fills the picture from `y` down. */
import { HEIGHT, WIDTH } from './scene.mjs';
import { d, fill, polygon, repeat, stroke, tag } from './svg.mjs';

/** @typedef {import('./scenery.mjs').Painter} Painter */

const DOWN = `V${HEIGHT}H-30z`;

/** @type {(x: number, y: number, angle: number, length: number) => string} */
function leaf(x, y, angle, length) {
  const [dx, dy] = [Math.sin(angle) * length, -Math.cos(angle) * length];
  return d`M${x} ${y}q${dx / 2 + dy / 3} ${dy / 2 - dx / 3} ${dx} ${dy}q${-dx / 2 - dy / 3} ${dx / 3 - dy / 2} ${-dx} ${-dy}`;
}

/** @type {Record<string, Painter>} */
export const LAND = {
  hills(stage, { y = 240, size = 12, paint = 'far>near' }) {
    const side = stage.between() < 0.5 ? -1 : 1;
    const crests = repeat(4, (i) => {
      const [x, height] = [
        40 + i * 70 + stage.between(-14, 14),
        y + side * (-1) ** i * size * stage.between(0.4, 1),
      ];
      return d`S${x - 34} ${height} ${x} ${height}`;
    });
    return fill(d`M-30 ${y}` + crests + DOWN, stage.paint(paint));
  },

  peaks(stage, { y = 220, size = 50, paint = 'far>low' }) {
    let [ridge, faces] = [d`M-30 ${y}`, ''];
    for (let x = -30; x < WIDTH;) {
      const [half, high] = [size * stage.between(0.4, 0.75), size * stage.between(0.5, 1)];
      ridge += d`L${x + half * 0.6} ${y - high * 0.7}l${half * 0.15} 1L${x + half} ${y - high}L${x + half * 1.8} ${y - high * 0.2}`;
      faces += d`M${x + half} ${y - high}l${-half * 0.1} ${high * 0.35} ${half * 0.25} ${high * 0.1} ${half * 0.1} ${high * 0.5}L${x + half * 1.8} ${y - high * 0.2}z`;
      x += half * 1.6;
    }
    return fill(ridge + DOWN, stage.paint(paint)) + fill(faces, stage.colour('light'), 0.2);
  },

  ground: (stage, { y = 270, paint = 'ink' }) =>
    fill(d`M-30 ${y + 5}Q100 ${y - 6} 230 ${y + 5}` + DOWN, stage.paint(paint)),

  meadow(stage, { y = 270, size = 9, paint = 'ink' }) {
    const blades = repeat(56, (i) => {
      const [lean, high] = [stage.between(-4, 4), size * stage.between(0.4, 1.3) + 3];
      return d`M${i * 3.6 + stage.between(-2, 2)} ${y + 3}q0 ${-high / 2} ${lean} ${-high}q${1 - lean} ${high / 2} ${1.8 - lean} ${high}`;
    });
    return fill(d`M-30 ${y}H230` + DOWN + blades, stage.paint(paint));
  },

  waves(stage, { y = 240, size = 12, paint = 'far>near' }) {
    const crests = repeat(
      250 / size / 2.4 + 1,
      () =>
        d`c${size} ${size * 0.1} ${size * 1.2} ${-size} ${size * 2.1} ${-size * 0.7}c${-size * 0.6} ${size * 0.2} ${-size * 0.4} ${size * 0.7} ${size * 0.3} ${size * 0.7}`,
    );
    const edge = { stroke: stage.colour('light'), 'stroke-width': 0.5, 'stroke-opacity': 0.5 };
    const path = d`M${-30 - stage.between(0, size)} ${y}` + crests + `V${HEIGHT + 5}H-30z`;
    return tag('path', { d: path, fill: stage.paint(paint), ...edge });
  },

  lake(stage, { y = 220, paint = 'low>near' }) {
    const glints = repeat(30, (i) => {
      const depth = stage.between() ** 1.5;
      const [x, long] = [
        i % 3
          ? (stage.light?.[0] ?? WIDTH / 2) + stage.between(-1, 1) * (12 + depth * 30)
          : stage.between(0, WIDTH),
        stage.between(4, 20),
      ];
      return d`M${x - long / 2} ${y + 2 + depth * (HEIGHT - y)}h${long}`;
    });
    return (
      fill(d`M-30 ${y}H230` + DOWN, stage.paint(paint)) +
      stroke(glints, stage.colour('light'), 0.8, { opacity: 0.5 })
    );
  },

  pines(stage, { y = 240, size = 40, paint = 'near' }) {
    const count = Math.min(22, Math.ceil(520 / size));
    const pines = repeat(count + 1, (i) => {
      const u = (size * stage.between(0.55, 1.1)) / 12;
      const up = d`l${u * 2} ${-u * 4}h${-u}`.repeat(2) + d`l${u * 1.4} ${-u * 4}`;
      const down = d`l${u * 1.4} ${u * 4}` + d`h${-u}l${u * 2} ${u * 4}`.repeat(2);
      return d`M${(i * WIDTH) / count - u * 3.4 + stage.between(-4, 4)} ${y + 1}` + `${up}${down}z`;
    });
    return fill(d`M-30 ${y}H230` + DOWN + pines, stage.paint(paint));
  },

  trunks(stage, { size = 8, count = 7, paint = 'far' }) {
    const trunks = repeat(count, (i) => {
      const [x, wide] = [((i + stage.between(0.1, 0.7)) * WIDTH) / count, size * stage.between(0.5, 1.2)];
      const [fork, side] = [stage.between(50, 150), i % 2 ? 1 : -1];
      return (
        fill(
          d`M${x} 0q${stage.between(-6, 8)} 170 ${-wide / 2} 300h${wide * 1.8}Q${x + wide} 170 ${x + wide * 0.7} 0z`,
          stage.paint(paint),
        ) +
        stroke(
          d`M${x + wide / 2} ${fork}q${side * 24} -20 ${side * 30} ${-fork}`,
          stage.paint(paint),
          wide / 3,
        )
      );
    });
    return trunks;
  },

  tree(stage, { at = [100, 270], size = 150, turn = 0, paint = 'ink', lit }) {
    const boughs = ['', '', '', '', '', ''];
    let leaves = '';
    /** @type {(x: number, y: number, angle: number, depth: number) => void} */
    const grow = (x, y, angle, depth) => {
      const length = size * 0.29 * 0.75 ** depth * stage.between(0.85, 1.15);
      const [dx, dy, bend] = [Math.sin(angle) * length, -Math.cos(angle) * length, stage.between(-0.2, 0.2)];
      boughs[depth] += d`M${x} ${y}q${dx / 2 + dy * bend} ${dy / 2 - dx * bend} ${dx} ${dy}`;
      if (depth > 3)
        leaves += repeat(depth - 3, () => leaf(x + dx, y + dy, angle + stage.between(-2, 2), size * 0.085));
      if (depth < 5)
        for (const side of [-1, 1]) grow(x + dx, y + dy, angle + side * stage.between(0.25, 0.65), depth + 1);
    };
    grow(...at, (turn * Math.PI) / 180, 0);
    const wood = repeat(6, (depth) => stroke(boughs[depth], stage.paint(paint), size * 0.065 * 0.6 ** depth));
    return wood + (lit ? fill(leaves, stage.paint(lit)) : '');
  },

  frond(stage, { at: [x, y] = [0, 300], size = 80, turn = 0, flip, paint = 'ink' }) {
    let [angle, stem, leaves] = [(turn * Math.PI) / 180, d`M${x} ${y}`, ''];
    for (let i = 0; i < 10; i++) {
      [x, y] = [x + (Math.sin(angle) * size) / 11, y - (Math.cos(angle) * size) / 11];
      angle += flip ? -0.09 : 0.09;
      stem += d`L${x} ${y}`;
      for (const side of i < 9 ? [-1, 1] : [0])
        leaves += leaf(x, y, angle + side * 0.95, size * (0.25 - i * 0.014));
    }
    return stroke(stem, stage.paint(paint), size / 70) + fill(leaves, stage.paint(paint));
  },

  kelp(stage, { y = HEIGHT, size = 80, count = 9, paint = 'near' }) {
    const blades = repeat(count, (i) => {
      const [h, w] = [(size * stage.between(0.5, 1.1)) / 2, stage.between(6, 12) * (i % 2 ? 1 : -1)];
      return d`M${((i + stage.between()) * WIDTH) / count} ${y}q${w} ${-h / 2} 0 ${-h}t2 ${-h}q${3 - w} ${h / 2} 3 ${h}t0 ${h}z`;
    });
    return fill(blades, stage.paint(paint));
  },

  cave: (stage, { at: [x, y] = [100, 150], size = 70 }) =>
    ['far', 'near', 'ink']
      .map((plane, depth) => {
        /** @type {[number, number][]} */
        const mouth = Array.from({ length: 44 }, (_, i) => {
          const [angle, r] = [(i * Math.PI) / 22, (size + depth * 17) * stage.between(0.93, 1.05)];
          return [x + Math.cos(angle) * r, y + Math.sin(angle) * r * 1.4];
        });
        return tag('path', {
          d: `M-99-99H299V399H-99z${polygon(mouth)}`,
          fill: stage.colour(plane),
          'fill-rule': 'evenodd',
        });
      })
      .join(''),
};
