/** Screens for any game at all, drawn from its prompts and the keys of its view. */
import type { RoomView } from 'tablee-client';
import type { GameScreens } from '../contract';
import Board from './Board.svelte';
import Play from './Play.svelte';
import Rules from './Rules.svelte';
import { t } from './texts';
import { inWords, spaced } from './words';

export default {
  Play,
  Board,
  Rules,

  headline: ({ prompts, phase }) =>
    prompts.length && phase !== 'reveal'
      ? t.yours(prompts.map(({ action }) => spaced(action)).join(' / '))
      : t.phase(spaced(phase ?? '')),
  outcome: ({ last }) => (last ? inWords(last) : null),
  standing(view, seat) {
    const { scores } = view as { scores?: unknown };
    const score = Array.isArray(scores) && scores.length === view.players.length ? scores[seat] : undefined;
    return typeof score === 'number' ? { value: score, label: String(score), rank: score } : {};
  },
} satisfies GameScreens<RoomView>;
