/** Who is where in a room, read from a view. */
import type { Guest, Member, Player, RoomView } from 'tablee-client';

export type Person = Member | Guest;

/** The bench, without the television and those who have not been let in. */
export const benched = (view: RoomView): Guest[] =>
  view.bench.filter(({ screen, approved, claims }) => !screen && approved && !claims);

export const everybody = (view: RoomView): Person[] => [
  ...view.players.flatMap(({ members }) => members),
  ...benched(view),
];

export const personWithId = (view: RoomView, id: string | null | undefined): Person | undefined =>
  everybody(view).find((person) => person.id === id);

/** This viewer, if they are on the bench or wait to be let in. */
export const meOnBench = (view: RoomView): Guest | undefined => view.bench.find(({ id }) => id === view.me);

export const inPlay = (view: RoomView): boolean => ['playing', 'paused'].includes(view.room.status);

export const isTeam = (player: Player | undefined): boolean => (player?.members.length ?? 0) > 1;

/** A seat that a bot only covers is still its people's, and so is its hand. */
export const isBotsOwn = ({ bot, covered }: Player): boolean => bot && !covered;

/** The seat with the fewest people, among those that have somebody online to welcome one more. */
export function smallestTeam(view: RoomView): number | undefined {
  const size = (seat: number) => view.players[seat].members.length;
  return [...view.players.keys()]
    .filter((seat) => size(seat) && view.players[seat].online)
    .sort((a, b) => size(a) - size(b))[0];
}

/** How many people are seated, or online and hoping to be. */
export const wantingSeats = (view: RoomView): number =>
  everybody(view).filter((person) => !('seatless' in person) || (person.online && !person.seatless)).length;

/** Whether somebody could have a seat to themselves. A bot gives its own up. */
export const hasFreeSeat = (view: RoomView, seats: number): boolean =>
  view.players.length < seats || view.players.some(isBotsOwn);
