import WebSocket from 'ws';

// The SDK would take Node's built-in WebSocket. With this, all three are measured through the same one.
globalThis.WebSocket = WebSocket;
const { Client } = await import('@colyseus/sdk');

async function sit(room, seat, onView) {
  room.reconnection.enabled = false;
  room.onMessage('refused', (move) => {
    throw new Error(`A ${move} was refused in ${room.roomId}.`);
  });
  room.onLeave((closeCode) => {
    throw new Error(`A socket of ${room.roomId} closed with ${closeCode}.`);
  });
  await new Promise((resolve) => room.onStateChange.once(resolve));
  const { state } = room;
  if (state.players.some((player, other) => other !== seat && player.hand?.size)) {
    throw new Error("A seat can see another's hand.");
  }
  room.onStateChange(onView);
  return {
    phase: () => state.phase,
    waiting: () => [...state.players].flatMap((player, other) => (player.waiting ? [other] : [])),
    hand: () => [...state.players[seat].hand.values()],
    table: () => [...state.table],
    offered: () => state.players[seat].offered,
    send: ({ type, ...fields }) => room.send(type, fields),
  };
}

export async function open(url, { players, onView }) {
  const client = new Client(url);
  const first = await client.create('storyteller');
  const seats = [await sit(first, 0, onView)];
  while (seats.length < players) {
    seats.push(await sit(await client.joinById(first.roomId), seats.length, onView));
  }
  return { code: first.roomId, seats };
}
