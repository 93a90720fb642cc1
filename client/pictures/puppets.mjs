/** Jointed people, named `costume:pose`. They face right in a box of 100, feet at (50, 100). */
import { clockwise, contours, mix } from './outline.mjs';
import { circle, d, polygon } from './svg.mjs';

/** @typedef {import('./scene.mjs').Point} Point */

/**
 * Angles in degrees from straight down, positive forwards: the lean of the back, then upper and lower
 * halves of the front arm, the back arm, the front leg and the back leg.
 * @type {Record<string, number[]>}
 */
const POSES = {
  stand: [0, 8, 22, -12, -4, 5, 2, -6, -6],
  walk: [4, 25, 60, -28, -12, 24, 8, -14, -32],
  run: [16, 55, 120, -65, -15, 62, 10, -28, -80],
  reach: [-3, 125, 150, -22, -10, 6, 2, -14, -20],
  point: [0, 95, 108, -16, -6, 10, 3, -9, -9],
  offer: [3, 45, 92, 28, 80, 8, 2, -10, -12],
  cheer: [-2, 118, 150, -120, -150, 13, 8, -13, -10],
  pull: [-20, 78, 100, 62, 92, 38, 30, 12, -22],
  push: [30, 95, 112, 80, 105, 38, -8, -26, -42],
  dance: [8, 120, 160, -95, -70, 0, 0, -72, -100],
  balance: [0, 88, 100, -92, -78, 16, 0, -10, -26],
  float: [6, 140, 168, -45, -25, 8, -22, -16, -55],
  climb: [8, 120, 165, 60, 130, 75, -5, 5, -8],
  sit: [-4, 18, 62, -22, -12, 88, 8, 82, -12],
  fish: [4, 52, 100, 35, 85, 88, 14, 82, -8],
};

/**
 * Hats are drawn around the middle of the head. `hem` is how far down the legs the coat falls.
 * @type {Record<string, {head: number, hem: number, flare: number, hat: string}>}
 */
const COSTUMES = {
  girl: { head: 9, hem: 19, flare: 9, hat: 'M-4-9C-14-17-22-8-21 0q0 4-4 7C-13 8-14-3-8-3L9-3Q7-12-4-9z' },
  boy: { head: 9, hem: 5, flare: 2, hat: 'M-10-1C-13-14 5-15 9-6l8 2-1 2z' },
  man: { head: 7, hem: 23, flare: 4, hat: 'M-12-3l5-2-2-14 15-1v14l6 0v2z' },
  woman: { head: 7, hem: 39, flare: 11, hat: 'M-5-5a5 5 0 1 0-2 3l-1 5 15-6Q3-11-5-5z' },
  king: { head: 8, hem: 38, flare: 10, hat: 'M-7-4l-3-14 6 6 4-9 4 9 6-6-3 14zM-1 6 8 3 7 17z' },
};

/** @type {(from: Point, degrees: number, length: number) => Point} */
const swing = ([x, y], degrees, length) => [
  x + Math.sin((degrees * Math.PI) / 180) * length,
  y + Math.cos((degrees * Math.PI) / 180) * length,
];

/** @type {(a: Point, b: Point, wide: number, narrow: number) => string} */
function limb(a, b, wide, narrow) {
  const across = (Math.atan2(b[0] - a[0], b[1] - a[1]) * 180) / Math.PI + 90;
  const sides = [swing(a, across, wide), swing(b, across, narrow)];
  return polygon([...sides, mix(sides[1], b, 2), mix(sides[0], a, 2)]) + circle(...b, narrow);
}

/**
 * @param {string} name
 * @returns {{contours: Point[][], foot: number, hand: Point, scarf: string} | undefined}
 */
export function puppet(name) {
  const [costume, pose] = [COSTUMES[name.split(':')[0]], POSES[name.split(':')[1]]];
  if (!costume || !pose) return undefined;
  const [lean, ...joints] = pose;
  /** @type {Point} */
  const hip = [50, 56];
  const [shoulder, neck, head] = [24, 29, 30 + costume.head].map((up) => swing(hip, 180 - lean, up));
  let body = limb(hip, shoulder, 6, 5.5) + limb(shoulder, head, 2.2, 2.2) + circle(...head, costume.head);
  body += d`M${head[0] + costume.head - 1} ${head[1] - 2}l3.5 4-4 1.5z`;

  const hands = [0, 2].map((i) => {
    const elbow = swing(shoulder, joints[i], 16);
    const hand = swing(elbow, joints[i + 1], 16);
    body += limb(shoulder, elbow, 3, 2.2) + limb(elbow, hand, 2.2, 1.4) + circle(...hand, 2.3);
    return hand;
  });
  const soles = [4, 6].map((i) => {
    const knee = swing(hip, joints[i], 21);
    const ankle = swing(knee, joints[i + 1], 21);
    const toe = swing(ankle, joints[i + 1] + 82, 7);
    body += limb(hip, knee, 4.8, 3) + limb(knee, ankle, 3, 1.8) + limb(ankle, toe, 2.4, 1.2);
    return ankle[1] + 1.5;
  });

  const seated = joints[6] > 45;
  const hem = seated ? Math.min(costume.hem, 20) : costume.hem;
  const front = swing(swing(hip, joints[4] * 0.8, hem), 90, costume.flare + 2);
  const back = swing(swing(hip, joints[6] * 0.8, hem), -90, costume.flare + 5);
  const waist = mix(hip, shoulder, 0.45);
  const sag = swing(mix(front, back, 0.5), 0, 5);
  body += d`M${waist[0] - 5} ${waist[1]}h10L${front[0]} ${front[1]}Q${sag[0]} ${sag[1]} ${back[0]} ${back[1]}z`;

  const hat = contours(costume.hat).map((contour) =>
    contour.map(([x, y]) => /** @type {Point} */ ([x + head[0], y + head[1]])),
  );
  return {
    contours: [...contours(body), ...hat].map(clockwise),
    foot: seated ? hip[1] + 4 : Math.max(...soles),
    hand: hands[0],
    scarf: d`M${neck[0] + 5} ${neck[1] - 1.5}v4.5h-9c-9 6-14-1-25 5l2-5-4-3c12-4 16 3 27-2z`,
  };
}
