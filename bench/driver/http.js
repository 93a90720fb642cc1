// Not `fetch`: its parser is WebAssembly, whose compilation would disturb the first measurements.
import { request } from 'node:http';
import { text } from 'node:stream/consumers';

export async function post(url, body) {
  const options = { method: 'POST', headers: { 'content-type': 'application/json' } };
  const response = await new Promise((resolve, reject) =>
    request(url, options, resolve).on('error', reject).end(JSON.stringify(body)),
  );
  const answer = await text(response);
  if (response.statusCode >= 300) throw new Error(`${url}: ${response.statusCode} ${answer}`);
  return JSON.parse(answer);
}
