// The load client of every measurement: node main.js ADAPTER URL.
// It reads one order a line, as JSON, and answers each with a line. Any refusal or cut ends it.
import { subscribe } from 'node:diagnostics_channel';
import process from 'node:process';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { now, spread } from './clock.js';
import { Crowd } from './crowd.js';
import { Table } from './table.js';

const [name, url] = process.argv.slice(2);
const adapter = await import(`./${name}.js`);
// It is turned and stored at each step, but does not run out while other servers have their turn.
const LONG_HOURGLASS = 600;
const AT_ONCE = 20;
// The average number of moves in a volley: a clue, five offers, five votes.
const VOLLEY = 11 / 3;

const sockets = [];
subscribe('net.client.socket', ({ socket }) => sockets.push(socket));
const bytes = () => sockets.reduce((sum, socket) => sum + socket.bytesRead + socket.bytesWritten, 0);

const tables = [];
const watchers = [];
let crowd = null;
let lateness = [];

async function inTurn(count, job) {
  let next = 0;
  const lane = async () => {
    while (next < count) await job(next++);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, lane));
}

/** Plays on a schedule. A move that was held up by the one before counts from when it was due. */
async function keepPace(table, { gap, end, together, until, jitter }, log) {
  let due = now() + Math.random() * gap * (together ? VOLLEY : 1);
  while (due < end && table.moves < until) {
    const behind = Math.max(0, now() - due);
    if (!behind) {
      await sleep(due - now());
      log.lag.push(now() - due);
    }
    log.sent?.push({ at: now(), after: table.seats[0].link.seq });
    const times = await table.play(together);
    log.times.push(...times.map((time) => time + behind));
    due += gap * times.length * (1 + jitter * (2 * Math.random() - 1));
  }
}

/** Only clues are given here: the sand runs out on every offer and vote. */
async function doze(table) {
  for (;;) {
    const { phase, deadline } = table.seats[0].link.view;
    if (phase === 'tell' || phase === 'over') await table.play(false);
    else {
      await table.everySeat((seat) => seat.phase() !== phase);
      lateness.push(Date.now() - deadline);
    }
  }
}

const orders = {
  async open({ rooms }) {
    await inTurn(rooms, async () => tables.push(await Table.open(adapter, url, LONG_HOURGLASS)));
    return { code: tables.at(-1).code };
  },

  /** Plays each room, unmeasured, up to a move between `least` and `most`. */
  async advance({ least, most }) {
    const reach = async (table, place) => {
      while (table.moves < least + (place % (most - least + 1))) await table.play(false);
    };
    // In waves, since a server that waits for a tick needs many rooms at once to get anywhere.
    for (let first = 0; first < tables.length; first += 500) {
      await Promise.all(tables.slice(first, first + 500).map((table, n) => reach(table, first + n)));
    }
    return {};
  },

  async play({ rate, seconds, together = false, until = Infinity, jitter = 0.5, trace = false }) {
    const log = { times: [], lag: [], sent: trace ? [] : null };
    const [began, before, cpu] = [now(), bytes(), process.cpuUsage()];
    const pace = { gap: (1000 * tables.length) / rate, end: began + 1000 * seconds, together, until, jitter };
    lateness = [];
    await Promise.all(tables.map((table) => keepPace(table, pace, log)));
    const { user, system } = process.cpuUsage(cpu);
    return {
      seconds: (now() - began) / 1000,
      latency: spread(log.times),
      lateness: spread(lateness),
      lag: spread(log.lag),
      busy: (user + system) / 1000 / (now() - began),
      bytes: bytes() - before,
      sent: log.sent,
      times: trace ? log.times : null,
    };
  },

  async doze({ rooms, hourglass }) {
    // Now rather than in the long turn that follows, where this client's pause would count as the server's.
    globalThis.gc();
    await inTurn(rooms, async () => {
      const table = await Table.open(adapter, url, hourglass);
      sleep(Math.random() * 1000 * hourglass).then(() => doze(table));
    });
    return {};
  },

  async watch({ code, count }) {
    await inTurn(count, async () => {
      const views = [];
      await adapter.watch(url, code, ({ seq }) => views.push({ seq, at: now() }));
      watchers.push(views);
    });
    return {};
  },

  /** For the moves that another driver traced: each watcher's wait. A skipped view counts at the next. */
  async watched({ sent }) {
    while (watchers.some((views) => !(views.at(-1)?.seq > sent.at(-1).after))) await sleep(50);
    const waits = sent.map(({ at, after }) =>
      watchers.map((views) => views.find(({ seq }) => seq > after).at - at),
    );
    return { each: spread(waits.flat()), last: spread(waits.map((times) => Math.max(...times))) };
  },

  async crowd({ code, count, windowMs }) {
    crowd = new Crowd(windowMs);
    await inTurn(count, (number) => crowd.join(url, code, `Fan ${number}`));
    return {};
  },

  answered: () => crowd.answered(),
  scored: ({ since, newMatch }) => crowd.scored(since, newMatch),
};

for await (const line of createInterface({ input: process.stdin })) {
  const { order, ...details } = JSON.parse(line);
  console.log(JSON.stringify(await orders[order](details)));
}
process.exit();
