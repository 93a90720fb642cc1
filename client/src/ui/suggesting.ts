/** Tells the buttons deep inside a game's screen that a move will only be suggested to the team. */
import { getContext, setContext } from 'svelte';

const KEY = Symbol();

export const provideSuggesting = (suggesting: () => boolean) => void setContext(KEY, suggesting);

export const isSuggesting = (): (() => boolean) => getContext(KEY) ?? (() => false);
