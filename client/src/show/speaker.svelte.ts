/** The shared screen's volume and music, and whether the browser lets it be heard. */
import { preferences } from '../device/preferences.svelte';
import { openSpeaker } from '../device/signals';
import { recall, remember } from '../device/storage';

const USUAL = 7;
export const LOUDEST = 10;

const saved = Number(recall('volume') ?? USUAL);
let volume = $state(saved >= 0 && saved <= LOUDEST ? saved : USUAL);
let music = $state(recall('music') !== 'off');
let output = $state.raw<GainNode>();
let running = $state(false);

export const speaker = {
  get volume(): number {
    return volume;
  },
  set volume(level: number) {
    volume = level;
    remember('volume', String(level));
  },
  get music(): boolean {
    return music;
  },
  set music(on: boolean) {
    music = on;
    remember('music', on ? null : 'off');
  },
  get audible(): boolean {
    return preferences.sound && running && volume > 0;
  },
  /** A browser keeps a page silent until it has been touched. */
  get blocked(): boolean {
    return preferences.sound && Boolean(output) && !running;
  },
};

/** Keeps the speaker open, at the chosen volume, for as long as the calling component lives. */
export function useSpeaker(): void {
  $effect(() => {
    const node = (output = openSpeaker());
    if (!node) return;
    const follow = () => (running = node.context.state === 'running');
    follow();
    node.context.addEventListener('statechange', follow);
    return () => node.context.removeEventListener('statechange', follow);
  });
  $effect(() => {
    const gain = output?.gain;
    if (!gain) return;
    // The ear hears equal steps when the gain goes by squares.
    gain.value = (volume / USUAL) ** 2;
    return () => (gain.value = 1);
  });
}
