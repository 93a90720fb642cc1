/** What this browser remembers. Where storage is refused or full, it lasts as long as the page. */
const unsaved = new Map<string, string | null>();

export function recall(key: string): string | null {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return localStorage.getItem(`tablee.${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(`tablee.${key}`);
    else localStorage.setItem(`tablee.${key}`, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
