import { BUILT } from './built.mjs';
import { LAND } from './land.mjs';
import { ABSTRACT } from './manners/abstract.mjs';
import { CLOSE_UP } from './manners/close-up.mjs';
import { INTERIOR } from './manners/interior.mjs';
import { MAP } from './manners/map.mjs';
import { PATTERN } from './manners/pattern.mjs';
import { SKY } from './sky.mjs';

/** @typedef {(stage: import('./stage.mjs').Stage, layer: import('./scene.mjs').Layer) => string} Painter */

const SCENERY = new Map(
  Object.entries({ ...SKY, ...LAND, ...BUILT, ...INTERIOR, ...CLOSE_UP, ...MAP, ...PATTERN, ...ABSTRACT }),
);

/** @type {Painter} */
export function paintScenery(stage, layer) {
  const painter = SCENERY.get(layer.scenery ?? '');
  if (!painter)
    throw new Error(`unknown scenery "${layer.scenery}"; choose from ${[...SCENERY.keys()].join(', ')}`);
  return painter(stage, layer);
}
