/** The fields of a card in the editor, from a game's columns and what its box says of them. */
import type { GameInfo } from 'tablee-client';
import { boxOf } from '../games/catalogue.svelte';
import { t } from './texts';

export const PICTURE = 'image';
const CAPTION = 'alt';

export interface Columns {
  /** Every column, as the server names them. */
  all: string[];
  title: string;
  /** The other typed columns. One that holds an answer shares a line with the item before it. */
  lines: string[][];
  answers: string[];
  required: string[];
  /** The column that takes a whole date. */
  date?: string;
  pictures: 'none' | 'optional' | 'required';
}

export function columnsOf(game: GameInfo): Columns {
  const { answerColumns: answers = [], optionalColumns = [], dateColumn } = boxOf(game.id);
  const all = game.columns.length ? game.columns : [PICTURE, CAPTION];
  const [title, ...others] = all.filter((column) => column !== PICTURE);
  const lines: string[][] = [];
  for (const column of others) {
    if (answers.includes(column) && lines.length) lines[lines.length - 1].push(column);
    else lines.push([column]);
  }
  const required = all.filter((column) => column !== CAPTION && !optionalColumns.includes(column));
  const pictures = required.includes(PICTURE) ? 'required' : all.includes(PICTURE) ? 'optional' : 'none';
  return { all, title, lines, answers, required, date: dateColumn, pictures };
}

export function columnLabel(game: GameInfo, column: string): string {
  const labels: Record<string, string> = { ...t.columns, ...boxOf(game.id).texts.columns };
  return labels[column] ?? column;
}
