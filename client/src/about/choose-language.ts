import { language, texts } from '../i18n/language.svelte';
import { notify } from '../ui/notice.svelte';

const t = texts('preferences');

export const chooseLanguage = (tag: string): Promise<void> =>
  language.choose(tag).catch(() => notify(t.languageFailed));
