/** One scene as one SVG document. */
import { placeFigures } from './placing.mjs';
import { HEIGHT, WIDTH } from './scene.mjs';
import { paintScenery } from './scenery.mjs';
import { Stage } from './stage.mjs';
import { d, fill, stroke, tag } from './svg.mjs';
import { validScene } from './validation.mjs';

/** @typedef {import('./scene.mjs').Layer} Layer */

const SCREEN = `M0 0H${WIDTH}V${HEIGHT}H0z`;
const CREDIT =
  'A picture of Tablée, with recoloured figures from https://game-icons.net by Lorc, Delapouite and ' +
  'its other authors, under CC BY 3.0 (https://creativecommons.org/licenses/by/3.0/).';

/** @type {(stage: Stage, layer: Layer) => string} */
function drawLine(stage, { line = '', paint = 'ink', size = 0.7, dash, glow }) {
  const halo = glow
    ? [8, 4].map((more) => stroke(line, stage.colour(glow), size + more, { opacity: 0.14 }))
    : [];
  return (
    halo.join('') +
    stroke(line, stage.paint(paint), size, { 'stroke-dasharray': dash && `${dash} ${dash + size * 1.5}` })
  );
}

/** @type {(stage: Stage, layer: Layer) => string} */
function drawContent(stage, layer) {
  const inside = drawLayers(stage, layer.inside ?? []);
  stage.seed(
    JSON.stringify([stage.light, layer.figure ?? layer.scenery, layer.at, layer.y, layer.box, layer.size]),
  );
  if (layer.figure) return placeFigures(stage, layer, inside);
  if (layer.scenery) return paintScenery(stage, layer);
  if (layer.line) return drawLine(stage, layer);
  if (layer.shape) {
    const within = inside && stage.clip(tag('path', { d: layer.shape }), inside);
    return fill(layer.shape, stage.paint(layer.paint ?? 'ink')) + within;
  }
  const [x, y] = layer.at ?? [WIDTH / 2, HEIGHT / 2];
  return tag(
    'g',
    { transform: d`rotate(${layer.turn ?? 0} ${x} ${y})` },
    drawLayers(stage, layer.group ?? []),
  );
}

/** @type {(stage: Stage, layer: Layer) => string} */
function drawLayer(stage, layer) {
  const content = drawContent(stage, layer);
  const markup = layer.opacity ? tag('g', { opacity: layer.opacity }, content) : content;
  if (layer.mirror === undefined) return markup;
  const href = stage.define('g', {}, markup);
  return (
    tag('use', { href, transform: d`matrix(1 0 0 -1 0 ${layer.mirror * 2})`, opacity: 0.35 }) +
    tag('use', { href })
  );
}

/** @type {(stage: Stage, layers: Layer[]) => string} */
const drawLayers = (stage, layers) => layers.map((layer) => drawLayer(stage, layer)).join('');

/**
 * The lamp does not reach the corners of the screen.
 * @param {Stage} stage
 */
function vignette(stage) {
  const stops = [0, 0.36].map((opacity, i) =>
    tag('stop', { offset: 0.55 + i * 0.45, 'stop-color': stage.colour('ink'), 'stop-opacity': opacity }),
  );
  return fill(SCREEN, `url(${stage.define('radialGradient', { r: 0.78 }, stops.join(''))})`);
}

/** @param {unknown} given The content of a scene's file. */
export function drawPicture(given) {
  const scene = validScene(given);
  const stage = new Stage(scene);
  const backdrop = fill(SCREEN, stage.paint('top>mid>low')) + stage.glow(...scene.light, 'light');
  const play = backdrop + drawLayers(stage, scene.layers) + vignette(stage);
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    width: WIDTH * 2,
    height: HEIGHT * 2,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  };
  return `${tag('svg', root, tag('metadata', {}, CREDIT) + stage.definitions() + play)}\n`;
}
