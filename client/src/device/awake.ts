/** Keeps the screen on, where the browser can, until the function that it gives is called. */
export function stayAwake(): () => void {
  const { hold, release } = 'wakeLock' in navigator ? withLock() : withFilm();
  // The browser lets go whenever the page is hidden.
  const renew = () => document.hidden || hold();
  renew();
  document.addEventListener('visibilitychange', renew);
  return () => {
    document.removeEventListener('visibilitychange', renew);
    release();
  };
}

interface Means {
  hold(): void;
  release(): void;
}

function withLock(): Means {
  let lock: Promise<WakeLockSentinel | void> | undefined;
  return {
    hold: () => (lock = navigator.wakeLock.request('screen').catch(() => {})),
    release: () => void lock?.then((held) => held?.release()),
  };
}

/** Plain http has no wake lock, but Chromium keeps the screen on for a live video, however small. */
function withFilm(): Means {
  const canvas = Object.assign(document.createElement('canvas'), { width: 2, height: 2 });
  const frame = canvas.getContext('2d');
  const video = Object.assign(document.createElement('video'), { muted: true, playsInline: true });
  video.srcObject = canvas.captureStream?.() ?? null;
  video.setAttribute('aria-hidden', 'true');
  video.style.cssText = 'position: fixed; top: 0; left: 0; z-index: 9; width: 1px; height: 1px';
  document.body.append(video);
  return {
    hold() {
      frame?.fillRect(0, 0, 2, 2);
      video.play().catch(() => {});
    },
    release: () => video.remove(),
  };
}
