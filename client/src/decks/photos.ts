/** Many photos, as the one zip that the server takes. */
import { downloadZip } from 'client-zip';

const LONGEST_SIDE = 1280;
const WORTH_SHRINKING = 400_000;

export const isZip = (file: File) => /\.zip$/i.test(file.name) || file.type.endsWith('zip');

export async function zipped(
  files: readonly File[],
  signal: AbortSignal,
  onprogress: (share: number) => void,
): Promise<Blob> {
  const entries = [];
  const names = new Set<string>();
  for (const [done, file] of files.entries()) {
    signal.throwIfAborted();
    onprogress(done / files.length);
    // An iPhone may call every photo "image.jpg".
    const name = names.has(file.name) ? `${done + 1}/${file.name}` : file.name;
    names.add(name);
    entries.push({ name, input: await shrunk(file) });
  }
  return downloadZip(entries).blob();
}

/** Saves most of the upload. What the browser cannot read, such as HEIC on most, goes as it is. */
async function shrunk(file: File): Promise<Blob> {
  if (file.size < WORTH_SHRINKING) return file;
  const picture = await createImageBitmap(file).catch(() => null);
  if (!picture) return file;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(picture.width * scale);
  canvas.height = Math.ceil(picture.height * scale);
  const brush = canvas.getContext('2d');
  if (brush) {
    brush.fillStyle = 'white';
    brush.fillRect(0, 0, canvas.width, canvas.height);
    brush.imageSmoothingQuality = 'high';
    brush.drawImage(picture, 0, 0, canvas.width, canvas.height);
  }
  picture.close();
  const small = brush && (await new Promise<Blob | null>((made) => canvas.toBlob(made, 'image/jpeg', 0.9)));
  // Safari counts a canvas against its memory until it is emptied.
  canvas.width = 0;
  return small ?? file;
}
