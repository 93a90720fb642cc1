/** Reading `keywords.txt`. The build reads it too, to know which figures to write. */

export interface Entry {
  figure: string;
  keywords: string[];
}

/** For a text with no keyword. */
export const FALLBACK = 'scroll-quill';

export function entries(table: string): Entry[] {
  return [...table.matchAll(/^([\w-]+): (.+)$/gm)].map(([, figure, keywords]) => ({
    figure,
    keywords: keywords.split(' '),
  }));
}

/** Where the build puts a figure. */
export const fileOf = (figure: string): string => `figures/${figure}.svg`;
