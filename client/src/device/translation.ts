/**
 * Keeps a page alive while the browser translates it.
 *
 * A translator swaps each text node for a `<font>`, and Svelte would go on writing to the node that is gone.
 * So the node is put back, empty, beside its translation. When Svelte changes or removes it, the translation
 * goes, and the browser makes a new one.
 */

/** The text nodes that each translation stands for, with their words. */
const originals = new WeakMap<Node, Map<Text, string>>();
const translations = new WeakMap<Node, Element>();

const isFont = (node: Node | null): node is Element => node?.nodeName === 'FONT';

/** What people typed is always in a `<bdi>`. */
export function leaveNamesUntranslated(added: Element[]): void {
  for (const root of added) {
    for (const element of [root, ...root.querySelectorAll('bdi, code')]) {
      if (element.matches('bdi, code')) element.setAttribute('translate', 'no');
    }
  }
}

export function followTranslation(changes: MutationRecord[]): void {
  const fonts = new Set(changes.flatMap(({ addedNodes }) => [...addedNodes].filter(isFont)));
  for (const { type, target, addedNodes, removedNodes, previousSibling, nextSibling } of changes) {
    if (type === 'characterData') dropTranslation(translations.get(target), target);
    for (const node of removedNodes) {
      if (isFont(node)) dropTranslation(node);
      else if (node.parentNode) continue;
      else if (translations.has(node)) dropTranslation(translations.get(node));
      else if (node instanceof Text) {
        const font = [...addedNodes, previousSibling, nextSibling].filter(isFont).find((it) => fonts.has(it));
        if (font) putBack(node, font);
      }
    }
  }
}

function putBack(text: Text, font: Element): void {
  originals.set(font, (originals.get(font) ?? new Map()).set(text, text.data));
  translations.set(text, font);
  text.data = '';
  font.before(text);
}

/** `rewritten` already has newer words than those that were kept. */
function dropTranslation(font: Element | undefined, rewritten?: Node): void {
  const texts = font && originals.get(font);
  if (!texts) return;
  for (const [text, words] of texts) {
    translations.delete(text);
    if (text !== rewritten && !text.data) text.data = words;
  }
  originals.delete(font);
  font.remove();
}
