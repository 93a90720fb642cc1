import type { Player } from 'tablee-client';
import { texts } from '../i18n/language.svelte';
import type { Person } from './roster';

export const t = texts('people');

/** Whether somebody is there in person, in words: nothing when they are. */
export function presence(person: Player | Person): string {
  if ('covered' in person && person.covered) return t.covered;
  if ('bot' in person && person.bot) return t.bots[person.level ?? 'normal'];
  return person.online ? '' : t.offline;
}
