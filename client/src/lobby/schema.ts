/** Reads a game's options from their JSON Schema, so that a game that this app does not know has them too. */
import type { GameInfo } from 'tablee-client';
import { boxOf } from '../games/catalogue.svelte';
import { language } from '../i18n/language.svelte';
import { closest } from '../i18n/tags';

export interface Schema {
  type?: string;
  default?: unknown;
  enum?: unknown[];
  anyOf?: Schema[];
  minimum?: number;
  maximum?: number;
}

export function optionsOf(game: GameInfo): Record<string, Schema> {
  return (game.options.properties ?? {}) as Record<string, Schema>;
}

/** The kinds of value that an option takes, one schema for each. */
export const kindsOf = (schema: Schema): Schema[] => schema.anyOf?.flatMap(kindsOf) ?? [schema];

export function takesNull(game: GameInfo, option: string): boolean {
  return kindsOf(optionsOf(game)[option] ?? {}).some((kind) => kind.type === 'null');
}

export const hasShortMatch = (game: GameInfo): boolean =>
  Boolean(boxOf(game.id).minutes) && 'length' in optionsOf(game);

/** The screen's language if the game has cards in it, and English otherwise. */
export function cardLanguage(game: GameInfo): string {
  const offered = kindsOf(optionsOf(game).lang ?? {}).flatMap((kind) => kind.enum ?? []);
  return closest([language.current], offered.map(String)) ?? 'en';
}
