/** Refuses a scene that would draw wrongly, or that the game could not deal. */

/** @typedef {[string, (value: unknown) => boolean]} Kind What a field must be, in words and as a test. */

const LANGUAGES = ['en', 'fr'];
const CONTENTS = ['figure', 'scenery', 'shape', 'line', 'group', 'motif'];

/** @type {(value: unknown) => value is Record<string, unknown>} */
const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** @type {(value: unknown) => boolean} */
const isText = (value) => typeof value === 'string' && value.trim() !== '';

/** @type {(value: unknown) => boolean} */
const isTexts = (value) => Array.isArray(value) && value.length > 0 && value.every(isText);

/** @type {(length: number) => Kind} */
const numbers = (length) => [
  `a list of ${length} numbers`,
  (value) => Array.isArray(value) && value.length === length && value.every(Number.isFinite),
];

/** @type {(low: number, high: number) => Kind} */
const between = (low, high) => [
  `a number from ${low} to ${high}`,
  (value) => typeof value === 'number' && value >= low && value <= high,
];

/** @type {(what: string, test: Kind[1]) => Kind} */
const translated = (what, test) => [
  `${what} under ${LANGUAGES.map((language) => `"${language}"`).join(' and ')}`,
  (value) => isObject(value) && LANGUAGES.every((language) => test(value[language])),
];

/** @type {Kind} */
const NAME = ['a name', isText];
/** @type {Kind} */
const NUMBER = ['a number', Number.isFinite];
/** @type {Kind} */
const FLAG = ['true or false', (value) => typeof value === 'boolean'];
/** @type {Kind} */
const LAYERS = ['a list of layers', (value) => Array.isArray(value) && value.length > 0];
/** @type {Kind} */
const RANKS = [
  'a list of 2 numbers from 1 to 50',
  (value) => Array.isArray(value) && value.length === 2 && value.every(between(1, 50)[1]),
];
/**
 * Path data is copied into the SVG as it is, so it must hold no markup.
 * @type {Kind}
 */
const PATH = [
  'SVG path data',
  (value) => typeof value === 'string' && /^m[mlhvcsqtaz\d\s.,-]+$/i.test(value),
];

/** @type {Record<string, Kind>} */
const SCENE = {
  alt: translated('a sentence', isText),
  shows: translated('a list of words', isTexts),
  evokes: translated('a list of words and phrases', isTexts),
  clues: translated('a list of clues', isTexts),
  paper: NAME,
  palette: NAME,
  light: numbers(3),
  layers: LAYERS,
};

/** @type {Record<keyof import('./scene.mjs').Layer, Kind>} */
const LAYER = {
  figure: NAME,
  scenery: NAME,
  shape: PATH,
  line: PATH,
  group: LAYERS,
  motif: LAYERS,
  at: numbers(2),
  to: numbers(2),
  via: numbers(2),
  box: numbers(4),
  crop: numbers(4),
  y: NUMBER,
  size: between(0.1, 1000),
  endSize: between(0.1, 1000),
  count: between(1, 500),
  turn: NUMBER,
  sway: NUMBER,
  flip: FLAG,
  hung: FLAG,
  holds: numbers(2),
  paint: NAME,
  lit: NAME,
  glow: NAME,
  opacity: between(0.01, 1),
  dash: between(0.1, 100),
  mirror: NUMBER,
  inside: LAYERS,
  edge: NAME,
  shadow: FLAG,
  coast: NAME,
  ranks: RANKS,
  ring: between(0.1, 1000),
  clear: numbers(3),
};

/** @type {(value: unknown, kinds: Record<string, Kind>, where: string) => Record<string, unknown>} */
function fields(value, kinds, where) {
  if (!isObject(value)) throw new Error(`${where} must be an object`);
  for (const [name, given] of Object.entries(value)) {
    if (!Object.hasOwn(kinds, name)) throw new Error(`${where} has an unknown field "${name}"`);
    const [wanted, test] = kinds[name];
    if (!test(given)) throw new Error(`"${name}" of ${where} must be ${wanted}`);
  }
  return value;
}

/** @type {(layers: unknown, parent: string) => void} */
function checkLayers(layers, parent) {
  if (!Array.isArray(layers)) return;
  layers.forEach((given, i) => {
    const number = `${parent}${i + 1}`;
    const layer = fields(given, LAYER, `layer ${number}`);
    if (CONTENTS.filter((content) => content in layer).length !== 1)
      throw new Error(`layer ${number} needs exactly one of ${CONTENTS.join(', ')}`);
    if (layer.inside && !layer.figure && !layer.shape)
      throw new Error(`layer ${number} has "inside", which only a figure or a shape can have`);
    checkLayers(layer.group ?? layer.motif ?? layer.inside, `${number}.`);
  });
}

/**
 * Names of figures, scenery and colours are checked where they are looked up.
 * @param {unknown} given
 */
export function validScene(given) {
  const scene = fields(given, SCENE, 'the scene');
  const needless = 'paper' in scene ? ['palette', 'light'] : ['paper'];
  const extra = needless.find((name) => name in scene);
  if (extra) throw new Error(`a scene on "paper" takes no "${extra}"`);
  const missing = Object.keys(SCENE).find((name) => !(name in scene) && !needless.includes(name));
  if (missing) throw new Error(`the scene has no "${missing}"`);
  checkLayers(scene.layers, '');
  return /** @type {import('./scene.mjs').Scene} */ (given);
}
