/** Reading the keys that every game's view has. */
import type { Prompt, RoomView } from 'tablee-client';

export function promptFor(view: Pick<RoomView, 'prompts'>, action: string): Prompt | undefined {
  return view.prompts.find((prompt) => prompt.action === action);
}

/** The values that a prompt offers for a field: none when there is no such prompt. */
export function offered<T = string>(view: Pick<RoomView, 'prompts'>, action: string, field: string): T[] {
  const kind = promptFor(view, action)?.fields?.[field];
  return [...(kind?.one_of ?? kind?.some_of ?? [])] as T[];
}

export function nameOf(view: Pick<RoomView, 'players'>, seat: number | null | undefined): string {
  return view.players[seat ?? -1]?.name ?? '';
}
