/** Many copies of one small drawing, the motif, which is written into the SVG only once. */
import { spots } from '../placing.mjs';
import { d, repeat, tag } from '../svg.mjs';

/** @typedef {import('../scene.mjs').Layer} Layer */
/** @typedef {import('../stage.mjs').Stage} Stage */
/** @typedef {import('../placing.mjs').Spot} Spot */

/**
 * Ranks from back to front. Every other one is shifted by half a place.
 * @type {(stage: Stage, layer: Layer) => Spot[]}
 */
function ranks(stage, { ranks: [columns, rows] = [1, 1], box = [0, 0, 200, 300], ...layer }) {
  const { size = 100, endSize = size, turn = 0, sway = 0 } = layer;
  const step = (box[2] - box[0]) / Math.max(1, columns - 1);
  if (step * Math.min(1, size / endSize) < 2) throw new Error('the "box" of these ranks must be wider');
  const all = [];
  for (let row = 0; row < rows; row++) {
    const t = row / Math.max(1, rows - 1);
    const scale = size + (endSize - size) * t;
    // Smaller copies stand closer together, across and in depth, as they do in the distance.
    const y = box[1] + ((box[3] - box[1]) * t * (size + scale)) / (size + endSize);
    const gap = (step * scale) / endSize;
    for (let x = box[0] - ((row % 2) * gap) / 2; x < box[2] + gap * 0.6; x += gap)
      all.push({
        at: /** @type {[number, number]} */ ([x, y]),
        size: scale,
        turn: turn + stage.between(-sway, sway),
      });
  }
  return all;
}

/**
 * A circle round `at`, with the top of each copy pointing outwards.
 * @type {(layer: Layer) => Spot[]}
 */
const ring = ({ at: [x, y] = [100, 150], ring = 50, count = 8, size = 100, turn = 0 }) =>
  Array.from({ length: count }, (_, i) => {
    const angle = (i * 2 * Math.PI) / count;
    return {
      at: [x + Math.sin(angle) * ring, y - Math.cos(angle) * ring],
      size,
      turn: turn + (i * 360) / count,
    };
  });

/** @type {(stage: Stage, layer: Layer, motif: string) => string} */
export function placeMotif(stage, layer, motif) {
  const href = stage.define('g', {}, motif);
  const colours = layer.paint?.split(',').map((name) => stage.colour(name));
  const all = layer.ranks
    ? ranks(stage, layer)
    : layer.ring
      ? ring(layer)
      : spots(stage, { size: 100, ...layer });
  const { clear } = layer;
  return repeat(all.length, (i) => {
    const { at, size, turn } = all[i];
    if (clear && Math.hypot(at[0] - clear[0], at[1] - clear[1]) < clear[2]) return '';
    const scale = Math.round(size) / 100;
    const transform =
      d`translate(${at[0]} ${at[1]})rotate(${turn})` + `scale(${layer.flip ? -scale : scale} ${scale})`;
    return tag('use', { href, transform, color: colours?.[i % colours.length] });
  });
}
