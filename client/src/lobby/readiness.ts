import type { GameInfo, RoomView } from 'tablee-client';
import { nameOf } from '../games/reading';
import { texts } from '../i18n/language.svelte';

const t = texts('readiness');

/** Whether the cards can be dealt, and what this viewer should know or do about it. */
export function readiness(view: RoomView, game: GameInfo): { ready: boolean; text: string } {
  const { host } = view.room;
  const missing = game.min_players - view.players.length;
  const extra = view.players.length - game.max_players;
  const advised = (text: string, advice: string) => (view.you === host ? `${text} ${advice}` : text);
  if (host === null) return { ready: false, text: t.nobody };
  if (missing > 0) return { ready: false, text: advised(t.more(missing), t.moreHost) };
  if (extra > 0) return { ready: false, text: advised(t.fewer(extra), t.fewerHost) };
  return { ready: true, text: view.you === host ? t.ready : t.waiting(nameOf(view, host)) };
}
