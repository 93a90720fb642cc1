import { expect, test } from 'vitest';
import { codeIn, routeOf, seatPath } from './address';

test.each(['kmtrb', ' KM TRB ', 'km-trb', 'ＫＭＴＲＢ', 'https://example.org/r/jeux/r/kmtrb/table?x=1'])(
  '%j is the code KMTRB',
  (typed) => expect(codeIn(typed)).toBe('KMTRB'),
);

test('a private link gives its token back, whatever its characters', () => {
  const link = new URL(seatPath('KMTRB', 'a+b/c=&#'), 'http://example.org/');
  expect([link.pathname, link.search]).toEqual(['/r/KMTRB', '']);
  expect(routeOf('r/KMTRB', link.hash)).toEqual({
    code: 'KMTRB',
    shared: false,
    crowd: false,
    token: 'a+b/c=&#',
  });
});

test('a path is the home page, a room or its shared screen', () => {
  expect(routeOf('', '')).toBeNull();
  expect(routeOf('r/%20', '')).toBeNull();
  expect(routeOf('r/km%20trb/table/', '')).toEqual({
    code: 'KMTRB',
    shared: true,
    crowd: false,
    token: null,
  });
  expect(routeOf('r/KMTRB', '', '?utm=1&crowd')?.crowd).toBe(true);
});
