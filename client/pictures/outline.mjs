/** Path data as polygons, to find where a figure's feet are and to fill its cut-outs. */

/** @typedef {import('./scene.mjs').Point} Point */

/** @type {Record<string, number>} */
const ARITY = { m: 2, l: 2, h: 1, v: 1, c: 6, s: 4, q: 4, t: 2, a: 7 };
const STEPS = [1, 2, 3, 4, 5, 6, 7, 8].map((step) => step / 8);

/** @type {(a: Point, b: Point, t: number) => Point} */
export const mix = (a, b, t) => [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t];

/** @type {(controls: Point[], t: number) => Point} */
export const bezier = (controls, t) =>
  controls.length === 1
    ? controls[0]
    : bezier(
        controls.slice(1).map((next, i) => mix(controls[i], next, t)),
        t,
      );

/**
 * Ellipses are taken as upright: the tilted ones in the figures are too slight to matter.
 * @type {(from: Point, to: Point, numbers: number[]) => Point[]}
 */
function arc(from, to, [rx, ry, , large, sweep]) {
  const [dx, dy] = [(to[0] - from[0]) / rx, (to[1] - from[1]) / ry];
  const chord = Math.hypot(dx, dy);
  if (!chord || !Number.isFinite(chord)) return [to];
  const radius = Math.max(1, chord / 2);
  const offset = (Math.sqrt(radius ** 2 - chord ** 2 / 4) / chord) * (large === sweep ? -1 : 1);
  const [cx, cy] = [dx / 2 - dy * offset, dy / 2 + dx * offset];
  const short = 2 * Math.asin(Math.min(1, chord / 2 / radius));
  const span = (large ? 2 * Math.PI - short : short) * (sweep ? 1 : -1);
  return Array.from({ length: 24 }, (_, i) => {
    const angle = Math.atan2(-cy, -cx) + (span * (i + 1)) / 24;
    return [from[0] + (cx + radius * Math.cos(angle)) * rx, from[1] + (cy + radius * Math.sin(angle)) * ry];
  });
}

/** @type {(path: string) => Point[][]} */
export function contours(path) {
  /** @type {Point[][]} */
  const all = [];
  /** @type {Point} */
  let pen = [0, 0];
  let handle = pen;
  for (const [, letter, text] of path.matchAll(/([a-z])([^a-z]*)/gi)) {
    const command = letter.toLowerCase();
    if (command === 'z') {
      pen = handle = all[all.length - 1][0];
      continue;
    }
    const numbers = (text.match(/-?(\d*\.\d+|\d+)/g) ?? []).map(Number);
    for (let i = 0; i < numbers.length; i += ARITY[command]) {
      const given = numbers.slice(i, i + ARITY[command]);
      const origin = letter === command ? pen : [0, 0];
      /** @type {Point[]} */
      const points = [];
      if (command === 'h') points.push([origin[0] + given[0], pen[1]]);
      else if (command === 'v') points.push([pen[0], origin[1] + given[0]]);
      else
        for (let k = command === 'a' ? 5 : 0; k < given.length; k += 2)
          points.push([origin[0] + given[k], origin[1] + given[k + 1]]);
      if ('st'.includes(command)) points.unshift(mix(handle, pen, 2));
      const [start, end] = [pen, points[points.length - 1]];
      if (command === 'm' && i === 0) all.push([]);
      const contour = all[all.length - 1];
      if (command === 'a') contour.push(...arc(start, end, given));
      else if (points.length > 1) contour.push(...STEPS.map((t) => bezier([start, ...points], t)));
      else contour.push(end);
      [pen, handle] = [end, points[points.length - 2] ?? end];
    }
  }
  return all;
}

/**
 * Contours that all turn the same way fill as their union, holes included.
 * @type {(contour: Point[]) => Point[]}
 */
export function clockwise(contour) {
  const area = contour.reduce((sum, [x, y], i) => {
    const [nextX, nextY] = contour[(i + 1) % contour.length];
    return sum + x * nextY - nextX * y;
  }, 0);
  return area < 0 ? [...contour].reverse() : contour;
}

/**
 * Drops the points that stray less than `tolerance` from a straight line (Douglas-Peucker).
 * @type {(points: Point[], tolerance: number) => Point[]}
 */
export function simplify(points, tolerance) {
  if (points.length < 3) return points;
  const [[ax, ay], [bx, by]] = [points[0], points[points.length - 1]];
  const length = Math.hypot(bx - ax, by - ay);
  const gaps = points.map(([x, y]) =>
    length < tolerance
      ? Math.hypot(x - ax, y - ay)
      : Math.abs((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / length,
  );
  const worst = gaps.indexOf(Math.max(...gaps));
  if (gaps[worst] <= tolerance) return [points[0], points[points.length - 1]];
  return [
    ...simplify(points.slice(0, worst + 1), tolerance).slice(0, -1),
    ...simplify(points.slice(worst), tolerance),
  ];
}
