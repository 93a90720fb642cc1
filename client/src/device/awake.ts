/** Keeps the screen on, where the browser can, until the function that it gives is called. */
export function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | void> | undefined;

  // The browser lets the lock go whenever the page is hidden.
  function request() {
    if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => {});
  }

  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    void lock?.then((held) => held?.release());
  };
}
