import { language } from './language.svelte';

/** One set of texts that follows the screen's language. The French must have all that the English has. */
export function texts<T extends object>(en: T, fr: NoInfer<T>): T {
  return new Proxy(en, { get: (_, key) => (language.current === 'fr' ? fr : en)[key as keyof T] });
}

/** "1 card", "2 cards". Zero is plural in English and singular in French. */
export function count(n: number, one: string, many = `${one}s`): string {
  return `${n} ${new Intl.PluralRules(language.current).select(n) === 'one' ? one : many}`;
}

/** "Ana, Bob and Zoé". */
export function list(items: readonly string[]): string {
  return new Intl.ListFormat(language.current === 'en' ? 'en-GB' : 'fr').format(items);
}

export function number(value: number): string {
  return value.toLocaleString(language.current, { maximumFractionDigits: 6 });
}
