/** Dragging a card to a gap of the line, by finger or mouse: native drag and drop ignores most phones. */

/** A press that strays less than this, in pixels, is a tap. */
const SLACK = 8;
/** The page scrolls under a card held this near an edge of what can be seen of the line. */
const EDGE = 56;
/** And for this many frames: every card crosses the lower edge on its way out of the hand. */
const LINGER = 12;

/** How much of the top of the screen, in pixels, the page keeps for what sticks there. */
export const headroom = (): number =>
  parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;

export interface Ground {
  /** Holds the gaps, each marked with `data-gap`. */
  line: HTMLElement;
  /** Holds the hand. On a phone it covers the foot of the line. */
  tray: HTMLElement;
}

export class Drag {
  card = $state<string | null>(null);
  gap = $state<number | null>(null);
  x = $state(0);
  y = $state(0);
  #listening: AbortController | null = null;

  constructor(private readonly ondrop: (card: string, gap: number | null) => void) {}

  press(down: PointerEvent, card: string, ground: Ground): void {
    if (!down.isPrimary || down.button !== 0) return;
    this.cancel();
    const { signal } = (this.#listening = new AbortController());
    let held = 0;
    const frame = () => {
      if (signal.aborted) return;
      const pull = this.#pull(ground);
      held = pull ? held + 1 : 0;
      if (held > LINGER) scrollBy(0, pull);
      this.gap = this.#aim(ground);
      requestAnimationFrame(frame);
    };
    const move = (event: PointerEvent) => {
      if (event.pointerId !== down.pointerId) return;
      [this.x, this.y] = [event.clientX, event.clientY];
      if (this.card || Math.hypot(this.x - down.clientX, this.y - down.clientY) < SLACK) return;
      this.card = card;
      frame();
    };
    const release = (event: PointerEvent) => {
      if (event.pointerId !== down.pointerId) return;
      if (this.card) this.ondrop(card, this.#aim(ground));
      this.cancel();
    };
    addEventListener('pointermove', move, { signal });
    addEventListener('pointerup', release, { signal });
    addEventListener('pointercancel', () => this.cancel(), { signal });
    addEventListener('keydown', (event) => event.key === 'Escape' && this.cancel(), { signal });
  }

  cancel(): void {
    this.#listening?.abort();
    this.card = this.gap = null;
  }

  /** The top and bottom of the part of the line that shows in the pointer's column, if the pointer is on it. */
  #window({ line, tray }: Ground): [number, number] | null {
    const [box, cover] = [line.getBoundingClientRect(), tray.getBoundingClientRect()];
    const bottom = cover.left < box.right ? Math.min(cover.top, innerHeight) : innerHeight;
    const top = headroom();
    return this.x < box.left - EDGE || this.x > box.right + SLACK || this.y > bottom ? null : [top, bottom];
  }

  /** Pixels a frame: faster nearer the edge, and none once that end of the line is in sight. */
  #pull(ground: Ground): number {
    const shown = this.#window(ground);
    if (!shown) return 0;
    const [top, bottom] = shown;
    const box = ground.line.getBoundingClientRect();
    if (box.top < top && this.y < top + EDGE) return Math.max(this.y - top - EDGE, -EDGE) / 4;
    return box.bottom > bottom && this.y > bottom - EDGE ? (this.y - bottom + EDGE) / 4 : 0;
  }

  #aim(ground: Ground): number | null {
    if (!this.#window(ground)) return null;
    const distances = [...ground.line.querySelectorAll('[data-gap]')].map((gap) => {
      const box = gap.getBoundingClientRect();
      return Math.max(box.top - this.y, this.y - box.bottom);
    });
    const nearest = Math.min(...distances);
    return nearest > 2 * EDGE ? null : distances.indexOf(nearest);
  }
}
