import type { StorytellerLast, StorytellerView } from 'tablee-client';
import { list } from '../../i18n/format';
import { nameOf } from '../reading';
import { earning, voters, worth } from './scoring';
import { t } from './texts';

const MOST_NAMED = 4;

export const clueText = (view: StorytellerView, clue: string | null): string =>
  clue === null ? t.performed[view.clue_kind] : t.quoted(clue);

export function verdict(view: StorytellerView, last: StorytellerLast): string {
  const finders = voters(last, last.card).map((seat) => nameOf(view, seat));
  if (finders.length === last.votes.length - 1) return t.allFound;
  if (finders.length > MOST_NAMED) return t.manyFound(finders.length, last.votes.length - 1);
  return finders.length ? t.someFound(list(finders), finders.length) : t.noneFound;
}

export function reasons(last: StorytellerLast, seat: number): string {
  const { reason, base, lured } = earning(last, seat);
  if (!lured) return t.reasons[reason];
  const points = worth(lured, last.votes.length);
  const votes = points < lured ? `${t.lured(lured)} (${t.atMost(points)})` : t.lured(lured);
  return base ? `${t.reasons[reason]} (${base}) + ${votes}` : votes;
}
