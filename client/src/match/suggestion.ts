import type { Action, Picture, RoomView } from 'tablee-client';
import type { Screens } from '../games/catalogue.svelte';
import { pictureOf } from '../games/pictures';
import { inWords, spaced } from '../games/plain/words';
import { promptFor } from '../games/reading';

/** The values of a move, as its prompt labels them. */
function labelled(view: RoomView, action: Action): string[] {
  return Object.entries(promptFor(view, action.type)?.fields ?? {}).flatMap(([field, kind]) => {
    const offered = (kind.one_of ?? kind.some_of ?? []).map((value) => JSON.stringify(value));
    const values = kind.some_of ? (action[field] as unknown[]) : [action[field]];
    return values.map((value) => kind.labels?.[offered.indexOf(JSON.stringify(value))] ?? inWords(value));
  });
}

/** What the teammate called `name` would play: in the game's own sentence if it has one, and in pictures. */
export function suggested(
  view: RoomView,
  screens: Pick<Screens, 'describe'>,
  name: string,
  action: Action,
): { text: string; pictures: Picture[] } {
  const players = view.players.map((seat, n) => (n === view.you ? { ...seat, name, members: [] } : seat));
  return {
    text:
      screens.describe?.({ ...view, players }, action) ??
      [name, spaced(action.type), ...labelled(view, action)].join(' · '),
    pictures: Object.values(action)
      .flat()
      .flatMap((value) => pictureOf(view, value) ?? []),
  };
}
