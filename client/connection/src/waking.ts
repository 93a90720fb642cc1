/** Calls back when a page may have lost its socket unawares. Gives the function that stops this. */
export function onWaking(woke: () => void): () => void {
  if (typeof document === 'undefined') return () => {};
  const listening = new AbortController();
  const { signal } = listening;
  document.addEventListener('visibilitychange', () => document.hidden || woke(), { signal });
  document.addEventListener('resume', woke, { signal });
  for (const event of ['pageshow', 'online', 'offline']) window.addEventListener(event, woke, { signal });
  return () => listening.abort();
}
