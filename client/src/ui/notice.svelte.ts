const SHOWN_MS = 9000;
let timer: ReturnType<typeof setTimeout> | undefined;

/** The one passing message. `sheets` counts open dialogs: the page behind one is out of reach. */
export const notice = $state({ text: '', sheets: 0 });

export function notify(text: string): void {
  notice.text = text;
  clearTimeout(timer);
  if (text) timer = setTimeout(() => (notice.text = ''), SHOWN_MS);
}
