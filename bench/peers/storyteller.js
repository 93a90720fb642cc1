// What both peers share of six-player Storyteller: the cards, chance and scoring.
import { randomBytes, randomInt } from 'node:crypto';
import { readFileSync } from 'node:fs';
import process from 'node:process';

export const SEATS = [0, 1, 2, 3, 4, 5];
export const HAND = 6;
const DEALT = 84;
const CLUE_LENGTH = 120;

// Tablée's own pictures, as [{image, alt}], so that all three send the same texts.
const PICTURES = JSON.parse(readFileSync(process.env.CARDS, 'utf8'));

export function shuffled(items) {
  const row = [...items];
  for (let end = row.length - 1; end > 0; end--) {
    const other = randomInt(end + 1);
    [row[end], row[other]] = [row[other], row[end]];
  }
  return row;
}

/** A match's pile. As on Tablée, a card's id is eight characters, drawn afresh. */
export function newPile() {
  const ids = randomBytes(4 * DEALT).toString('hex');
  return shuffled(PICTURES.keys())
    .slice(0, DEALT)
    .map((number, place) => ({ id: ids.slice(8 * place, 8 * place + 8), number }));
}

export const shown = ({ id, number }) => ({ id, ...PICTURES[number] });
export const allBut = (teller) => SEATS.filter((seat) => seat !== teller);
export const leftOf = (seat) => (seat + 1) % SEATS.length;
export const isClue = (clue) =>
  typeof clue === 'string' && clue.trim().length > 0 && clue.length <= CLUE_LENGTH;

/** `offers` and `votes` are card ids, by seat. */
export function points(teller, offers, votes) {
  const votesFor = (seat) => votes.filter((vote) => vote === offers[seat]).length;
  const allOrNone = [0, SEATS.length - 1].includes(votesFor(teller));
  return SEATS.map((seat) => {
    if (seat === teller) return allOrNone ? 0 : 3;
    if (allOrNone) return 2 + votesFor(seat);
    return (votes[seat] === offers[teller] ? 3 : 0) + votesFor(seat);
  });
}
