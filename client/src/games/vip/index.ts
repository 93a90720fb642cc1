import type { GameScreens } from '../contract';
import Board from './Board.svelte';
import Final from './Final.svelte';
import Play from './Play.svelte';
import Rules from './Rules.svelte';
import Secrets from './Secrets.svelte';
import { beats, describe, headline, outcome, standing } from './sentences';
import { t } from './texts';
import type { View } from './view';

export default {
  Play,
  Board,
  Rules,
  Final,
  Secrets,
  headline,
  progress: (view) => t.round(view.round, view.rounds),
  standing,
  outcome,
  beats,
  describe,
} satisfies GameScreens<View>;
