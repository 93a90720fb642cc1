import { MediaQuery } from 'svelte/reactivity';
import { recall, remember } from './storage';

const systemDark = new MediaQuery('prefers-color-scheme: dark');
let theme = $state(recall('theme'));
let sound = $state(recall('sound') !== 'off');

export const preferences = {
  get dark(): boolean {
    return theme ? theme === 'dark' : systemDark.current;
  },
  set dark(dark: boolean) {
    // Choosing what the system has goes back to following it.
    theme = dark === systemDark.current ? null : dark ? 'dark' : 'light';
    remember('theme', theme);
  },
  get sound(): boolean {
    return sound;
  },
  set sound(on: boolean) {
    sound = on;
    remember('sound', on ? null : 'off');
  },
};
