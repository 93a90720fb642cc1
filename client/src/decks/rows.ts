/** The rows of the editor, and how they are made from a stored deck. */
import type { DeckRead } from 'tablee-client';
import { PICTURE, type Columns } from './columns';

/** A photo that is on this device under `id`, or on the server at `address`. */
export type Photo = { id: string; name: string } | { address: string };

export interface Row {
  id: string;
  cells: Record<string, string>;
  photo?: Photo;
  /**
   * The title that the row came with, if it was not typed here. Its answers then start covered, and it is
   * listed by this title, because a file's order often gives the answers away.
   */
  brought?: string;
}

/** `crypto.randomUUID` is missing over plain http. */
export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

export const blankRow = (): Row => ({ id: newId(), cells: {} });

export const isBlank = ({ cells, photo }: Row): boolean =>
  !photo && Object.values(cells).every((cell) => !cell.trim());

/** Writes a date in a form that the server reads in one way only. `lang` is a language of the cards. */
export function dateCell(lang: string, year: number, month?: number, day?: number): string {
  if (!month) return String(year);
  const name = new Date(2000, month - 1).toLocaleString(lang, { month: 'long' });
  return `${day ?? ''} ${name} ${Math.abs(year)}${year < 0 ? ' BC' : year < 1000 ? ' AD' : ''}`.trim();
}

/** Three decimals could be taken for thousands, so a fourth is added. */
export const numberCell = (value: number): string => String(value).replace(/\.\d{3}$/, '$&0');

export function rowOfCard(card: DeckRead['cards'][number], columns: Columns, lang: string): Row {
  const cells: Row['cells'] = {};
  for (const column of columns.all.filter((column) => column !== PICTURE)) {
    const value = card[column] ?? '';
    if (typeof value === 'string') cells[column] = value;
    else if (column !== columns.date) cells[column] = numberCell(value);
    else cells[column] = dateCell(lang, value, Number(card.month), Number(card.day) || undefined);
  }
  const photo = card[PICTURE] ? { address: String(card[PICTURE]) } : undefined;
  return { id: newId(), cells, photo, brought: cells[columns.title] };
}
