import silence from './silence.mp4';

/** Keeps the screen on, where the browser can, until the function that it gives is called. */
export function stayAwake(): () => void {
  const webKit = navigator.vendor.startsWith('Apple');
  const { hold, release } = 'wakeLock' in navigator ? withLock() : webKit ? withFile() : withStream();
  // The browser lets go whenever the page is hidden, and Safari refuses until the page has been tapped.
  const events = ['visibilitychange', 'click'];
  const renew = () => document.hidden || hold();
  renew();
  for (const event of events) document.addEventListener(event, renew);
  return () => {
    for (const event of events) document.removeEventListener(event, renew);
    release();
  };
}

interface Means {
  /** Does no harm when the screen is already held. */
  hold(): void;
  release(): void;
}

function withLock(): Means {
  let lock: WakeLockSentinel | undefined;
  let wanted = true;
  return {
    hold() {
      if (lock && !lock.released) return;
      navigator.wakeLock.request('screen').then(
        (given) => {
          void lock?.release();
          lock = given;
          if (!wanted) void given.release();
        },
        () => {},
      );
    },
    release() {
      wanted = false;
      void lock?.release();
    },
  };
}

/** Plain http has no wake lock, but Chromium keeps the screen on for a live video, however small. */
function withStream(): Means {
  const canvas = Object.assign(document.createElement('canvas'), { width: 2, height: 2 });
  const frame = canvas.getContext('2d');
  const film = tinyVideo({ muted: true, srcObject: canvas.captureStream?.() ?? null });
  return {
    ...film,
    hold() {
      frame?.fillRect(0, 0, 2, 2);
      film.hold();
    },
  };
}

/**
 * WebKit wants a file with a sound track, neither muted nor marked `loop`, so this one is wound back instead.
 * It was made with: ffmpeg -f lavfi -i color=s=16x16:r=1 -f lavfi -i anullsrc=r=8000:cl=mono -t 4
 * -profile:v baseline -pix_fmt yuv420p -movflags +faststart silence.mp4
 */
function withFile(): Means {
  return tinyVideo({
    src: silence,
    ontimeupdate({ target }) {
      if (target instanceof HTMLVideoElement && target.currentTime > 2) target.currentTime = 0;
    },
  });
}

function tinyVideo(properties: Partial<HTMLVideoElement>): Means {
  const video = Object.assign(document.createElement('video'), { playsInline: true }, properties);
  video.setAttribute('aria-hidden', 'true');
  video.style.cssText = 'position: fixed; top: 0; left: 0; z-index: 9; width: 1px; height: 1px';
  document.body.append(video);
  return { hold: () => void video.play().catch(() => {}), release: () => video.remove() };
}
