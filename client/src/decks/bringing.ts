/** Makes rows from what people bring: loose photos, and files that the server has read. */
import type { DeckDraft } from 'tablee-client';
import { PICTURE } from './columns';
import type { Draft } from './draft.svelte';
import { captionOf, shrunk, takenOn } from './photos';
import { dateCell, newId, type Row } from './rows';

/** Gives the row with this photo. Its name and its date only fill cells that are empty. */
export async function withPhoto(draft: Draft, row: Row, file: File): Promise<Row> {
  const { title, date } = draft.columns;
  const taken = date && !row.cells[date] ? await takenOn(file) : undefined;
  const photo = await draft.keepPhoto(file.name, await shrunk(file));
  const cells = { ...row.cells, [title]: row.cells[title] || captionOf(file.name) };
  if (date && taken) cells[date] = dateCell(draft.lang, ...taken);
  return { ...row, cells, photo };
}

/** If the rows name pictures, `file` is the zip that holds them. */
export async function rowsOfFile(
  draft: Draft,
  read: Required<DeckDraft>,
  file: Blob,
  onprogress: (share: number) => void,
): Promise<Row[]> {
  const pictures = read.rows.some(({ cells }) => cells[PICTURE]) ? await picturesIn(file) : undefined;
  const rows: Row[] = [];
  for (const { cells: all } of read.rows) {
    const { [PICTURE]: path, ...cells } = all;
    const found = path && (await pictures?.(path));
    const photo = found ? await draft.keepPhoto(path.replace(/.*\//, ''), await shrunk(found)) : undefined;
    rows.push({ id: newId(), cells, photo, brought: cells[draft.columns.title] ?? '' });
    if (pictures) onprogress(rows.length / read.rows.length);
  }
  return rows;
}

async function picturesIn(file: Blob) {
  if ((await file.slice(0, 2).text()) !== 'PK') return undefined;
  const { unzipRaw } = await import('unzipit');
  const { entries } = await unzipRaw(file);
  const plain = (path: string) => path.normalize('NFC').replaceAll('\\', '/');
  // Old zips write accents in a code page, which the server decodes and this library does not.
  const ascii = (path: string) => plain(path).replace(/[^ -~]/g, '');
  return (path: string) => {
    const alike = entries.filter(({ name }) => ascii(name) === ascii(path));
    return (alike.length === 1 ? alike[0] : alike.find(({ name }) => plain(name) === path))?.blob();
  };
}
