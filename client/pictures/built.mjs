/** Scenery that someone built: towns, rooms and ways up. */
import { bezier, mix } from './outline.mjs';
import { HEIGHT, WIDTH } from './scene.mjs';
import { circle, d, fill, polygon, repeat, stroke, tag } from './svg.mjs';

/** @typedef {import('./scenery.mjs').Painter} Painter */

/** @type {Record<string, Painter>} */
export const BUILT = {
  town(
    stage,
    {
      y = 270,
      size = 40,
      box: [left, , right, bottom] = [-5, 0, WIDTH, HEIGHT],
      paint = 'ink',
      lit = 'gold',
    },
  ) {
    let [walls, windows] = ['', ''];
    const unit = Math.min(size, 50);
    for (let x = left; x < right;) {
      const [wide, high] = [Math.round(unit * stage.between(0.35, 0.6)), size * stage.between(0.35, 1)];
      const roof = wide * stage.between(0.3, 1.1);
      walls += d`M${x} ${bottom}V${y - high}h-1l${wide / 2 + 1} ${-roof} ${wide / 2 + 1} ${roof}h-.5V${bottom}z`;
      walls += d`M${x + wide * 0.7} ${y - high}v${-roof * 0.8}h${wide * 0.14}v${roof * 0.8}z`;
      for (let row = y - high + unit * 0.08; row < y; row += unit * 0.26)
        for (const column of [0.22, 0.6])
          if (stage.between() < 0.42)
            windows += d`M${x + wide * column} ${row}h${wide * 0.18}v${unit * 0.12}h${-wide * 0.18}z`;
      x += wide;
    }
    return fill(walls, stage.paint(paint)) + fill(windows, stage.paint(lit));
  },

  tiles(stage, { y = 220, paint = 'ink', lit = 'low' }) {
    /** @type {(column: number, row: number) => [number, number]} */
    const corner = (column, row) => {
      const depth = (row / 6) ** 1.8;
      return [WIDTH / 2 + column * (15 + depth * 36), y + depth * (HEIGHT - y)];
    };
    const tiles = repeat(6, (row) =>
      repeat(8, (i) => {
        const column = i * 2 - 8 + (row % 2);
        return polygon([
          corner(column, row),
          corner(column + 1, row),
          corner(column + 1, row + 1),
          corner(column, row + 1),
        ]);
      }),
    );
    return fill(d`M0 ${y}H200V300H0z`, stage.paint(lit)) + fill(tiles, stage.paint(paint));
  },

  boards(stage, { y = 240, paint = 'near>ink' }) {
    const seams = repeat(13, (i) => d`M${i * 18 - 8} ${y}L${i * 40 - 140} ${HEIGHT}`);
    return (
      fill(d`M0 ${y}H200V300H0z`, stage.paint(paint)) +
      stroke(d`M0 ${y}H200` + seams, stage.colour('light'), 0.5, { opacity: 0.25 })
    );
  },

  wallpaper(stage, { size = 24, paint = 'far' }) {
    const motif = fill('M0 0h5v24H0zM14.5 7l3 5-3 5-3-5z', stage.paint(paint), 0.3);
    const tile = { width: size, height: size, viewBox: '0 0 24 24', patternUnits: 'userSpaceOnUse' };
    return tag('rect', {
      width: WIDTH,
      height: HEIGHT,
      fill: `url(${stage.define('pattern', tile, motif)})`,
    });
  },

  curtains(stage, { size = 50, paint = 'red' }) {
    const drape =
      fill(
        d`M0 0H${size}Q${size} 130 ${size * 0.25} 195Q${size * 0.6} 240 ${size * 0.55} 300H0z`,
        stage.paint(paint),
      ) +
      stroke(
        repeat(
          3,
          (i) =>
            d`M${size * (0.2 + i * 0.28)} 0q0 130 ${-size * (0.13 + i * 0.22)} 195q${i * 5} 45 ${i * 5} 105`,
        ),
        stage.colour('ink'),
        2,
        { opacity: 0.3 },
      ) +
      stroke(d`M0 198l${size * 0.26} -3`, stage.colour('gold'), 3);
    const valance = `M0 0v12${'q20 20 40 0'.repeat(5)}V0z`;
    return (
      drape +
      tag('g', { transform: 'matrix(-1 0 0 1 200 0)' }, drape) +
      fill(valance, stage.paint(paint)) +
      fill(valance, stage.colour('ink'), 0.3)
    );
  },

  arches(stage, { y = 220, size = 40, paint = 'near' }) {
    const r = size * 0.38;
    const spans = repeat(
      WIDTH / size + 1,
      (i) => d`M${i * size - r} ${HEIGHT}V${y + r + size * 0.2}a${r} ${r} 0 0 1 ${r * 2} 0V${HEIGHT}z`,
    );
    return tag('path', {
      d: d`M-50 ${y}H290V300H-50z` + spans,
      fill: stage.paint(paint),
      'fill-rule': 'evenodd',
    });
  },

  ladder(stage, { at: [x, y] = [0, 0], to: [toX, toY] = [0, 0], size = 10, paint = 'ink' }) {
    const length = Math.hypot(toX - x, toY - y);
    const rungs = repeat(length / size / 0.8 - 1, (i) => d`M${-size / 2} ${-(i + 0.7) * size * 0.8}h${size}`);
    const transform = d`translate(${x} ${y})rotate(${(Math.atan2(toX - x, y - toY) * 180) / Math.PI})`;
    return stroke(d`M${-size / 2} 0v${-length}m${size} 0V0` + rungs, stage.paint(paint), size / 8, {
      transform,
    });
  },

  steps(stage, { at = [0, 0], to = [0, 0], via, size = 30, endSize = size / 3, count = 16, paint = 'ink' }) {
    const treads = repeat(count, (i) => {
      const t = 1 - (1 - i / count) ** 1.3;
      const [[x, y], wide] = [bezier([at, via ?? mix(at, to, 0.5), to], t), size + (endSize - size) * t];
      return d`M${x - wide / 2} ${y}h${wide}l${-wide / 16} ${wide / 7}h${-wide * 0.875}z`;
    });
    return fill(treads, stage.paint(paint));
  },

  garland(stage, { at = [0, 0], to = [0, 0], via, count = 9, paint = 'ink', lit = 'gold' }) {
    const sag = via ?? mix(at, to, 0.5);
    const lamps = repeat(count, (i) => {
      const [x, y] = bezier([at, sag, to], (i + 0.5) / count);
      return stage.glow(x, y + 2, 8, lit) + fill(circle(x, y + 2, 1.9), stage.colour('light'));
    });
    return (
      stroke(d`M${at[0]} ${at[1]}Q${sag[0]} ${sag[1]} ${to[0]} ${to[1]}`, stage.paint(paint), 0.6) + lamps
    );
  },
};
