import { recall, remember } from '../device/storage';

export type Lang = 'en' | 'fr';

const spoken = (tag: string | null) => tag?.toLowerCase().match(/^(en|fr)\b/)?.[1] as Lang | undefined;

let current = $state<Lang>([recall('lang'), ...navigator.languages].map(spoken).find(Boolean) ?? 'en');

/** The language of the screen. That of the cards is an option of the room. */
export const language = {
  get current(): Lang {
    return current;
  },
  set current(lang: Lang) {
    current = lang;
    remember('lang', lang);
  },
};
