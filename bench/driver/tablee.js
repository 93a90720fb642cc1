import { Decoder, Encoder } from '@msgpack/msgpack';
import WebSocket from 'ws';
import { post } from './http.js';

const encoder = new Encoder();
const decoder = new Decoder();
let commands = 0;

export function connect(url, code, hello, onView) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/ws/${code}`, 'tablee.v1.msgpack');
  const send = (frame) => socket.send(encoder.encode(frame));
  const link = {
    view: null,
    seq: 0,
    // Ids as long as those of the real clients.
    command: (frame) => send({ id: String(commands++).padStart(12, '0'), ...frame }),
  };
  socket.on('open', () => send(hello));
  socket.on('close', (closeCode) => {
    throw new Error(`The server closed a socket of ${code} with ${closeCode}.`);
  });
  return new Promise((resolve) =>
    socket.on('message', (data) => {
      const frame = decoder.decode(data);
      if (frame.type === 'error') throw new Error(`${frame.code}: ${frame.message}`);
      if (frame.type === 'ack') link.onAck?.();
      if (frame.type !== 'view') return;
      const first = !link.view;
      link.view = frame.full ? frame.set : Object.assign(link.view, frame.set);
      link.seq = frame.seq;
      if (first) resolve(link);
      else onView(link);
    }),
  );
}

export const watch = (url, code, onView) => connect(url, code, { type: 'watch' }, onView);

export async function open(url, { players, onView, hourglass }) {
  const options = { first: 0, reveal: 0, hourglass };
  const { code } = await post(`${url}/api/rooms`, { game: 'storyteller', options });
  const seats = [];
  for (let seat = 0; seat < players; seat++) {
    const link = await connect(url, code, { type: 'join', name: `Player ${seat}` }, onView);
    seats.push({
      link,
      phase: () => link.view.phase,
      waiting: () => (link.view.phase === 'over' ? [0] : link.view.waiting),
      hand: () => link.view.hand,
      table: () => link.view.table,
      offered: () => link.view.offered[0],
      send: (action) =>
        link.command(
          action.type === 'deal' ? { type: 'start' } : { type: 'act', step: link.view.step, action },
        ),
    });
  }
  seats[0].send({ type: 'deal' });
  return { code, seats };
}
