import type { RoomView } from 'tablee-client';

const FORMAT = 1;

function read(key: string, moment: string): string {
  try {
    const kept = JSON.parse(sessionStorage.getItem(key) ?? '{}');
    return kept.format === FORMAT && kept.moment === moment ? String(kept.text) : '';
  } catch {
    return '';
  }
}

function write(key: string, moment: string, text: string): void {
  try {
    if (text) sessionStorage.setItem(key, JSON.stringify({ format: FORMAT, moment, text }));
    else sessionStorage.removeItem(key);
  } catch {
    // Where storage is refused or full, the draft lasts as long as the page.
  }
}

/**
 * What one person is typing in a field, kept through a reload of the tab: `bind:value={clue.text}`.
 * It starts empty again whenever `moment` gives another value.
 */
export function draft(field: string, view: () => Pick<RoomView, 'me'>, moment: () => unknown = () => '') {
  const key = $derived(`tablee.draft.${field}.${view().me}`);
  const now = $derived(String(moment()));
  let text = $derived(read(key, now));
  return {
    get text(): string {
      return text;
    },
    set text(typed: string) {
      text = typed;
      write(key, now, typed);
    },
  };
}
