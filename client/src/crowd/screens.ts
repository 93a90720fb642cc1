import type { RoomView } from 'tablee-client';
import type { CrowdScreen } from '../games/contract';
import * as plain from '../games/plain/Crowd.svelte';
import { loadTexts } from '../i18n/language.svelte';

export type AnyCrowdScreen = CrowdScreen<RoomView>;

const screens = import.meta.glob<AnyCrowdScreen>(['../games/*/Crowd.svelte', '!../games/plain/*']);

/** A game's own screen for its crowd. The plain one serves if it has none, or if it cannot be fetched. */
export async function crowdScreenOf(game: string): Promise<AnyCrowdScreen> {
  const load = screens[`../games/${game}/Crowd.svelte`];
  if (!load) return plain;
  return Promise.all([load(), loadTexts(game)]).then(
    ([own]) => own,
    () => plain,
  );
}
