// Plays any game from its prompts, on Node 22 or later: node player.mjs http://localhost:8000 CODE NAME

const [url, code, name] = process.argv.slice(2);
const ranked = (values, liking = () => 0) =>
  values.map((value) => [liking(value) + Math.random(), value]).sort(([a], [b]) => b - a).map(([, value]) => value);

function fill({ one_of, some_of, count, text }, seat) {
  if (one_of) return one_of.includes(true) ? true : ranked(one_of)[0];
  if (some_of) return ranked(some_of).slice(0, count);
  // Any offered letter is legal, but with no favourites a match of `bac` takes thousands of moves.
  const liked = ["ADTBKCPLR", "JIHGQFVNS"][seat % 2];
  const [first] = ranked(text.starts_with ?? ["A"], (c) => (liked.includes(c) ? 1 + liked.indexOf(c) / 20 : 0));
  return (first + ranked([..."aeioulmnrst"]).join("")).padEnd(text.min ?? 1, "e").slice(0, text.max);
}

const socket = new WebSocket(`${url.replace("http", "ws")}/ws/${code}`);
const send = (frame) => socket.send(JSON.stringify(frame));
let view, pending;
process.exitCode = 1;
socket.onerror = () => console.error(`The connection to ${url} failed.`);
socket.onopen = () => send({ type: "join", name });
socket.onmessage = async ({ data }) => {
  const frame = JSON.parse(data);
  if (frame.type === "view") view = frame.full ? frame.set : { ...view, ...frame.set };
  if (frame.type === "error" && !view) return console.error(frame.message), socket.close();
  if (frame.retry_ms) await new Promise((resolve) => setTimeout(resolve, frame.retry_ms));
  if (frame.type === "ack" || frame.type === "error") pending = null;
  if (view?.result) {
    console.log(JSON.stringify(view.result));
    process.exit(0);
  } else if (view?.prompts.length && !pending) {
    const [{ action, fields }] = view.prompts;
    const filled = Object.entries(fields).map(([field, kind]) => [field, fill(kind, view.you)]);
    pending = crypto.randomUUID();
    send({ type: "act", id: pending, step: view.step, action: { type: action, ...Object.fromEntries(filled) } });
  }
};
