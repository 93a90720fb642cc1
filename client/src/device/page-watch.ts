/** What every screen of every game needs, done once for the whole page. */
import { ignoreSecondTaps } from './second-tap';
import { followTranslation, leaveNamesUntranslated } from './translation';

const PICTURE_RETRIES_MS = [1000, 2000, 4000, 8000, 15_000, 30_000, 60_000];
const failures = new WeakMap<HTMLImageElement, number>();

function retryPicture({ target: picture }: Event): void {
  if (!(picture instanceof HTMLImageElement)) return;
  const { src } = picture;
  const failed = failures.get(picture) ?? 0;
  if (failed === PICTURE_RETRIES_MS.length) return;
  failures.set(picture, failed + 1);
  picture.addEventListener('load', () => failures.delete(picture), { once: true });
  setTimeout(() => {
    if (picture.isConnected && picture.src === src) picture.src = src;
  }, PICTURE_RETRIES_MS[failed]);
}

export function watchPage(): void {
  const observer = new MutationObserver((changes) => {
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]).filter((it) => it instanceof Element);
    ignoreSecondTaps(added);
    leaveNamesUntranslated(added);
    followTranslation(changes);
    // Our own changes must not be taken for Svelte's or the translator's.
    observer.takeRecords();
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  // A picture's error does not bubble.
  document.addEventListener('error', retryPicture, true);
}
