import type { StorytellerView } from 'tablee-client';
import { beforeAll, expect, test } from 'vitest';
import { language, loadTexts } from '../../i18n/language.svelte';
import { headline, timeoutNotice } from './wording';

const players = ['Ana', 'Bob', 'Cleo', 'Robo'].map((name) => ({ name, bot: name === 'Robo' }));
const table = { players, you: 0, round: 2, clue: null, clue_kind: 'words', prompts: [], timed_out: [] };
const view = (keys: object) => ({ ...table, ...keys }) as unknown as StorytellerView;

beforeAll(async () => {
  await loadTexts('storyteller');
  await language.choose('en');
});

test.each([
  [{ phase: 'vote' }, null],
  [{ phase: 'tell', teller: 1, timed_out: [0, 1, 2, 3] }, 'Nobody gave a clue in time, so Bob starts.'],
  [{ phase: 'tell', teller: 1, timed_out: [0] }, 'Time ran out: your turn to tell has passed to Bob.'],
  [{ phase: 'tell', teller: 2, timed_out: [1] }, 'Time ran out: no clue from Bob.'],
  [
    { phase: 'vote', timed_out: [0], offered: ['a'] },
    'Time ran out: a picture from your hand was laid down at random.',
  ],
  [{ phase: 'vote', timed_out: [1, 2] }, 'Time ran out: chance picked for Bob and Cleo.'],
  [{ phase: 'reveal', timed_out: [0], last: { round: 2 } }, 'Time ran out: you did not vote in this round.'],
  [{ phase: 'over', timed_out: [1], last: { round: 2 } }, 'Time ran out: no vote from Bob.'],
  [{ phase: 'over', timed_out: [1], last: { round: 1 } }, 'No clue came from Bob, so the match ends here.'],
])('after the sand, %j is explained', (keys, notice) => {
  expect(timeoutNotice(view(keys))).toBe(notice);
});

test.each([
  [
    'mime',
    { phase: 'tell', teller: 0, prompts: [{ action: 'tell' }] },
    'Pick a picture, then mime a clue for everybody',
  ],
  ['mime', { phase: 'tell', teller: 1 }, 'Watch Bob, who will mime the clue'],
  ['song', { phase: 'tell', teller: 1 }, 'Listen to Bob, who will sing the clue'],
  ['song', { phase: 'offer', teller: 0 }, 'Sing it again while the others choose'],
  ['song', { phase: 'offer', teller: 3 }, 'Robo is a bot and cannot perform: pick on a hunch'],
  ['words', { phase: 'tell', teller: 1 }, 'Bob is thinking of a clue'],
])('with %s, %j says what to do', (clue_kind, keys, said) => {
  expect(headline(view({ clue_kind, ...keys }))).toBe(said);
});
