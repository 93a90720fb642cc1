import { loadTexts } from '../i18n/language.svelte';

/** Waits for a part of the evening's screens, and for their texts, which the first screen does not load. */
export const withTexts = <Part>(part: Promise<Part>): Promise<Part> =>
  Promise.all([part, loadTexts('evening')]).then(() => part);
