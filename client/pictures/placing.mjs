/** Puts a figure on the stage: once, as a trail, or scattered. */
import { figure } from './figures.mjs';
import { bezier, mix } from './outline.mjs';
import { d, fill, repeat, stroke, tag, tenth } from './svg.mjs';

/** @typedef {import('./scene.mjs').Layer} Layer */
/** @typedef {import('./scene.mjs').Point} Point */
/** @typedef {import('./stage.mjs').Stage} Stage */
/** @typedef {{at: Point, size: number, turn: number}} Spot */

/**
 * @param {Stage} stage
 * @param {Layer} layer
 * @returns {Spot[]}
 */
export function spots(
  stage,
  { at = [0, 0], to, via, box, count = 1, size = 20, endSize, turn = 0, sway = 0 },
) {
  return Array.from({ length: count }, (_, i) => {
    const t = i / Math.max(1, count - 1);
    const spot = {
      at,
      size: size + ((endSize ?? size) - size) * t,
      turn: turn + stage.between(-sway, sway),
    };
    if (to) spot.at = bezier([at, via ?? mix(at, to, 0.5), to], t);
    if (box) {
      // Steps of the golden ratio spread the copies evenly, where plain chance would pile them up.
      const across = (i * 0.618 + stage.between(0, 0.15)) % 1;
      spot.at = [box[0] + (box[2] - box[0]) * across, box[1] + (box[3] - box[1]) * t];
    }
    return spot;
  });
}

/**
 * @param {Stage} stage
 * @param {Layer} layer
 * @param {Spot} spot
 * @param {string} paint
 * @param {string} inside Markup of what shows through the silhouette.
 */
function place(stage, layer, { at: [x, y], size, turn }, paint, inside) {
  const { path, solid, span, icon, hand, scarf, ...whole } = figure(layer.figure ?? '');
  const crop = layer.crop?.map((percent) => (percent * span) / 100);
  const top = Math.max(whole.top, crop?.[1] ?? -Infinity);
  const foot = Math.min(whole.foot, crop?.[3] ?? Infinity);
  const scale = size / span;
  const side = layer.flip ? -1 : 1;
  const middle = y - ((foot - top) * scale) / 2;
  const transform =
    (tenth(turn) ? d`rotate(${turn} ${x} ${middle})` : '') +
    `matrix(${+(side * scale).toFixed(4)} 0 0 ${+scale.toFixed(4)} ` +
    d`${x - (side * size) / 2} ${y - foot * scale})`;

  const href = stage.define('path', { d: path, 'fill-rule': icon || hand ? undefined : 'evenodd' });
  const filled = () => stage.define('path', { d: solid });
  // An icon's gaps are cut for small sizes. On a large figure, a stroke narrows them to slits.
  const slits =
    icon && size > 50 && !layer.edge ? { stroke: paint, 'stroke-width': Math.min(9, size / 16) } : {};
  let body = tag('use', { href, fill: paint, ...slits });
  if (layer.lit && !hand) body = tag('use', { href: filled(), fill: stage.paint(layer.lit) }) + body;
  if (scarf) body += fill(scarf, stage.paint(layer.lit ?? 'red'));
  if (layer.edge) {
    // Wide enough to close an icon's gaps, so that nothing shows through it.
    const [edge, width] = [stage.colour(layer.edge), Math.max(1.8 / scale, icon ? 22 : 0)];
    body = tag('use', { href, fill: edge, stroke: edge, 'stroke-width': width }) + body;
  }
  if (stage.light && size >= 45 && !layer.opacity) {
    const [dx, dy] = [(stage.light[0] - x) * side, stage.light[1] - middle - 20];
    const reach = 0.9 / scale / (Math.hypot(dx, dy) || 1);
    const rim = { x: dx * reach, y: dy * reach, fill: stage.colour('light'), opacity: 0.55 };
    const edge = slits.stroke ? { ...slits, stroke: rim.fill } : {};
    body = tag('use', { href, ...rim, ...edge }) + body;
  }
  if (crop)
    body = stage.clip(tag('path', { d: d`M${crop[0]} ${crop[1]}H${crop[2]}V${crop[3]}H${crop[0]}z` }), body);

  let behind = layer.glow ? stage.glow(x, middle, size * 1.15, layer.glow) : '';
  const thread = stage.colour((layer.paint ?? 'ink').split(/[>,]/)[0]);
  if (layer.hung) behind += stroke(d`M${x} -300V${y - (foot - top) * scale * 0.9}`, thread, 0.5);
  if (layer.holds && hand) {
    const from = [x + side * (hand[0] - span / 2) * scale, y + (hand[1] - foot) * scale];
    behind += stroke(d`M${from[0]} ${from[1]}L${layer.holds[0]} ${layer.holds[1]}`, thread, 0.7);
  }
  const within = inside && stage.clip(tag('use', { href: filled(), transform }), inside);
  return behind + tag('g', { transform }, body) + within;
}

/** @type {(stage: Stage, layer: Layer, inside: string) => string} */
export function placeFigures(stage, layer, inside) {
  const paints = (layer.paint ?? 'ink').split(',').map((paint) => stage.paint(paint));
  const all = spots(stage, layer);
  return repeat(all.length, (i) => place(stage, layer, all[i], paints[i % paints.length], inside));
}
