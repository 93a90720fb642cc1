// Storyteller on boardgame.io: stages for sealed moves, `playerView` for secrets, its in-memory store.
import process from 'node:process';
import core from 'boardgame.io/dist/cjs/core.js';
import server from 'boardgame.io/dist/cjs/server.js';
import { allBut, HAND, isClue, leftOf, newPile, points, SEATS, shown } from './storyteller.js';

const { INVALID_MOVE } = core;
const nothing = () => SEATS.map(() => null);
const openRound = (round, teller) => ({
  round,
  teller,
  clue: null,
  table: [],
  offers: nothing(),
  votes: nothing(),
});

function newMatch() {
  const pile = newPile();
  const hands = SEATS.map(() => pile.splice(0, HAND));
  return { ...openRound(1, 0), pile, hands, scores: SEATS.map(() => 0), last: null };
}

function waitFor(events, seats, stage) {
  const once = { stage, minMoves: 1, maxMoves: 1 };
  events.setActivePlayers({ value: Object.fromEntries(seats.map((seat) => [seat, once])) });
}

function lay(G, seat, id) {
  const place = G.hands[seat].findIndex((card) => card.id === id);
  if (place >= 0) [G.offers[seat]] = G.hands[seat].splice(place, 1);
  return place >= 0;
}

function tell({ G, playerID, events }, { card, clue }) {
  if (!isClue(clue) || !lay(G, playerID, card)) return INVALID_MOVE;
  G.clue = clue;
  waitFor(events, allBut(G.teller), 'offer');
}

function offer({ G, playerID, events, random }, { cards }) {
  if (!lay(G, playerID, cards[0])) return INVALID_MOVE;
  if (G.offers.includes(null)) return;
  G.table = random.Shuffle(G.offers.map((card) => ({ ...card })));
  waitFor(events, allBut(G.teller), 'vote');
}

function vote({ G, playerID, events }, { card }) {
  if (card === G.offers[playerID].id || !G.table.some(({ id }) => id === card)) return INVALID_MOVE;
  G.votes[playerID] = card;
  if (allBut(G.teller).some((seat) => G.votes[seat] === null)) return;
  const { round, teller, clue, table, votes } = G;
  const offers = G.offers.map(({ id }) => id);
  const earned = points(teller, offers, votes);
  G.last = { round, teller, clue, table, offers, votes, points: earned };
  for (const seat of SEATS) {
    G.scores[seat] += earned[seat];
    G.hands[seat].push(G.pile.pop());
  }
  Object.assign(G, openRound(round + 1, leftOf(teller)));
  events.endTurn();
}

// A rematch stays in the room, as on Tablée. That costs less than the lobby's `playAgain`.
function deal({ G, events }) {
  Object.assign(G, newMatch());
  events.endTurn();
}

// These moves read secret state, hide their arguments from the log, and may cross one another.
const stage = (name, move) => ({
  moves: { [name]: { move, client: false, redact: true, ignoreStaleStateID: true } },
});

const storyteller = {
  name: 'storyteller',
  minPlayers: SEATS.length,
  maxPlayers: SEATS.length,
  disableUndo: true,
  setup: newMatch,
  turn: {
    onBegin: ({ G, events }) =>
      G.pile.length ? waitFor(events, [G.teller], 'tell') : waitFor(events, [0], 'over'),
    stages: {
      tell: stage('tell', tell),
      offer: stage('offer', offer),
      vote: stage('vote', vote),
      over: stage('deal', deal),
    },
  },
  playerView: ({ G, playerID }) => ({
    round: G.round,
    teller: G.teller,
    clue: G.clue,
    scores: G.scores,
    pile: G.pile.length,
    table: G.table.map(shown),
    last: G.last && { ...G.last, table: G.last.table.map(shown) },
    hand: G.hands[playerID]?.map(shown) ?? null,
    offered: G.offers[playerID]?.id ?? null,
    vote: G.votes[playerID] ?? null,
  }),
};

// `port` goes to Node's `listen` as it is, which is the one way to keep this server on loopback.
await server
  .Server({ games: [storyteller], origins: [server.Origins.LOCALHOST] })
  .run({ port: { host: '127.0.0.1', port: Number(process.env.PORT) } });
