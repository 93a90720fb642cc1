import { language, texts } from '../i18n/language.svelte';
import type { Best } from './bests';

export const t = texts('evening');

/** "2 wins in 5 matches · best: place 1, 31 points". */
export const bestInWords = ({ wins, played, best }: Best): string =>
  t.best(wins, played, best.place, best.language === language.current ? best.label : undefined);
