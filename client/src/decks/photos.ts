/** What the editor takes from a photo: a smaller copy, a caption and a date. */
const LONGEST_SIDE = 1280;
const WORTH_SHRINKING = 400_000;

export const isPhoto = ({ name, type }: File): boolean =>
  /\.(jpe?g|png|webp|avif|hei[cf])$/i.test(name) || /^image\/(jpeg|png|webp|avif|hei[cf])$/.test(type);

/** The file's name, unless a camera chose it or it has a long number, which may give the date away. */
export function captionOf(name: string): string {
  const stem = name.replace(/\.[^.]*$/, '').replaceAll('_', ' ');
  return /\d{3}|^(image|img|photo|picture)?[\s\d()-]*$|^[\da-f-]{16,}$/i.test(stem) ? '' : stem;
}

/** The year, month and day that the camera wrote. Call it before `shrunk`, whose copy has no metadata. */
export async function takenOn(file: Blob): Promise<[year: number, month: number, day: number] | undefined> {
  try {
    const { load } = await import('exifreader');
    const tags = load(await file.arrayBuffer(), { includeTags: { exif: ['DateTimeOriginal'] } });
    const [year, month, day] = tags.DateTimeOriginal?.description.split(/\D/).map(Number) ?? [];
    // A camera whose clock was never set writes zeros.
    return year && month && day && month <= 12 ? [year, month, day] : undefined;
  } catch {
    // The date can still be typed.
    return undefined;
  }
}

/** Saves most of the upload. What the browser cannot read, such as HEIC on most, goes as it is. */
export async function shrunk(file: Blob): Promise<Blob> {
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
