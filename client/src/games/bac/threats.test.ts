import { expect, test } from 'vitest';
import { threatens } from './threats';

test.each([
  ['PL', '', 2, true],
  ['PR', '', 2, true],
  ['PL', 'R', 2, false],
  ['PX', '', 2, false],
  ['AD', '', 2, false],
  ['AD', '', 4, true],
])('%s against "%s", with the lines of %i players: %s', (own, rival, reach, expected) => {
  expect(threatens([[...own], [...rival]], 0, reach)).toBe(expected);
});
