/** The game in words: for the shell, and for labels. */
import type { Action } from 'tablee-client';
import type { Standing } from '../contract';
import { nameOf } from '../reading';
import { written, type CardDate } from './dates';
import { t } from './texts';
import { finished, lineBefore, type View } from './view';

export function place(line: readonly CardDate[], gap: number): string {
  const [early, late] = [line[gap - 1], line[gap]].map(
    (card) => card && (card.day ? t.onDay(written(card)) : written(card)),
  );
  if (!early) return t.before(late);
  return late ? t.between(early, late) : t.after(early);
}

/**
 * A gap as the server labels it, such as `-447 … -27` or `≤ 1789-07-14`, in the reader's language.
 * The label is read, and not the line, because the line has moved on when the crowd's answers are shown.
 */
export function gapInWords(label: string): string | undefined {
  const dates = [...label.matchAll(/(-?\d+)(?:-(\d+))?(?:-(\d+))?/g)].map(([, year, month, day]) => ({
    year: Number(year),
    month: Number(month ?? 0),
    day: Number(day ?? 0),
  }));
  return dates.length ? place(dates, label.startsWith('≤') ? 0 : 1) : undefined;
}

export function headline(view: View): string {
  if (view.placer === null) return t.over;
  return view.placer === view.you ? t.yourTurn : t.theirTurn(nameOf(view, view.placer));
}

export function progress(view: View): string {
  return view.play_off ? `${t.round(view.round)} · ${t.playOff}` : t.round(view.round);
}

/** How near the end is, when the hands alone do not say so. */
export function notice(view: View): string | null {
  if (view.result) return null;
  const done = finished(view);
  if (done.length) return done.length > 1 ? t.several(done.length) : t.emptied(nameOf(view, done[0]));
  return view.play_off ? t.tied(view.hands.length - view.out.length) : null;
}

export function standing(view: View, seat: number): Standing {
  const cards = view.hands[seat].length;
  if (view.out.includes(seat)) return { value: '–', label: t.out, role: t.out, rank: -100 - cards };
  return { value: cards, label: t.left(cards), rank: -cards };
}

export function outcome(view: View): string | null {
  const { last } = view;
  if (!last) return null;
  const name = nameOf(view, last.seat);
  if (!last.card || last.gap === null) return `${name}. ${t.late}`;
  const tried = t.tried(name, last.card.text, place(lineBefore(view), last.gap));
  const verdict = last.right ? `${t.right} ${t.stays}` : `${t.wrong} ${t.draws}`;
  return `${tried} ${written(last.card, 'long')}. ${verdict} ${notice(view) ?? ''}`.trim();
}

export function describe(before: View, action: Action): string {
  const card = before.hands.flat().find(({ id }) => id === action.card);
  return t.tried(nameOf(before, before.you), card?.text ?? '', place(before.line, Number(action.gap)));
}
