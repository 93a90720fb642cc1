/** What Chromium 76 or Safari 15.4 lacks, as far as the app and Svelte use it. */

function supply(owner: object, methods: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(methods)) {
    if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true, configurable: true });
  }
}

type Test = (item: unknown, index: number) => unknown;

function at(this: ArrayLike<unknown>, index: number) {
  return this[index < 0 ? this.length + index : index];
}

supply(Array.prototype, {
  at,
  findLast(this: unknown[], test: Test) {
    return this[this.findLastIndex(test)];
  },
  findLastIndex(this: unknown[], test: Test) {
    return this.map((item, index) => Boolean(test(item, index))).lastIndexOf(true);
  },
  toReversed(this: unknown[]) {
    return [...this].reverse();
  },
  toSorted(this: unknown[], order?: (a: unknown, b: unknown) => number) {
    return [...this].sort(order);
  },
});

supply(String.prototype, {
  at,
  replaceAll(this: string, sought: string | RegExp, replacement: string) {
    const escaped = (text: string) => new RegExp(text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'), 'g');
    return this.replace(typeof sought === 'string' ? escaped(sought) : sought, replacement);
  },
});

supply(Object, { hasOwn: (owner: object, key: string) => Object.prototype.hasOwnProperty.call(owner, key) });

supply(Intl, {
  DisplayNames: class {
    of = (tag: string) => ({ en: 'English', fr: 'français' })[tag];
  },
});

supply(AbortSignal, {
  timeout(ms: number) {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), ms);
    return controller.signal;
  },
});

supply(AbortSignal.prototype, {
  throwIfAborted(this: AbortSignal) {
    if (this.aborted) throw new DOMException('Aborted', 'AbortError');
  },
});

// Before Chromium 90, a listener's `signal` is ignored, and the listener would stay for good.
const listen = EventTarget.prototype.addEventListener;
EventTarget.prototype.addEventListener = function (this: EventTarget | undefined, type, listener, options) {
  const target = this ?? window;
  listen.call(target, type, listener, options);
  if (typeof options !== 'object' || !options?.signal) return;
  listen.call(options.signal, 'abort', () => target.removeEventListener(type, listener, options));
};
