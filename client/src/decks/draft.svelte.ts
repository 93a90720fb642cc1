import { downloadZip } from 'client-zip';
import type { DeckRead, GameInfo } from 'tablee-client';
import { cardLanguage } from '../lobby/schema';
import { isLeftOut, type Said } from './causes';
import { columnsOf, PICTURE, type Columns } from './columns';
import { recent, type KnownDeck } from './recent.svelte';
import {
  createDeck,
  declined,
  getCards,
  getPicture,
  problemOf,
  readRows,
  replaceDeck,
  type Sending,
} from './requests';
import { blankRow, isBlank, newId, rowOfCard, type Photo, type Row } from './rows';
import { deleteDraft, readDraft, writeDraft, writePhoto, type StoredDraft } from './stored-drafts';
import { t } from './texts';

/** What the server says of a row. With a `problem` it gives no card, and `column` is the cell to mend. */
export interface Finding {
  problem?: Said & { column?: string | null };
  warnings: Said[];
}

export const byTitle = new Intl.Collator(undefined, { numeric: true }).compare;

/** A deck while it is being edited. Every change is kept in the browser until it is saved to the server. */
export class Draft {
  readonly game: GameInfo;
  readonly columns: Columns;
  /** The deck that saving replaces. */
  deck = $state.raw<KnownDeck>();
  content = $state.raw<StoredDraft>({ name: '', pasted: '', rows: [] });
  findings = $state.raw<Record<string, Finding>>({});
  /** Warnings about the last file or the last save, and not about one row. */
  notes = $state.raw<Said[]>([]);
  changed = $state(false);
  /** The browser refused to keep the draft, so a reload would lose it. */
  fragile = $state(false);

  #purpose: string;
  #photos = new Map<string, Blob>();
  #writing: Promise<void> = Promise.resolve();

