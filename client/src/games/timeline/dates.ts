/** A card's date, as the screen's language writes it. */
import { texts } from '../../i18n/language.svelte';
import { t } from './texts';

const format = texts('format');

export interface CardDate {
  year: number;
  month?: number | null;
  day?: number | null;
}

/** What comes before the year, such as "14 Jul" or "July". It is empty for a date that is only a year. */
export function dayAndMonth({ month, day }: Omit<CardDate, 'year'>, length: 'short' | 'long'): string {
  if (!month) return '';
  const name = new Date(2000, month - 1).toLocaleString(format.locale, { month: length });
  return day ? t.dayOfMonth(day, name) : name;
}

export function written(date: CardDate, length: 'short' | 'long' = 'short'): string {
  const year = date.year < 0 ? `${-date.year} ${t.bc}` : String(date.year);
  return `${dayAndMonth(date, length)} ${year}`.trim();
}
