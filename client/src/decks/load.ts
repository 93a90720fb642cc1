/** The screens of own cards, which are fetched with their texts only when somebody opens one. */
import { loadTexts } from '../i18n/language.svelte';

async function withTexts<Screen>(coming: Promise<{ default: Screen }>): Promise<Screen> {
  const [module] = await Promise.all([coming, loadTexts('decks')]);
  return module.default;
}

export const loadDecksPage = () => withTexts(import('./DecksPage.svelte'));
export const loadOwnCards = () => withTexts(import('./OwnCards.svelte'));