  private constructor(game: GameInfo, purpose: string) {
    [this.game, this.columns, this.#purpose] = [game, columnsOf(game), purpose];
  }

  /** Opens a deck that has its key, or starts one. Either way, changes that were not saved come back. */
  static async open(game: GameInfo, what: KnownDeck | 'new' | 'pot'): Promise<Draft> {
    const draft = new Draft(game, typeof what === 'string' ? `${what}:${game.id}` : '');
    if (typeof what === 'string') draft.#reset();
    else draft.#take(await getCards(what), { key: what.key });
    const [content, photos] = (await readDraft(draft.#key).catch(() => undefined)) ?? [];
    if (content && photos) [draft.content, draft.#photos, draft.changed] = [content, photos, true];
    return draft;
  }

  get #key(): string {
    return this.deck?.id ?? this.#purpose;
  }

  get lang(): string {
    return cardLanguage(this.game);
  }

  get rows(): Row[] {
    return this.content.rows;
  }

  get cards(): Row[] {
    return this.rows.filter((row) => !isBlank(row));
  }

  get faulty(): Row[] {
    return this.rows.filter(({ id }) => this.findings[id]?.problem);
  }

  edit(change: Partial<StoredDraft>): void {
    const [key, content] = [this.#key, (this.content = { ...this.content, ...change })];
    this.changed = true;
    // A write that a later one has overtaken is skipped.
    this.#write(async () => (content === this.content ? writeDraft(key, content) : undefined));
  }

  /** Adds rows in place of the empty ones. */
  add(rows: Row[]): void {
    this.edit({ rows: [...this.cards, ...rows] });
  }

  replace(row: Row): void {
    this.edit({ rows: this.rows.map((other) => (other.id === row.id ? row : other)) });
  }

  remove(rows: Row[]): void {
    const ids = new Set(rows.map(({ id }) => id));
    this.edit({ rows: this.rows.filter(({ id }) => !ids.has(id)) });
  }

  async keepPhoto(name: string, content: Blob): Promise<Photo> {
    const id = newId();
    this.#photos.set(id, content);
    await this.#write(() => writePhoto(this.#key, id, content));
    return { id, name };
  }

  photo(id: string): Blob | undefined {
    return this.#photos.get(id);
  }

  /** Asks the server what is wrong with the rows. With `typing`, a card that is half typed is no fault. */
  async check(sending: Sending, typing = false): Promise<void> {
    const rows = this.cards;
    const read = await readRows(this.game.id, this.#table(rows), {}, sending);
    const findings = rows.map((): Finding => ({ warnings: [] }));
    for (const { number, problem } of read.rows) findings[number - 1].problem = problem ?? undefined;
    for (const warning of read.warnings) if (warning.row) findings[warning.row - 1].warnings.push(warning);
    const unchanged = new Set(this.rows);
    const holds = (row: Row, { problem }: Finding) =>
      unchanged.has(row) && !(typing && problem?.reason === 'cell_empty' && row.brought === undefined);
    this.findings = Object.fromEntries(
      rows.flatMap((row, n) => (holds(row, findings[n]) ? [[row.id, findings[n]]] : [])),
    );
  }

  /** Stores the deck on the server, unless a row is at fault. Gives the deck if it is now stored. */
  async save(sending: Required<Sending>, unnamed: string): Promise<KnownDeck | undefined> {
    if (!this.changed && this.deck) return this.deck;
    await this.check(sending);
    if (this.faulty.length) return undefined;
    const [body, name] = [await this.#file(sending.signal), this.content.name.trim() || unnamed];
    const read = await (this.deck
      ? replaceDeck(this.deck, name, body, sending)
      : createDeck(this.game.id, name, body, sending));
    void this.forget();
    this.#take(read, { key: read.key ?? this.deck?.key, date: Date.now() });
    this.notes = read.warnings.filter(isLeftOut).map((warning) => ({ ...warning, row: null }));
    return this.deck;
  }

  /** Goes back to what the server has, or to an empty deck. */
  async discard(): Promise<void> {
    if (this.deck) this.#take(await getCards(this.deck), {});
    else this.#reset();
    await this.forget();
  }

  /** Removes the browser's copy of the draft. */
  forget(): Promise<void> {
    const key = this.#key;
    return this.#write(() => deleteDraft(key));
  }

  #reset(name = '', rows = this.columns.pictures === 'required' ? [] : [blankRow()]): void {
    this.content = { name, pasted: '', rows };
    [this.findings, this.notes, this.changed] = [{}, [], false];
    this.#photos.clear();
  }

  #take(read: DeckRead, more: Partial<KnownDeck>): void {
    const rows = read.cards.map((card) => rowOfCard(card, this.columns, this.lang));
    const { cells, photo } = rows.reduce((a, b) => (byTitle(a.brought!, b.brought!) > 0 ? b : a));
    const image = photo && 'address' in photo ? photo.address : undefined;
    this.deck = recent.add(read, { ...more, first: { text: cells[this.columns.title], image } });
    this.#reset(read.name, rows);
  }

  #write(task: () => Promise<void>): Promise<void> {
    return (this.#writing = this.#writing.then(task).catch(() => void (this.fragile = true)));
  }

  #table(rows: Row[]): Blob {
    const { title, pictures } = this.columns;
    const cards = rows.map(({ cells, photo }, n) => {
      if (!photo) return cells;
      // A photo needs no words.
      const words = cells[title]?.trim() || (pictures === 'optional' ? t.columns.image : '');
      return { ...cells, [title]: words, [PICTURE]: pathOf(photo, n) };
    });
    return new Blob([JSON.stringify({ cards })]);
  }

  async #file(signal: AbortSignal): Promise<Blob> {
    const rows = this.cards;
    const entries = [{ name: 'cards.json', input: this.#table(rows) }];
    for (const [n, { photo, cells }] of rows.entries()) {
      if (!photo) continue;
      const input =
        'id' in photo ? this.photo(photo.id) : await getPicture(photo.address, signal).catch(gone);
      if (!input) throw declined('photo_lost', cells[this.columns.title]);
      entries.push({ name: pathOf(photo, n), input });
    }
    return entries.length > 1 ? downloadZip(entries).blob() : entries[0].input;
  }
}

/** The folder keeps names apart: an iPhone may call every photo "image.jpg". */
const pathOf = (photo: Photo, n: number) => `${n + 1}/${'name' in photo ? photo.name : 'photo.webp'}`;

/** A stored picture loses its address when the deck is saved from somewhere else. */
function gone(error: unknown): undefined {
  if (problemOf(error).code !== 'not_found') throw error;
}
