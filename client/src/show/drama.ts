/** What is worth showing in a match: who gains, who leads, and how tense the wait is. */

export interface Gain {
  seat: number;
  change: number;
}

export function gains(before: readonly number[], after: readonly number[]): Gain[] {
  return after
    .map((score, seat) => ({ seat, change: score - (before[seat] ?? score) }))
    .filter(({ change }) => change);
}

/** The seats that have the best score. Nobody leads while all are level. */
export function leaders(scores: readonly number[]): number[] {
  const best = [...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores));
  return best.length < scores.length ? best : [];
}

/**
 * The side that is ahead of all others, or else the one that last was. So a leader who is caught up and
 * pulls away again is no news. `sides` groups the seats that score together.
 */
export function frontRunner(
  scores: readonly number[],
  sides: readonly (readonly number[])[],
  before: readonly number[],
): readonly number[] {
  const best = String(leaders(scores));
  return sides.find((side) => String(side) === best) ?? before;
}

const TENSE_SECONDS = 10;

/** Rises from 0 to 1 over the last ten seconds, or over the last third of a short hourglass. */
export function tension(leftMs: number, sandMs: number): number {
  const span = Math.min(TENSE_SECONDS * 1000, sandMs / 3);
  return leftMs > 0 && leftMs < span ? 1 - leftMs / span : 0;
}
