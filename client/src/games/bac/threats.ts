import board from '../../../../engines/bac/board.json';
import { INKWELLS, square, winningSquare } from './geometry';

const LINES = board.straights.flatMap((straight) =>
  [...straight.slice(INKWELLS - 1)].map((_, start) => [...straight.slice(start, start + INKWELLS)]),
);

/** Whether this seat has two inkwells on a winning line, and no rival stands on its third letter. */
export function threatens(inkwells: readonly (readonly string[])[], seat: number, reach: number): boolean {
  const rivals = inkwells.filter((_, other) => other !== seat).flat();
  return LINES.some(
    (line) =>
      line.every((letter) => square(letter) <= winningSquare(reach) && !rivals.includes(letter)) &&
      line.filter((letter) => inkwells[seat].includes(letter)).length >= INKWELLS - 1,
  );
}
