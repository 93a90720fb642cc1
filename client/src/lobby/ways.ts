/** The ways to play. Each is a set of ordinary settings, so the server knows nothing of them. */
import type { Command, GameInfo, RoomView } from 'tablee-client';
import { boxOf } from '../games/catalogue.svelte';
import { isBotsOwn, meOnBench } from '../people/roster';
import { sitDown } from '../people/seat-commands';
import { invitesCrowd } from '../room/invitation.svelte';
import { keepPlace, playsTogether } from '../room/places';
import { optionsOf } from './schema';

export const WAYS = ['together', 'apart', 'class', 'stream'] as const;
export type Way = (typeof WAYS)[number];

// A stream reaches its viewers some seconds late.
const FOR_A_CROWD = {
  class: { head_start: 20, chat: 'off' },
  stream: { head_start: 30, chat: 'reactions' },
} as const;

const aloudIn = (game: string) => Object.entries(boxOf(game).aloud ?? {});

export const isAloud = ({ room }: RoomView): boolean =>
  aloudIn(room.game).some(([name, value]) => room.options[name] === value);

export function wayOf(view: RoomView): Way {
  const { chat, game, code } = view.room;
  if (invitesCrowd(view)) return chat === 'off' ? 'class' : 'stream';
  // Where nothing is said aloud, the settings do not tell the two apart.
  return (aloudIn(game).length ? isAloud(view) : playsTogether(code)) ? 'together' : 'apart';
}

/** Seats enough bots for a match, so that everybody else can be in the crowd. */
function fillWithBots(game: GameInfo, seated: number): Command[] {
  const wanted = Math.min(game.max_players, Math.max(game.min_players, boxOf(game.id).trial));
  return Array.from({ length: wanted - seated }, () => ({ type: 'add_bot' }));
}

/** The commands that set a room up for a way to play, to be sent in order. */
export function commandsFor(way: Way, view: RoomView, game: GameInfo): Command[] {
  keepPlace(view.room.code, { together: way === 'together' });
  const written = aloudIn(game.id)
    .filter(([name, value]) => view.room.options[name] === value)
    .map(([name]) => [name, optionsOf(game)[name].default]);
  const options = Object.fromEntries(way === 'together' ? aloudIn(game.id) : written);

  if (way === 'class' || way === 'stream') {
    const { head_start, chat } = FOR_A_CROWD[way];
    const leaving: Command[] = view.you === null ? [] : [{ type: 'sit_out', player: view.me }];
    const freed = view.players[view.you ?? -1]?.members.length === 1 ? 1 : 0;
    return [
      { type: 'configure', options: { ...options, head_start }, chat, filter: true, approve: true },
      ...leaving,
      ...fillWithBots(game, view.players.length - freed),
    ];
  }
  if (!invitesCrowd(view)) return [{ type: 'configure', options }];
  return [
    ...view.players.filter(isBotsOwn).map(({ id }): Command => ({ type: 'kick', player: id })),
    ...(view.you === null && !meOnBench(view)?.screen ? [sitDown(view)] : []),
    { type: 'configure', options: { ...options, head_start: 0 }, chat: 'on', filter: false, approve: false },
  ];
}

/** The commands that change the game, and keep the way to play. */
export function commandsToChangeGame(view: RoomView, game: GameInfo): Command[] {
  const together = wayOf(view) === 'together';
  keepPlace(view.room.code, { together });
  const change: Command = {
    type: 'configure',
    game: game.id,
    options: together ? boxOf(game.id).aloud : null,
  };
  if (!invitesCrowd(view)) return [change];
  const extra = Math.max(0, view.players.length - game.max_players);
  const bots = view.players.filter(isBotsOwn).reverse().slice(0, extra);
  return [
    ...bots.map(({ id }): Command => ({ type: 'kick', player: id })),
    change,
    ...fillWithBots(game, view.players.length),
  ];
}
