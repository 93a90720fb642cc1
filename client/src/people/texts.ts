import type { Guest, Player } from 'tablee-client';
import { texts } from '../i18n/language.svelte';

export const t = texts('people');

/** Whether somebody is there in person, in words: nothing when they are. */
export function presence(person: Player | Guest): string {
  if ('bot' in person && person.bot) return t.bot;
  if ('covered' in person && person.covered) return t.covered;
  return person.online ? '' : t.offline;
}
