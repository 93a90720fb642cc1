/** One scene as one SVG document. */
import { placeMotif } from './manners/crowd.mjs';
import { coast } from './manners/map.mjs';
import { placeFigures } from './placing.mjs';
import { HEIGHT, WIDTH } from './scene.mjs';
import { paintScenery } from './scenery.mjs';
import { Stage } from './stage.mjs';
import { d, fill, repeat, stroke, tag } from './svg.mjs';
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

/** @type {(stage: Stage, layer: Layer, inside: string) => string} */
function drawShape(stage, { shape = '', paint = 'ink', size = 1.2, edge, shadow, ...layer }, inside) {
  const [path, shallows] = layer.coast ? coast(stage, shape, layer.coast) : [shape, ''];
  const within = inside && stage.clip(tag('path', { d: path }), inside);
  const cast = { d: path, fill: stage.colour('black'), opacity: 0.22, transform: 'translate(2 3)' };
  return (
    shallows +
    (shadow ? tag('path', cast) : '') +
    fill(path, stage.paint(paint)) +
    within +
    (edge ? stroke(path, stage.colour(edge), size) : '')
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
  if (layer.shape) return drawShape(stage, layer, inside);
  if (layer.motif) return placeMotif(stage, layer, drawLayers(stage, layer.motif));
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

/**
 * Specks of light and dark, so that a flat colour looks printed on paper.
 * @param {Stage} stage
 */
function grain(stage) {
  stage.seed('grain');
  const specks = ['white', 'cocoa'].map((colour) => {
    const dots = repeat(60, () => d`M${stage.between(0, 37)} ${stage.between(0, 37)}h.1`);
    return stroke(dots, stage.colour(colour), 0.6, { opacity: 0.17 });
  });
  const tile = { width: 37, height: 37, patternUnits: 'userSpaceOnUse' };
  return fill(SCREEN, `url(${stage.define('pattern', tile, specks.join(''))})`);
}

/** @param {unknown} given The content of a scene's file. */
export function drawPicture(given) {
  const scene = validScene(given);
  const stage = new Stage(scene);
  const backdrop =
    fill(SCREEN, stage.paint(scene.paper ?? 'top>mid>low')) +
    (scene.light ? stage.glow(...scene.light, 'light') : '');
  const play = backdrop + drawLayers(stage, scene.layers) + (scene.paper ? grain(stage) : vignette(stage));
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
