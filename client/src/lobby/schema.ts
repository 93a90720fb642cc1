/** Reads a game's options from their JSON Schema, so that a game that this app does not know has them too. */
import type { GameInfo } from 'tablee-client';

export interface Schema {
  type?: string;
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
