/** A page of thumbnails, to judge pictures side by side at the size of a card in a hand. */

const STYLE =
  'body{display:flex;flex-wrap:wrap;gap:8px;font:12px sans-serif}figure{margin:0}img{width:160px}';

/** @param {string[]} names Of SVG files in the page's folder, without their extension. */
export function contactSheet(names) {
  const figures = names.map(
    (name) => `<figure><img src="${name}.svg" alt=""><figcaption>${name}</figcaption></figure>`,
  );
  return `<!doctype html><meta charset="utf-8"><title>Pictures</title><style>${STYLE}</style>${figures.join('')}\n`;
}
