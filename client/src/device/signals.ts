/** Sounds, made on the spot, and vibration. */
import { preferences } from './preferences.svelte';

const TUNES = {
  turn: [659, 880],
  hurry: [880, 880, 880],
  reveal: [392, 523, 659],
  over: [523, 659, 784, 1047],
};
const NOTE_SECONDS = 0.13;

let output: GainNode | undefined;
let audio: AudioContext | undefined;
let touched = false;
let hushed = false;

/** Starts the sound, if the browser allows it. Gives the node that all sounds go through. */
export function openSpeaker(): GainNode | undefined {
  if (!preferences.sound || typeof AudioContext === 'undefined') return;
  audio ??= new AudioContext();
  if (!output) (output = new GainNode(audio)).connect(audio.destination);
  if (audio.state !== 'running') audio.resume().catch(() => {});
  return output;
}

// A browser allows neither until the page has been touched, and a phone suspends sound as it sleeps.
for (const gesture of ['click', 'keyup']) {
  addEventListener(gesture, () => {
    touched = true;
    openSpeaker();
  });
}

/** A phone leaves the sound to the television, when there is one. It still vibrates. */
export function hush(on: boolean): void {
  hushed = on;
}

export interface Tone {
  /** In seconds from now. */
  after?: number;
  seconds?: number;
  loudness?: number;
  type?: OscillatorType;
}

/** Plays one plucked note. */
export function tone(frequency: number, how: Tone = {}): void {
  // Notes that were given to a suspended context would all sound at once when it resumes.
  if (hushed || !preferences.sound || !output || audio?.state !== 'running') return;
  const { after = 0, seconds = 0.4, loudness = 0.16, type = 'triangle' } = how;
  const at = audio.currentTime + after;
  const note = new OscillatorNode(audio, { type, frequency });
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain
    .setValueAtTime(0, at)
    .linearRampToValueAtTime(loudness, at + 0.008)
    .exponentialRampToValueAtTime(0.001, at + seconds);
  note.connect(volume).connect(output);
  note.start(at);
  note.stop(at + seconds);
}

export function play(tune: keyof typeof TUNES): void {
  TUNES[tune].forEach((frequency, index) => tone(frequency, { after: index * NOTE_SECONDS }));
}

export function vibrate(): void {
  if (touched && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([80, 60, 80]);
}
