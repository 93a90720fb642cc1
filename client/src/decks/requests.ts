/** The routes of uploaded decks. A deck's key only ever travels in a header. */
import type { DeckDraft, DeckRead, DeckSummary, Failure, Problem } from 'tablee-client';
import { served } from '../navigation.svelte';

export class Declined extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.message);
    this.problem = problem;
  }
}

/** For what the page finds out by itself: its words are in the section `deckCauses`. */
export const declined = (reason: string, about?: string) =>
  new Declined({ code: 'bad_deck', message: '', reason, about });

export const problemOf = (error: unknown): Problem =>
  (error instanceof Declined ? error : declined('unreadable')).problem;

export interface Sending {
  signal?: AbortSignal;
  onprogress?: (share: number) => void;
}

export interface Keyed {
  id: string;
  key?: string;
}

/** With XMLHttpRequest, because `fetch` does not tell how much has been sent. */
function send(method: string, path: string, how: Sending & { body?: Blob; key?: string }): Promise<Blob> {
  return new Promise((resolve, reject) => {
    if (how.signal?.aborted) return reject(declined('network'));
    const request = new XMLHttpRequest();
    request.open(method, served(path));
    if (how.key) request.setRequestHeader('Authorization', `Bearer ${how.key}`);
    request.responseType = 'blob';
    request.upload.onprogress = ({ loaded, total }) => how.onprogress?.(loaded / (total || 1));
    request.onerror = request.onabort = () => reject(declined('network'));
    request.onload = async () => {
      if (request.status < 300) return resolve(request.response);
      // A proxy's own error page is not JSON.
      const problem = (await parsed<Partial<Failure> | null>(request.response).catch(() => null))?.error;
      reject(problem ? new Declined(problem) : declined(request.status === 413 ? 'proxy' : 'network'));
    };
    how.signal?.addEventListener('abort', () => request.abort());
    request.send(how.body);
  });
}

const parsed = async <T>(body: Blob): Promise<T> => JSON.parse(await body.text());
const query = (fields: Record<string, string>) => new URLSearchParams(fields);

/** What the reader is told, in place of its own guess. `columns` has their names, with commas between. */
export type Choices = { sheet?: string; columns?: string };

export const readRows = (game: string, body: Blob, choices: Choices, sending: Sending) =>
  send('POST', `api/decks/read?${query({ game, ...choices })}`, { body, ...sending }).then(
    parsed<Required<DeckDraft>>,
  );

export const createDeck = (game: string, name: string, body: Blob, sending: Sending) =>
  send('POST', `api/decks?${query({ game, name })}`, { body, ...sending }).then(parsed<DeckRead>);

export const replaceDeck = ({ id, key }: Keyed, name: string, body: Blob, sending: Sending) =>
  send('PUT', `api/decks/${id}?${query({ name })}`, { body, key, ...sending }).then(parsed<DeckRead>);

export const getCards = ({ id, key }: Keyed) =>
  send('GET', `api/decks/${id}/cards`, { key }).then(parsed<DeckRead>);

export const deleteDeck = ({ id, key }: Keyed) => send('DELETE', `api/decks/${id}`, { key });

export const exportDeck = ({ id, key }: Keyed, lang: string) =>
  send('GET', `api/decks/${id}/export?${query({ lang })}`, { key });

export const getPicture = (address: string, signal: AbortSignal) => send('GET', address, { signal });

export async function describeDeck(id: string): Promise<DeckSummary> {
  if (!/^[0-9a-f]+$/.test(id)) throw declined('no_deck');
  return send('GET', `api/decks/${id}`, {}).then(parsed<DeckSummary>);
}

export const templatePath = (game: string, lang: string) => `api/decks/template?${query({ game, lang })}`;
