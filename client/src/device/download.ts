/** Some browsers read the file a while after the click. */
const KEPT_MS = 60_000;

/** Saves a file that the page has fetched itself, because a plain link could not carry a secret. */
export function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
