/** Which pawn each seat has, given the avatars that its people have chosen. */
import { pawnsOfSeats, type SeatedPeople } from './pawns';

type Seats = () => SeatedPeople;

const open: Seats[] = [];
let topmost = $state.raw<Seats>();
const dealt = $derived(pawnsOfSeats(topmost?.() ?? []));

export const pawnAt = (seat: number) => dealt[seat % dealt.length];

/** The pawns follow these seats for as long as the calling component lives, or until a later one calls. */
export function showAvatarsOf(seats: Seats): void {
  $effect.pre(() => {
    open.push(seats);
    topmost = seats;
    return () => {
      open.splice(open.indexOf(seats), 1);
      topmost = open.at(-1);
    };
  });
}
