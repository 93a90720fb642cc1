/** Draws a match's best moments as one picture. It has no room code, since it is made to be shared. */
import type { PlayedMatch, RoomView } from 'tablee-client';
import { boxOf, catalogue } from '../games/catalogue.svelte';
import type { Standing } from '../games/contract';
import { nameOf } from '../games/reading';
import { language } from '../i18n/language.svelte';
import { winnersOf } from '../match/call';
import { places } from '../match/places';
import { served } from '../navigation.svelte';
import { pawnsOfSeats, type PawnLook } from '../ui/pawns';
import { honoursOf, pawnsOf, verdictOf, type Honour } from './honours';
import { t } from './texts';

type Pen = CanvasRenderingContext2D;

const [WIDTH, MARGIN, LID, VERDICT, PODIUM, CARD, GAP, FOOT] = [1080, 50, 200, 150, 350, 210, 22, 100];
const [CLOTH, PAPER, INK, SOFT, RED, BRASS] = [
  '#1c6147',
  '#fbf4e2',
  '#2b2118',
  '#65543f',
  '#a82f24',
  '#f5c65d',
];
const serif = (size: number) => `${size}px "Young Serif", Georgia, serif`;
const sans = (size: number, weight = 400) => `${weight} ${size}px system-ui, sans-serif`;

/** Cuts a text into lines of this width. What the last line cannot hold gives way to an ellipsis. */
export function wrapped(text: string, fits: (line: string) => boolean, most: number): string[] {
  const lines: string[] = [];
  let rest = [...text.trim()];
  while (rest.length && lines.length < most) {
    if (fits(rest.join(''))) return [...lines, rest.join('')];
    const end = lines.length === most - 1 ? '…' : '';
    let length = 1;
    while (fits(rest.slice(0, length + 1).join('') + end)) length++;
    const space = rest.lastIndexOf(' ', length);
    if (!end && space > 0) length = space;
    lines.push(rest.slice(0, length).join('').trimEnd() + end);
    rest = [...rest.slice(length).join('').trimStart()];
  }
  return lines;
}

function write(
  pen: Pen,
  text: string,
  font: string,
  ink: string,
  x: number,
  y: number,
  width: number,
  most = 1,
) {
  Object.assign(pen, { font, fillStyle: ink });
  const lines = wrapped(text, (line) => pen.measureText(line).width <= width, most);
  const leading = 1.2 * Number(font.match(/(\d+)px/)?.[1]);
  lines.forEach((line, index) => pen.fillText(line, x, y + (index - (lines.length - 1) / 2) * leading));
}

function slab(pen: Pen, colour: string, x: number, y: number, width: number, height: number) {
  const radius = 18;
  pen.beginPath();
  pen.moveTo(x + radius, y);
  pen.arcTo(x + width, y, x + width, y + height, radius);
  pen.arcTo(x + width, y + height, x, y + height, radius);
  pen.arcTo(x, y + height, x, y, radius);
  pen.arcTo(x, y, x + width, y, radius);
  pen.fillStyle = colour;
  pen.fill();
}

/** A pawn, or a medal. */
function disc(pen: Pen, look: Omit<PawnLook, 'name'>, x: number, y: number, size: number, rim = PAPER) {
  pen.save();
  pen.translate(x, y);
  pen.beginPath();
  pen.arc(0, 0, size / 2, 0, 2 * Math.PI);
  Object.assign(pen, { fillStyle: look.colour, strokeStyle: rim, lineWidth: size / 16 });
  pen.fill();
  pen.stroke();
  pen.scale((0.64 * size) / 512, (0.64 * size) / 512);
  pen.translate(-256, -256);
  pen.fillStyle = rim === PAPER ? '#fff' : '#ffe2a0';
  pen.fill(new Path2D(look.figure));
  pen.restore();
}

/** Gives nothing for a picture that does not load: its award then has a medal. */
function loaded(path: string | null): Promise<HTMLImageElement | undefined> {
  return new Promise((resolve) => {
    if (!path) return resolve(undefined);
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => resolve(undefined);
    image.src = served(path);
  });
}

