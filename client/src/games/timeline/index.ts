import type { GameScreens } from '../contract';
import Board from './Board.svelte';
import Final from './Final.svelte';
import Play from './Play.svelte';
import Rules from './Rules.svelte';
import Secrets from './Secrets.svelte';
import { describe, headline, outcome, progress, standing } from './telling';
import { JUDGED, type View } from './view';

export default {
  Play,
  Board,
  Rules,
  Final,
  Secrets,
  headline,
  progress,
  standing,
  outcome,
  describe,
  beats: (view) => (view.last?.card ? JUDGED : 0),
} satisfies GameScreens<View>;
