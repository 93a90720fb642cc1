import type { StorytellerView } from 'tablee-client';
import type { GameScreens } from '../contract';
import { nameOf } from '../reading';
import Board from './Board.svelte';
import Play from './Play.svelte';
import { BEATS } from './Reveal.svelte';
import Rules from './Rules.svelte';
import { rounds } from './scoring';
import Secrets from './Secrets.svelte';
import { t } from './texts';
import { clueText, headline, reasons, verdict } from './wording';

/** The clue while it is being played, and then what came of it. */
function outcome(view: StorytellerView): string | null {
  const { phase, last } = view;
  if (phase === 'offer' || phase === 'vote')
    return t.told(nameOf(view, view.teller), clueText(view, view.clue));
  if (!last) return null;
  const gains = last.points.map(
    (points, seat) => `${nameOf(view, seat)} +${points}, ${reasons(last, seat)}.`,
  );
  return [verdict(view, last), ...gains].join(' ');
}

export default {
  Play,
  Board,
  Rules,
  Secrets,
  headline,
  outcome,
  progress: (view) => t.round(view.round, rounds(view)),
  standing: ({ scores, teller, phase }, seat) => ({
    value: scores[seat],
    label: t.points(scores[seat]),
    role: seat === teller && phase !== 'over' ? t.teller : undefined,
    rank: scores[seat],
  }),
  beats: () => BEATS.points,
  describe(before, action) {
    const name = nameOf(before, before.you);
    if (['tell', 'write'].includes(action.type))
      return t.told(name, clueText(before, (action.clue as string) ?? null));
    if (action.type === 'offer') return t.offered(name, (action.cards as string[]).length);
    return t.voted(name, before.table.findIndex(({ id }) => id === action.card) + 1);
  },
} satisfies GameScreens<StorytellerView>;
