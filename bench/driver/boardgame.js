// Speaks as boardgame.io's own transport does, without the store that its client keeps.
import { io } from 'socket.io-client';
import { post } from './http.js';

async function sit(url, matchID, playerID, { players, onView }) {
  const { playerCredentials: credentials } = await post(`${url}/games/storyteller/${matchID}/join`, {
    playerID,
    playerName: `Player ${playerID}`,
  });
  const socket = io(`${url}/storyteller`, { transports: ['websocket'], forceNew: true, reconnection: false });
  socket.on('disconnect', (reason) => {
    throw new Error(`A socket of ${matchID} closed: ${reason}.`);
  });
  socket.emit('sync', matchID, playerID, credentials, players);
  let state = await new Promise((resolve, reject) =>
    socket.once('sync', (_, synced) => resolve(synced.state)).once('connect_error', reject),
  );
  socket.on('update', (_, next) => {
    state = next;
    onView();
  });
  return {
    phase: () => Object.values(state.ctx.activePlayers)[0],
    waiting: () => Object.keys(state.ctx.activePlayers).map(Number),
    hand: () => state.G.hand,
    table: () => state.G.table,
    offered: () => state.G.offered,
    send({ type, ...fields }) {
      const move = { type: 'MAKE_MOVE', payload: { type, args: [fields], playerID, credentials } };
      socket.emit('update', move, state._stateID, matchID, playerID);
    },
  };
}

export async function open(url, room) {
  const { matchID } = await post(`${url}/games/storyteller/create`, { numPlayers: room.players });
  const seats = [];
  for (let seat = 0; seat < room.players; seat++) seats.push(await sit(url, matchID, String(seat), room));
  return { code: matchID, seats };
}
