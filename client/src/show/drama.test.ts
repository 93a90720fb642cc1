import { expect, test } from 'vitest';
import { frontRunner, gains, leaders, tension } from './drama';

test('only the seats whose score has changed gain or lose', () => {
  expect(gains([3, 0, -2], [3, 5, -5])).toEqual([
    { seat: 1, change: 5 },
    { seat: 2, change: -3 },
  ]);
  expect(gains([], [3, 5])).toEqual([]);
});

test('the best share the lead, unless all are level', () => {
  expect(
    [
      [0, 0, 0],
      [2, 5, 5],
      [-4, -3, -6],
    ].map(leaders),
  ).toEqual([[], [1, 2], [1]]);
});

test('the lead changes hands only when somebody else is ahead alone', () => {
  const sides = [[0], [1], [2]];
  let ahead: readonly number[] = [];
  const story = [
    [3, 3, 0],
    [5, 3, 0],
    [5, 5, 0],
    [5, 5, 6],
  ].map((scores) => (ahead = frontRunner(scores, sides, ahead)));
  expect(story).toEqual([[], [0], [0], [2]]);
});

test('a pair takes the lead together', () => {
  expect(frontRunner([0, 0, 1, 1, 0], [[0, 1], [2, 3], [4]], [4])).toEqual([2, 3]);
});

test.each([
  [20_000, 30_000, 0],
  [5000, 90_000, 0.5],
  [5000, 9000, 0],
  [1500, 9000, 0.5],
  [0, 30_000, 0],
])('with %i ms left of %i, the tension is %d', (left, sand, expected) => {
  expect(tension(left, sand)).toBe(expected);
});
