/** Each seat has a colour and an animal, so that colour is never the only sign. White shows on them all. */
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

const PAWNS: [colour: string, figure: string][] = [
  ['#c2410c', fox],
  ['#2563b8', whale],
  ['#8e3aa8', cat],
  ['#8a6a00', duck],
  ['#c02662', rabbit],
  ['#0e7480', owl],
  ['#4d7c0f', frog],
  ['#57606f', elephant],
  ['#b91c1c', rooster],
  ['#4f46c8', butterfly],
  ['#8a4b25', squirrel],
  ['#0b7a55', turtle],
  ['#1f3a63', penguin],
  ['#9d4a6c', snail],
  ['#a8502f', crab],
  ['#5f6b1c', gecko],
];

export const seatColour = (seat: number): string => PAWNS[seat % PAWNS.length][0];
export const seatFigure = (seat: number): string => PAWNS[seat % PAWNS.length][1];
