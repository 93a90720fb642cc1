/** The commands that move one person between the seats and the bench. */
import type { Command, RoomView } from 'tablee-client';
import { catalogue } from '../games/catalogue.svelte';
import { hasFreeSeat, smallestTeam } from './roster';

export const seatsOf = (view: RoomView): number => catalogue.find(view.room.game)?.max_players ?? 0;

/** Takes a free seat, or else a place in the smallest team. With neither, the server says why not. */
export function sitDown(view: RoomView): Command {
  const shares = view.room.options.teams && !hasFreeSeat(view, seatsOf(view));
  return { type: 'team', seat: shares ? (smallestTeam(view) ?? 0) : null };
}
