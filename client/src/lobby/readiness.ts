import type { GameInfo, RoomView } from 'tablee-client';
import { texts } from '../i18n/language.svelte';
import { meOnBench, personWithId, wantingSeats } from '../people/roster';

const t = texts('readiness');

/** Whether teams would seat people who are now left out. */
export const needsTeams = (view: RoomView, game: GameInfo): boolean =>
  !view.room.options.teams && wantingSeats(view) > game.max_players;

/** Whether the cards can be dealt, and what this viewer should know or do about it. */
export function readiness(view: RoomView, game: GameInfo): { ready: boolean; text: string } {
  const { host_id, ended } = view.room;
  if (host_id === null) return { ready: false, text: t.nobody };
  const hosting = view.me === host_id || Boolean(meOnBench(view)?.screen);
  const host = personWithId(view, host_id);
  const missing = game.min_players - view.players.length;
  const extra = view.players.length - game.max_players;
  const says = (ready: boolean, news: string, advice: string) => ({
    ready,
    text: (hosting ? [news, advice] : [ended && t.ended, news]).filter(Boolean).join(' '),
  });
  if (missing > 0) return says(false, t.more(missing), t.moreHost);
  if (extra > 0) return says(false, t.fewer(extra), t.fewerHost);
  if (!hosting) return says(true, host ? t.waiting(host.name) : '', '');
  return says(
    true,
    '',
    needsTeams(view, game) ? t.outnumbered(wantingSeats(view), game.max_players) : t.ready,
  );
}
