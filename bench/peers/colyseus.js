// Storyteller on Colyseus: a schema for the state, and a `StateView` for each seat's secrets.
import process from 'node:process';
import { Room, Server } from '@colyseus/core';
import { Encoder, schema, StateView, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { allBut, HAND, isClue, leftOf, newPile, points, SEATS, shown, shuffled } from './storyteller.js';

const IMMEDIATE = process.argv.includes('--immediate');
// With `patchRate = null`, Colyseus ticks each room's clock 60 times a second. A rare patch costs it less.
const HARDLY_EVER_MS = 60_000;

// A deal is larger than the default buffer, and Colyseus asks for this when it overflows.
Encoder.BUFFER_SIZE = 16 * 1024;

const Card = schema({ id: t.string(), image: t.string(), alt: t.string() }, 'Card');
const Player = schema(
  {
    score: t.uint16(),
    waiting: t.boolean(),
    hand: t.map(Card).view(),
    offered: t.string().view(),
    vote: t.string().view(),
  },
  'Player',
);
const Outcome = schema(
  {
    round: t.uint8(),
    teller: t.uint8(),
    clue: t.string(),
    table: t.array(Card),
    offers: t.array('string'),
    votes: t.array('string'),
    points: t.array('uint8'),
  },
  'Outcome',
);
const State = schema(
  {
    phase: t.string(),
    round: t.uint8(),
    teller: t.uint8(),
    clue: t.string(),
    pile: t.uint8(),
    table: t.array(Card),
    players: t.array(Player),
    last: t.ref(Outcome).optional(),
  },
  'State',
);

class Storyteller extends Room {
  maxClients = SEATS.length;
  state = new State();
  views = [];
  pile = [];

  onCreate() {
    if (IMMEDIATE) this.patchRate = HARDLY_EVER_MS;
    this.state.players.push(...SEATS.map(() => new Player()));
    this.deal();
    const phases = { tell: 'tell', offer: 'offer', vote: 'vote', deal: 'over' };
    for (const [move, phase] of Object.entries(phases)) {
      this.onMessage(move, (client, action) => {
        const player = this.state.players[client.userData.seat];
        const legal = player.waiting && this.state.phase === phase && this[move](player, action);
        if (!legal) client.send('refused', move);
        else if (IMMEDIATE) this.broadcastPatch();
      });
    }
  }

  onJoin(client) {
    client.view = new StateView();
    client.userData = { seat: this.views.length };
    client.view.add(this.state.players[client.userData.seat]);
    this.views.push(client.view);
  }

  deal() {
    this.pile = newPile();
    this.state.last = undefined;
    for (const player of this.state.players) {
      player.score = 0;
      player.hand.clear();
    }
    this.openRound(1, 0);
    return true;
  }

  tell(player, { card, clue }) {
    if (!isClue(clue) || !this.lay(player, card)) return false;
    this.state.clue = clue;
    this.waitFor(allBut(this.state.teller), 'offer');
    return true;
  }

  offer(player, { cards }) {
    if (!this.lay(player, cards[0])) return false;
    if (this.sealsTheLast(player)) {
      this.state.table.push(...shuffled(this.laid).map((card) => new Card(card)));
      this.waitFor(allBut(this.state.teller), 'vote');
    }
    return true;
  }

  vote(player, { card }) {
    if (card === player.offered || !this.state.table.some(({ id }) => id === card)) return false;
    player.vote = card;
    if (this.sealsTheLast(player)) this.score();
    return true;
  }

  score() {
    const { round, teller, clue, players } = this.state;
    const offers = players.map((player) => player.offered);
    const votes = players.map((player) => player.vote);
    const earned = points(teller, offers, votes);
    // The same instances, so that only references to the cards are sent again.
    const table = [...this.state.table];
    this.state.last = new Outcome({ round, teller, clue, table, offers, votes, points: earned });
    players.forEach((player, seat) => (player.score += earned[seat]));
    this.openRound(round + 1, leftOf(teller));
  }

  openRound(round, teller) {
    this.state.players.forEach((player, seat) => {
      player.offered = player.vote = '';
      while (player.hand.size < HAND) {
        const card = new Card(shown(this.pile.pop()));
        player.hand.set(card.id, card);
        this.views[seat]?.add(card);
      }
    });
    this.laid = [];
    this.state.table.clear();
    this.state.assign({ round, teller, clue: '', pile: this.pile.length });
    if (this.pile.length) this.waitFor([teller], 'tell');
    else this.waitFor([0], 'over');
  }

  lay(player, id) {
    const card = player.hand.get(id);
    if (!card) return false;
    this.laid.push({ id, image: card.image, alt: card.alt });
    player.hand.delete(id);
    player.offered = id;
    return true;
  }

  sealsTheLast(player) {
    player.waiting = false;
    return !this.state.players.some(({ waiting }) => waiting);
  }

  waitFor(seats, phase) {
    this.state.phase = phase;
    this.state.players.forEach((player, seat) => (player.waiting = seats.includes(seat)));
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('storyteller', Storyteller);
await server.listen(Number(process.env.PORT), '127.0.0.1');
