/** Sounds, made on the spot, and vibration. */
import { preferences } from './preferences.svelte';

const TUNES = {
  turn: [659, 880],
  hurry: [880, 880, 880],
  reveal: [392, 523, 659],
  over: [523, 659, 784, 1047],
};
const NOTE_SECONDS = 0.13;

let audio: AudioContext | undefined;
let touched = false;

// A browser allows neither until the page has been touched, and a phone suspends sound as it sleeps.
for (const gesture of ['click', 'keyup']) {
  addEventListener(gesture, () => {
    touched = true;
    if (!preferences.sound || typeof AudioContext === 'undefined') return;
    audio ??= new AudioContext();
    if (audio.state !== 'running') audio.resume().catch(() => {});
  });
}

export function play(tune: keyof typeof TUNES): void {
  if (!preferences.sound || !audio) return;
  for (const [index, frequency] of TUNES[tune].entries()) {
    const at = audio.currentTime + index * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { type: 'triangle', frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.16, at).exponentialRampToValueAtTime(0.001, at + 0.4);
    note.connect(volume).connect(audio.destination);
    note.start(at);
    note.stop(at + 0.4);
  }
}

export function vibrate(): void {
  if (touched && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([80, 60, 80]);
}
