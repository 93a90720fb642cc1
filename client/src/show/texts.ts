import { texts } from '../i18n/language.svelte';

export const t = texts('show');
