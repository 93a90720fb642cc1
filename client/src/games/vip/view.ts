/** Reading a view of VIP Lounge. */
import type { Card, VipPrivate, VipPublic } from 'tablee-client';
import type { GameView } from '../contract';

export type View = GameView<VipPublic, VipPrivate>;
export type Team = VipPrivate['team'];

/** A place on the table: the starter's (no `seat`), or a player's, with what they did if they have acted. */
export interface Place {
  seat: number | null;
  act: VipPublic['acts'][number];
  card?: Card;
}

/** The starter, then every seat in the order of play. */
export function places(view: Pick<View, 'acts' | 'first' | 'table'>): Place[] {
  const [starter, ...played] = view.table;
  const seats = view.acts.map((_, after) => {
    const seat = (view.first + after) % view.acts.length;
    const act = view.acts[seat];
    return { seat, act, card: act === 'play' ? played.shift() : undefined };
  });
  return [{ seat: null, act: 'play', card: starter }, ...seats];
}

export function voters(view: View): number[] {
  return [...view.counts.keys()].filter((seat) => seat !== view.claimant && seat !== view.accuser);
}

/** The outcome of the round on the table, once it is settled. */
export function settled(view: View): View['last'] {
  return view.last?.round === view.round ? view.last : null;
}

export const cardLanguage = (view: View): string => String(view.room.options.lang);
