/** Fetched only by a browser older than the app's own CSS and APIs: iOS 15, or a television's Chromium. */
import './polyfills';
import { missingHere, rulesFor } from './styles';

/** The policy forbids adding a `<style>`, so the rules of each linked sheet are replaced where they are. */
async function mend(link: HTMLLinkElement): Promise<void> {
  const source = await (await fetch(link.href)).text();
  const { sheet } = link;
  if (!sheet) return;
  // The font's rule stays, so that the font is not fetched again.
  for (let index = sheet.cssRules.length - 1; index >= 0; index--) {
    if (!(sheet.cssRules[index] instanceof CSSFontFaceRule)) sheet.deleteRule(index);
  }
  for (const rule of rulesFor(source, missing)) {
    try {
      if (!rule.startsWith('@font-face')) sheet.insertRule(rule, sheet.cssRules.length);
    } catch {
      // A rule that this browser cannot read is skipped, as it would be in a file.
    }
  }
}

const missing = missingHere();
const isSheet = (node: unknown): node is HTMLLinkElement =>
  node instanceof HTMLLinkElement && node.rel === 'stylesheet';

// More sheets come with each part of the app that is fetched later.
document.addEventListener('load', ({ target }) => void (isSheet(target) && mend(target)), true);

export const mended = Promise.allSettled([...document.querySelectorAll('link')].filter(isSheet).map(mend));
