/** Copies a field's text. Over plain http there is no clipboard API, and the old command serves. */
export async function copyField(field: HTMLInputElement): Promise<boolean> {
  field.select();
  if (!navigator.clipboard) return document.execCommand('copy');
  return navigator.clipboard.writeText(field.value).then(
    () => true,
    () => document.execCommand('copy'),
  );
}
