// One room of six, on any of the servers. An adapter's `open` gives the seats.
import { now } from './clock.js';

const PLAYERS = 6;
const HAND = 6;
const CLUES = ['Time zones', 'Just before it happened', 'Far from home', 'Patience'];

const pick = (items) => items[Math.floor(Math.random() * items.length)];

/** So that a server cannot look cheap by sending less than the game needs. */
function whole(cards, count) {
  if (cards.length === count && cards.every((card) => card.id && card.image && card.alt)) return cards;
  throw new Error(`Expected ${count} whole cards, got ${JSON.stringify(cards)}.`);
}

function choose(seat) {
  const phase = seat.phase();
  if (phase === 'over') return { type: 'deal' };
  if (phase === 'vote') {
    const others = whole(seat.table(), PLAYERS).filter(({ id }) => id !== seat.offered());
    return { type: 'vote', card: pick(others).id };
  }
  const { id } = pick(whole(seat.hand(), HAND));
  return phase === 'tell' ? { type: 'tell', card: id, clue: pick(CLUES) } : { type: 'offer', cards: [id] };
}

export class Table {
  moves = 0;
  #waiters = [];

  static async open(adapter, url, hourglass) {
    const table = new Table();
    const onView = () => table.#onView();
    Object.assign(table, await adapter.open(url, { players: PLAYERS, onView, hourglass }));
    await table.everySeat((seat) => seat.phase() === 'tell');
    return table;
  }

  /** Resolves with the time at which this came to hold at the last seat. */
  everySeat(holds) {
    return new Promise((resolve) => {
      this.#waiters.push({ holds, resolve });
      this.#onView();
    });
  }

  /** Makes the next move, or with `together` all that are awaited. Gives each one's time to the last view. */
  play(together) {
    const phase = this.seats[0].phase();
    const movers = this.seats[0].waiting().slice(0, together ? PLAYERS : 1);
    const actions = movers.map((mover) => choose(this.seats[mover]));
    this.moves += movers.length;
    return Promise.all(
      movers.map(async (mover, place) => {
        const sent = now();
        this.seats[mover].send(actions[place]);
        const seen = await this.everySeat(
          (seat) => seat.phase() !== phase || !seat.waiting().includes(mover),
        );
        return seen - sent;
      }),
    );
  }

  #onView() {
    this.#waiters = this.#waiters.filter(({ holds, resolve }) => {
      // The last seat is usually the last to be served, so this mostly stops at once.
      if (this.seats.findLast((seat) => !holds(seat))) return true;
      resolve(now());
      return false;
    });
  }
}
