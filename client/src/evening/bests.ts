/** One's best results alone against bots, for each game and length of match. */
import { store, storedList } from './stored';

export interface Result {
  /** The match's commitment, so that a reload does not count it twice. */
  match: string;
  place: number;
  won: boolean;
  rank: number;
  /** The score in words, and the language that they are in. */
  label?: string;
  language: string;
}

export interface Best {
  game: string;
  short: boolean;
  played: number;
  wins: number;
  best: Result;
  last: string;
}

export const yourBests = (): Best[] =>
  storedList<Best>('bests', ({ game, best }) => typeof game === 'string' && typeof best?.place === 'number');

export function noteResult(game: string, short: boolean, result: Result): Best {
  const all = yourBests();
  const before = all.find((one) => one.game === game && one.short === short);
  if (before?.last === result.match) return before;
  const better = !before || (before.best.place - result.place || result.rank - before.best.rank) > 0;
  const now = {
    game,
    short,
    played: (before?.played ?? 0) + 1,
    wins: (before?.wins ?? 0) + Number(result.won),
    best: better ? result : before.best,
    last: result.match,
  };
  store('bests', [now, ...all.filter((one) => one !== before)]);
  return now;
}
