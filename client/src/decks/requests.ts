/** The routes of uploaded decks. */
import type { DeckRead, DeckSummary, Failure, Problem } from 'tablee-client';

export class Declined extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.message);
    this.problem = problem;
  }
}

/** For what the page finds out by itself: its words are in the section `deckCauses`. */
export const declined = (reason: string) => new Declined({ code: 'bad_deck', message: '', reason });

interface Sending {
  signal: AbortSignal;
  onprogress: (share: number) => void;
}

/** With XMLHttpRequest, because `fetch` does not tell how much has been sent. */
function call<T>(path: string, body?: Blob, sending?: Sending): Promise<T> {
  return new Promise((resolve, reject) => {
    sending?.signal.throwIfAborted();
    const request = new XMLHttpRequest();
    request.open(body ? 'POST' : 'GET', path);
    request.responseType = 'json';
    request.upload.onprogress = ({ loaded, total }) => sending?.onprogress(loaded / (total || 1));
    request.onerror = request.onabort = () => reject(declined('network'));
    request.onload = () => {
      if (request.status < 300 && request.response) return resolve(request.response);
      // A proxy's own error page is not JSON.
      const problem = (request.response as Partial<Failure> | null)?.error;
      reject(problem ? new Declined(problem) : declined(request.status === 413 ? 'proxy' : 'network'));
    };
    sending?.signal.addEventListener('abort', () => request.abort());
    request.send(body);
  });
}

export const upload = (game: string, body: Blob, sending: Sending) =>
  call<DeckRead>(`api/decks?${new URLSearchParams({ game })}`, body, sending);

export async function describe(typed: string): Promise<DeckSummary> {
  const id = typed.replace(/\s/g, '').toLowerCase();
  if (!/^[0-9a-f]+$/.test(id)) throw declined('no_deck');
  return call(`api/decks/${id}`);
}

export const templatePath = (game: string, lang: string) =>
  `api/decks/template?${new URLSearchParams({ game, lang })}`;
