/** Numbers and lists, as the screen's language writes them. */
import { texts } from './language.svelte';

const format = texts('format');

/** "1 card", "2 cards". Zero is plural in English and singular in French. */
export function count(n: number, one: string, many = `${one}s`): string {
  return `${n} ${new Intl.PluralRules(format.locale).select(n) === 'one' ? one : many}`;
}

/** "Ana, Bob and Zoé". */
export function list(items: readonly string[]): string {
  return new Intl.ListFormat(format.locale).format(items);
}

export function number(value: number): string {
  return value.toLocaleString(format.locale, { maximumFractionDigits: 6 });
}