function drawPodium(pen: Pen, view: RoomView, standings: Standing[], top: number) {
  const pawns = pawnsOfSeats(view.players);
  const steps = places(winnersOf(view), standings).filter(({ place }) => place <= 3);
  const [width, floor] = [300, top + PODIUM - 30];
  const middle = WIDTH / 2 + (steps.length === 2 ? (width + 8) / 2 : 0);
  steps.forEach(({ place, seats }, index) => {
    const [x, height] = [middle + [0, -1, 1][index] * (width + 8), 130 - 34 * index];
    const [shown, y] = [seats.slice(0, 4), floor - height];
    const labels = new Set(seats.map((seat) => standings[seat].label ?? ''));
    slab(pen, '#7a4824', x - width / 2, y, width, height);
    write(pen, String(place), serif(52), '#ffe2a0', x, y + height / 2, width);
    shown.forEach((seat, n) => disc(pen, pawns[seat], x + (n - (shown.length - 1) / 2) * 62, y - 142, 96));
    write(
      pen,
      seats.map((seat) => nameOf(view, seat)).join(', '),
      sans(34, 700),
      PAPER,
      x,
      y - 64,
      width - 12,
    );
    write(pen, labels.size === 1 ? [...labels][0] : '', sans(28), '#cfe6d6', x, y - 24, width - 12);
  });
}

function drawAward(pen: Pen, honour: Honour, pawns: PawnLook[], top: number) {
  const [left, right] = [MARGIN + 200, WIDTH - MARGIN - 24];
  write(pen, honour.title, serif(44), RED, left, top + 42, right - left);
  pawns.forEach((pawn, index) => disc(pen, pawn, left + 22 + 50 * index, top + 98, 44));
  const indent = left + 50 * pawns.length + (pawns.length ? 6 : 0);
  write(pen, honour.names, sans(34, 700), INK, indent, top + 99, right - indent);
  write(pen, honour.why, sans(29), SOFT, left, top + 161, right - left, 2);
}

export async function drawPicture(view: RoomView, match: PlayedMatch, standings?: Standing[]): Promise<File> {
  const [honours, box] = [honoursOf(match), boxOf(match.game)];
  const images = await Promise.all(honours.map(({ image }) => loaded(image)));
  await document.fonts.load(serif(40)).catch(() => {});

  const awardsTop = LID + VERDICT + (standings ? PODIUM : 0);
  const height = awardsTop + honours.length * (CARD + GAP) + FOOT;
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height });
  const pen = canvas.getContext('2d')!;
  const cloth = pen.createRadialGradient(WIDTH / 2, height / 3, 100, WIDTH / 2, height / 3, height);
  cloth.addColorStop(0, CLOTH);
  cloth.addColorStop(1, '#0d3526');
  Object.assign(pen, { fillStyle: cloth, textBaseline: 'middle' });
  pen.fillRect(0, 0, WIDTH, height);

  slab(pen, box.colour, MARGIN, 40, WIDTH - 2 * MARGIN, LID - 40);
  disc(pen, box, MARGIN + 100, 120, 116, BRASS);
  write(pen, catalogue.name(match.game), serif(68), '#fff', MARGIN + 200, 98, 760);
  // The room does not keep the day of an earlier match.
  const day = new Date().toLocaleDateString(language.current, {
    day: 'numeric',
    month: 'long',
    year: 'numeric',
  });
  write(pen, standings ? day : t.match(match.n), sans(30), '#ffe2a0', MARGIN + 200, 160, 760);

  honours.forEach((honour, index) => {
    const [top, image] = [awardsTop + index * (CARD + GAP), images[index]];
    const [x, y] = [MARGIN + 100, top + CARD / 2];
    slab(pen, PAPER, MARGIN, top, WIDTH - 2 * MARGIN, CARD);
    if (image?.width) {
      const scale = Math.min(164 / image.width, (CARD - 24) / image.height);
      const [wide, tall] = [image.width * scale, image.height * scale];
      pen.drawImage(image, x - wide / 2, y - tall / 2, wide, tall);
    } else disc(pen, { colour: box.colour, figure: honour.figure }, x, y, 136, BRASS);
    drawAward(pen, honour, pawnsOf(view, honour.people).slice(0, 3), top);
  });

  pen.textAlign = 'center';
  write(pen, verdictOf(match), serif(56), BRASS, WIDTH / 2, LID + VERDICT / 2, WIDTH - 2 * MARGIN, 2);
  if (standings) drawPodium(pen, view, standings, LID + VERDICT);
  write(pen, 'Tablée', serif(44), BRASS, WIDTH / 2, height - FOOT / 2 - 8, WIDTH);

  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', 0.92));
  if (!blob) throw new Error('The canvas gave no picture.');
  return new File([blob], `tablee-${match.game}-${match.n}.jpg`, { type: blob.type });
}
