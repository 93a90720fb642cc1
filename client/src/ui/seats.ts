/** A seat's colour and animal. */
import { pawnAt } from './avatars.svelte';

export const seatColour = (seat: number): string => pawnAt(seat).colour;
export const seatFigure = (seat: number): string => pawnAt(seat).figure;
