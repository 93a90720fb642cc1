/** What this browser keeps from one evening to the next. Each thing is stamped with its format. */
import { recall, remember } from '../device/storage';

const FORMAT = 1;

/** What is damaged, or of an unknown format, reads as missing. */
export function stored(key: string): unknown {
  try {
    const { format, value } = JSON.parse(recall(key) ?? '{}');
    return format === FORMAT ? value : undefined;
  } catch {
    return undefined;
  }
}

export const store = (key: string, value: unknown): void =>
  remember(key, JSON.stringify({ format: FORMAT, value }));

/** The sound items of a stored list. */
export function storedList<Item>(key: string, isSound: (item: Partial<Item>) => boolean): Item[] {
  const list = stored(key);
  return Array.isArray(list) ? list.filter((item) => item && isSound(item)) : [];
}

export function usualAvatar(): string | undefined {
  const avatar = stored('avatar');
  return typeof avatar === 'string' && /^[a-z]{1,32}$/.test(avatar) ? avatar : undefined;
}
