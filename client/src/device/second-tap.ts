/** A control ignores fingers and mice for a moment after it appears: the tap was meant for what it replaced. */

const CONTROLS = 'button, a, summary, label, dialog';
/** Longer than the gap in a double tap, and shorter than it takes to read a button and reach it. */
const DEAF_MS = 400;

/** The style sheet does the ignoring, so the keyboard is never held up. */
export function ignoreSecondTaps(added: Element[]): void {
  const controls = added.flatMap((root) => [root, ...root.querySelectorAll(CONTROLS)]);
  const fresh = controls.filter((element) => element.matches(CONTROLS));
  if (!fresh.length) return;
  for (const control of fresh) control.setAttribute('data-fresh', '');
  setTimeout(() => fresh.forEach((control) => control.removeAttribute('data-fresh')), DEAF_MS);
}
