/** The ways to open a room from the home page. Each gives its code. */
import { Connection, createRoom, type GameInfo } from 'tablee-client';
import { saveRoom } from '../device/saved-rooms';
import { usualAvatar } from '../evening/stored';
import { boxOf } from '../games/catalogue.svelte';
import { cardLanguage, takesNull } from '../lobby/schema';
import { root } from '../navigation.svelte';
import { nickname, usualName } from '../room/name';
import { keepPlace } from '../room/places';
import { explained } from '../room/refusals';
import { notify } from '../ui/notice.svelte';

export const openRoom = (game: GameInfo): Promise<string> =>
  createRoom(root, game.id, { lang: cardLanguage(game) });

export const openShortMatch = (game: GameInfo): Promise<string> =>
  createRoom(root, game.id, { lang: cardLanguage(game), length: 'short' });

/** Opens a room whose first host is this screen, under this name. It takes no seat. */
export async function openOnScreen(game: GameInfo, name: string): Promise<string> {
  const code = await openRoom(game);
  const connection = new Connection(root, code);
  connection.on('token', (token) => token && saveRoom(code, { screen: token }));
  connection.on('delay', (cause) => notify(explained(cause)));
  await connection.join(name, { screen: true }).finally(() => connection.close());
  return code;
}

/** Deals a match against bots. Somebody who is learning the rules is not hurried, if the game allows. */
export async function openTrial(game: GameInfo): Promise<string> {
  const options = {
    lang: cardLanguage(game),
    hourglass: takesNull(game, 'hourglass') ? null : 60,
    reveal: 60,
  };
  const code = await createRoom(root, game.id, options);
  const players = Math.min(game.max_players, Math.max(game.min_players, boxOf(game.id).trial));
  const connection = new Connection(root, code);
  connection.on('token', (token) => token && keepPlace(code, { token }));
  connection.on('delay', (cause) => notify(explained(cause)));
  try {
    await connection.join(usualName() || nickname(), { avatar: usualAvatar() });
    await Promise.all(Array.from({ length: players - 1 }, () => connection.command({ type: 'add_bot' })));
    await connection.command({ type: 'start' });
  } finally {
    connection.close();
  }
  return code;
}
