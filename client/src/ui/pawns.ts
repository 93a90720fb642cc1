/** Each pawn has a colour and an animal, so that colour is never the only sign. White shows on them all. */
import butterfly from 'figure:butterfly';
import cat from 'figure:cat';
import crab from 'figure:crab';
import duck from 'figure:duck';
import elephant from 'figure:elephant';
import fox from 'figure:fox-head';
import frog from 'figure:frog';
import gecko from 'figure:gecko';
import owl from 'figure:owl';
import penguin from 'figure:penguin';
import rabbit from 'figure:rabbit';
import rooster from 'figure:rooster';
import snail from 'figure:snail';
import whale from 'figure:sperm-whale';
import squirrel from 'figure:squirrel';
import turtle from 'figure:turtle';

export interface PawnLook {
  /** The `avatar` that chooses it. */
  name: string;
  colour: string;
  figure: string;
}

export const PAWNS: PawnLook[] = [
  { name: 'fox', colour: '#c2410c', figure: fox },
  { name: 'whale', colour: '#2563b8', figure: whale },
  { name: 'cat', colour: '#8e3aa8', figure: cat },
  { name: 'duck', colour: '#8a6a00', figure: duck },
  { name: 'rabbit', colour: '#c02662', figure: rabbit },
  { name: 'owl', colour: '#0e7480', figure: owl },
  { name: 'frog', colour: '#4d7c0f', figure: frog },
  { name: 'elephant', colour: '#57606f', figure: elephant },
  { name: 'rooster', colour: '#b91c1c', figure: rooster },
  { name: 'butterfly', colour: '#4f46c8', figure: butterfly },
  { name: 'squirrel', colour: '#8a4b25', figure: squirrel },
  { name: 'turtle', colour: '#0b7a55', figure: turtle },
  { name: 'penguin', colour: '#1f3a63', figure: penguin },
  { name: 'snail', colour: '#9d4a6c', figure: snail },
  { name: 'crab', colour: '#a8502f', figure: crab },
  { name: 'gecko', colour: '#5f6b1c', figure: gecko },
];

/**
 * Puts the pawns in the order of the seats, so that no two are alike. An avatar goes to the first seat that
 * wants it. Every other seat has its usual pawn if that is free, and otherwise one of the last in the box.
 */
export function dealPawns(wanted: readonly (string | null | undefined)[]): PawnLook[] {
  const free = new Set(PAWNS);
  const take = (pawn?: PawnLook) => (pawn && free.delete(pawn) ? pawn : undefined);
  return PAWNS.map((_, seat) => take(PAWNS.find(({ name }) => name === wanted[seat])))
    .map((pawn, seat) => pawn ?? (seat < wanted.length ? take(PAWNS[seat]) : undefined))
    .map((pawn, seat) => pawn ?? take([...free].at(seat < wanted.length ? -1 : 0))!);
}

export type SeatedPeople = readonly { members: readonly { avatar: string | null }[] }[];

/** A team has the avatar of its first member who has chosen one. */
export const pawnsOfSeats = (seats: SeatedPeople): PawnLook[] =>
  dealPawns(seats.map(({ members }) => members.find(({ avatar }) => avatar)?.avatar));
