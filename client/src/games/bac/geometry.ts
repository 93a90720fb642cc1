/** Where things are on the board, read from the file that the rules play on. */
import board from '../../../../engines/bac/board.json';

/** The drawing's units from one square to the next, and from the centre to the edge. */
export const STEP = 100;
export const EDGE = 355;
export const INKWELLS = 3;

const PLACES: Record<string, number[]> = board.places;

export const LETTERS = Object.keys(PLACES).sort();
export const SPOKES = board.straights.filter((straight) => straight.length > INKWELLS);

export function place(letter: string): { x: number; y: number } {
  const [x, y] = PLACES[letter];
  return { x: x * STEP, y: y * STEP };
}

/** 0 is the centre, 1 the red square, 2 the green one and 3 the outer one. */
export function square(letter: string): number {
  return Math.max(...PLACES[letter].map(Math.abs));
}

/** The widest square on which so many players can win. */
export function winningSquare(players: number): number {
  return players - 1;
}

/** The number of players whose winning lines count. In a short match a line counts anywhere. */
export function reach(view: { inkwells: unknown[]; room: { options: Record<string, unknown> } }): number {
  return view.room.options.length === 'short' ? 4 : view.inkwells.length;
}

export function neighbours(letter: string): string[] {
  return LETTERS.filter((other) =>
    board.straights.some((line) => line.includes(letter + other) || line.includes(other + letter)),
  );
}

/** The other letters that are at most so many links away. */
export function within(start: string, links: number): string[] {
  let reached = [start];
  for (let step = 0; step < links; step++)
    reached = [...new Set([...reached, ...reached.flatMap(neighbours)])];
  return reached.slice(1);
}
