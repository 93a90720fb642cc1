import { expect, test } from 'vitest';
import { savedRoom, saveRoom } from './saved-rooms';
import { recall, remember } from './storage';

test('a change keeps the rest of the room, and is stamped with its format', () => {
  saveRoom('KMTRB', { companions: ['a', 'b'] });
  saveRoom('KMTRB', { screen: 'c' });
  expect(savedRoom('KMTRB')).toEqual({ companions: ['a', 'b'], screen: 'c' });
  expect(JSON.parse(recall('rooms') ?? '').format).toBe(1);
});

test('the room that has gone unchanged longest makes way', () => {
  for (let n = 0; n <= 30; n++) saveRoom(`R${n}`, { screen: 'c' });
  expect([savedRoom('R0'), savedRoom('R1')]).toEqual([{}, { screen: 'c' }]);
});

test.each(['{', 'null', '{"format":1,"rooms":[3]}', '{"format":2,"rooms":[["KMTRB",{"screen":"c"}]]}'])(
  '%s reads as empty',
  (stored) => {
    remember('rooms', stored);
    expect(savedRoom('KMTRB')).toEqual({});
  },
);
