import type { StorytellerLast, StorytellerView } from 'tablee-client';
import { list } from '../../i18n/format';
import { nameOf } from '../reading';
import { earning, voters } from './scoring';
import { t } from './texts';

export const clueText = (view: StorytellerView, clue: string | null): string =>
  clue === null ? t.performed[view.clue_kind] : t.quoted(clue);

export function verdict(view: StorytellerView, last: StorytellerLast): string {
  const finders = voters(last, last.card).map((seat) => nameOf(view, seat));
  if (finders.length === last.votes.length - 1) return t.allFound;
  return finders.length ? t.someFound(list(finders), finders.length) : t.noneFound;
}

export function reasons(last: StorytellerLast, seat: number): string {
  const { reason, base, lured } = earning(last, seat);
  if (!lured) return t.reasons[reason];
  return base ? `${t.reasons[reason]} (${base}) + ${t.lured(lured)}` : t.lured(lured);
}
