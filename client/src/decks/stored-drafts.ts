/** Drafts that are not saved yet. They are in IndexedDB, because photos do not fit in local storage. */
import { createStore, del, get, getMany, promisifyRequest, set, type UseStore } from 'idb-keyval';
import type { Row } from './rows';

const FORMAT = 1;

export interface StoredDraft {
  name: string;
  pasted: string;
  rows: Row[];
}

let opened: UseStore | undefined;
const store = () => (opened ??= createStore('tablee', 'drafts'));

/** Each photo is written once under a key of its own, so that typing does not write them all again. */
const photoKey = (draft: string, photo: string) => `${draft}/${photo}`;

export async function readDraft(key: string): Promise<[StoredDraft, Map<string, Blob>] | undefined> {
  const draft = await get<StoredDraft & { format: number }>(key, store());
  if (draft?.format !== FORMAT) return undefined;
  const ids = draft.rows.flatMap(({ photo }) => (photo && 'id' in photo ? [photo.id] : []));
  const keys = ids.map((id) => photoKey(key, id));
  const found = await getMany<ArrayBuffer | undefined>(keys, store());
  return [draft, new Map(found.flatMap((bytes, n) => (bytes ? [[ids[n], new Blob([bytes])]] : [])))];
}

export const writeDraft = async (key: string, draft: StoredDraft) =>
  set(key, { format: FORMAT, ...draft }, store());

/** Writes bytes, because Safari refuses to store a blob in a private window. */
export const writePhoto = async (key: string, id: string, photo: Blob) =>
  set(photoKey(key, id), await photo.arrayBuffer(), store());

export async function deleteDraft(key: string): Promise<void> {
  await del(key, store());
  const photos = IDBKeyRange.bound(photoKey(key, ''), photoKey(key, '\uffff'));
  await store()('readwrite', (drafts) => promisifyRequest(drafts.delete(photos)));
}
