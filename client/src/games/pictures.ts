import type { Picture } from 'tablee-client';

/** Finds the picture that has this id, anywhere in a view. A prompt offers only the id. */
export function pictureOf(within: unknown, id: unknown): Picture | undefined {
  if (typeof id !== 'string' || typeof within !== 'object' || within === null) return undefined;
  if ('image' in within && typeof within.image === 'string' && 'id' in within && within.id === id) {
    return within as Picture;
  }
  for (const inner of Object.values(within)) {
    const found = pictureOf(inner, id);
    if (found) return found;
  }
}
