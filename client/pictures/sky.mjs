/** Scenery made of light and weather. */
import { ALL, HEIGHT, WIDTH } from './scene.mjs';
import { circle, d, fill, polygon, repeat, stroke, tag } from './svg.mjs';

/** @typedef {import('./scenery.mjs').Painter} Painter */

/** @type {(stage: import('./stage.mjs').Stage, box: import('./scene.mjs').Box) => [number, number]} */
const somewhere = (stage, [left, top, right, bottom]) => [
  stage.between(left, right),
  stage.between(top, bottom),
];

/** @type {Record<string, Painter>} */
export const SKY = {
  glow: (stage, { at = [0, 0], size = 50, paint = 'light' }) => stage.glow(...at, size, paint),

  disc: (stage, { at = [0, 0], size = 30, paint = 'light' }) => fill(circle(...at, size), stage.paint(paint)),

  sun: (stage, { at = [0, 0], size = 30, paint = 'light' }) =>
    repeat(3, (i) => fill(circle(...at, size * (1.22 + i * 0.3)), stage.colour('light'), 0.13)) +
    fill(circle(...at, size), stage.paint(paint)),

  moon(stage, { at: [x, y] = [0, 0], size = 30, paint = 'light' }) {
    const craters = repeat(7, (i) => {
      const reach = size * (0.25 + i * 0.085);
      return circle(
        x + Math.cos(i * 2.4) * reach,
        y + Math.sin(i * 2.4) * reach,
        size * stage.between(0.06, 0.19),
      );
    });
    return (
      stage.glow(x, y, size * 2.3, 'light') +
      fill(circle(x, y, size), stage.paint(paint)) +
      fill(craters, stage.colour('far'), 0.15)
    );
  },

  rings: (stage, { at = [0, 0], size = 30, count = 7, paint = 'light' }) =>
    repeat(count, (i) => fill(circle(...at, size * (i + 1)), stage.paint(paint), 0.13)),

  rays(stage, { at: [x, y] = [0, 0], count = 14, paint = 'light' }) {
    /** @type {(step: number) => [number, number]} */
    const tip = (step) => [
      x + Math.cos((step * 2 * Math.PI) / count) * 400,
      y + Math.sin((step * 2 * Math.PI) / count) * 400,
    ];
    const rays = repeat(count, (i) => polygon([[x, y], tip(i), tip(i + stage.between(0.3, 0.55))]));
    return fill(rays, stage.paint(paint), 0.15);
  },

  swirl(stage, { at: [x, y] = [0, 0], size = 150, paint = 'light' }) {
    return repeat(4, (weight) => {
      const arcs = repeat(11, () => {
        const [r, from] = [stage.between(0.12, 1) * size, stage.between(0, 7)];
        const to = from + stage.between(0.6, 1.8);
        return d`M${x + r * Math.cos(from)} ${y + r * Math.sin(from)}A${r} ${r} 0 0 1 ${x + r * Math.cos(to)} ${y + r * Math.sin(to)}`;
      });
      return stroke(arcs, stage.paint(paint), 0.6 + weight * 1.5, { opacity: 0.5 - weight * 0.12 });
    });
  },

  stars(stage, { box = [0, 0, WIDTH, 200], count = 70, paint = 'light' }) {
    const dots = repeat(3, (i) => {
      const points = repeat(count / 3, () => `M${somewhere(stage, box).map(Math.round).join(' ')}h.1`);
      return stroke(points, stage.paint(paint), 0.7 + i * 0.4, { opacity: 0.55 + i * 0.15 });
    });
    const sparks = repeat(count / 14, () => {
      const [[x, y], r] = [somewhere(stage, box), stage.between(2, 4)];
      return d`M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}`;
    });
    return dots + fill(sparks, stage.paint(paint));
  },

  snow: (stage, { box = ALL, count = 90, paint = 'white' }) =>
    repeat(3, (i) => {
      const flakes = repeat(count / 3, () => `M${somewhere(stage, box).map(Math.round).join(' ')}h.1`);
      return stroke(flakes, stage.paint(paint), 1.2 + i * 0.9, { opacity: 0.85 });
    }),

  rain(stage, { box = ALL, count = 90, paint = 'light' }) {
    const streaks = repeat(count, () => `M${somewhere(stage, box).map(Math.round).join(' ')}l-2 10`);
    return stroke(streaks, stage.paint(paint), 0.6, { opacity: 0.55 });
  },

  fireflies: (stage, { box = ALL, count = 14, paint = 'gold' }) =>
    repeat(count, () => {
      const [at, r] = [somewhere(stage, box), stage.between(0.7, 1.5)];
      return stage.glow(...at, r * 5, paint) + fill(circle(...at, r), stage.colour('light'));
    }),

  bubbles(stage, { box = ALL, count = 18, paint = 'light' }) {
    const bubbles = repeat(count, () => circle(...somewhere(stage, box), 1 + stage.between(0, 2) ** 2));
    const colour = stage.paint(paint);
    return stroke(bubbles, colour, 0.5, { fill: colour, 'fill-opacity': 0.2, opacity: 0.7 });
  },

  mist(stage, { box = [0, 20, WIDTH, 160], count = 6, paint = 'light' }) {
    const wisps = repeat(count, () => {
      const [[x, y], long] = [somewhere(stage, box), stage.between(25, 60)];
      return d`M${x - long} ${y}q${long * 0.5} -3 ${long * 0.7} -6t${long * 0.5} 0t${long * 0.8} 6q${-long} 3 ${-long * 2} 0`;
    });
    return fill(wisps, stage.paint(paint), 0.3);
  },

  clouds(stage, { y = 240, size = 18, paint = 'light>low' }) {
    let path = d`M-20 ${HEIGHT}V${y}`;
    for (let x = -20; x < WIDTH + 10;) {
      const r = size * stage.between(0.5, 1.2);
      x += r * 1.7;
      path += d`A${r} ${r} 0 0 1 ${x} ${y + stage.between(-0.5, 0.5) * size}`;
    }
    return fill(`${path}V${HEIGHT}z`, stage.paint(paint));
  },

  aurora: (stage, { y = 100, paint = 'teal' }) =>
    repeat(3, (i) => {
      const [base, bend] = [y + i * 22, stage.between(35, 75)];
      const veil = d`M-10 ${base + 20}C60 ${base - bend} 120 ${base + bend} 210 ${base - 45}v-70C120 ${base + bend - 80} 60 ${base - bend - 70} -10 ${base - 50}z`;
      return fill(veil, stage.paint(`clear>${paint}`), 0.42);
    }),

  rainbow: (stage, { at: [cx, cy] = [0, 0], size = 80 }) =>
    ['red', 'orange', 'gold', 'green', 'blue', 'violet']
      .map((dye, i) =>
        tag('circle', {
          cx,
          cy,
          r: size * (1 - i * 0.05),
          fill: 'none',
          stroke: stage.colour(dye),
          'stroke-width': size * 0.053,
        }),
      )
      .join(''),
};
