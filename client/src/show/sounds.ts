/** The show's effects and its music. Pitches are in semitones from middle C. */
import { tone, type Tone } from '../device/signals';

const note = (pitch: number, how: Tone) => tone(261.63 * 2 ** (pitch / 12), how);

function run(pitches: number[], gap: number, { after = 0, ...how }: Tone = {}): void {
  pitches.forEach((pitch, index) => note(pitch, { ...how, after: after + index * gap }));
}

const PENTATONIC = [0, 2, 4, 7, 9];
const climb = (step: number) => 12 * Math.floor(step / 5) + PENTATONIC[step % 5];

export const sounds = {
  round: () => run([7, 12, 16, 19], 0.09, { seconds: 0.6 }),
  lastRound() {
    run([-12, -12, -12, -5], 0.22, { seconds: 0.7, loudness: 0.25 });
    run([7, 10, 14, 19], 0, { after: 0.66, seconds: 1.5, loudness: 0.08 });
  },
  /** It is higher as more of the choices are in: `part` goes from 0 to 1. */
  seal: (part: number) => note(climb(3 + Math.round(part * 7)), { seconds: 0.25 }),
  tick: (tension: number) => note(19 + 7 * tension, { seconds: 0.07, loudness: 0.06 + 0.14 * tension }),
  beat: (beat: number) => run([climb(beat) - 12, climb(beat)], 0, { seconds: 0.3, loudness: 0.13 }),
  gain: (after: number) => run([19, 24], 0.07, { after, type: 'sine' }),
  loss: (after: number) => run([-2, -6], 0.14, { after }),
  lead: () => run([7, 7, 7, 12, 16, 19, 24], 0.1, { seconds: 0.7 }),
};

export type Mood = 'lobby' | 'thinking' | 'tense';

/** Each chord lasts a bar of eight steps. `melody` picks among its notes, and null is a rest. */
const PIECES: Record<Mood, { step: number; chords: number[][]; melody: (number | null)[] }> = {
  lobby: {
    step: 0.27,
    chords: [
      [0, 4, 7, 11],
      [-3, 0, 4, 7],
      [2, 5, 9, 12],
      [-5, -1, 2, 5],
    ],
    melody: [2, null, 1, 2, null, 3, 2, null, 1, null, 2, 0, null],
  },
  thinking: {
    step: 0.34,
    chords: [
      [-3, 0, 4, 7],
      [-7, -3, 0, 4],
      [0, 4, 7, 11],
      [-5, -1, 2, 4],
    ],
    melody: [null, 2, null, 3, null, null, 1, null, 2, null, null],
  },
  tense: {
    step: 0.19,
    chords: [
      [-3, 0, 4, 5],
      [-4, -1, 2, 5],
    ],
    melody: [0, 2, 0, 3],
  },
};

/** Plays until the function that it gives is called. A melody is no multiple of a bar, so it seldom repeats. */
export function playMusic(mood: Mood): () => void {
  const { step: seconds, chords, melody } = PIECES[mood];
  let step = 0;
  let due = performance.now() / 1000;
  const timer = setInterval(() => {
    const now = performance.now() / 1000;
    // Timers are not steady enough for music, so notes are handed to the audio clock a little ahead.
    for (due = Math.max(due, now); due < now + 0.3; due += seconds, step++) {
      const chord = chords[Math.floor(step / 8) % chords.length];
      const after = due - now;
      const pick = melody[step % melody.length];
      if (step % 4 === 0) note(chord[step % 8 ? 2 : 0] - 12, { after, seconds: 1.1, loudness: 0.06 });
      if (pick !== null) note(chord[pick] + 12, { after, seconds: 0.7, loudness: 0.035, type: 'sine' });
    }
  }, 100);
  return () => clearInterval(timer);
}
