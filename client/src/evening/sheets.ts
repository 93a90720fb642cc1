import { mount, unmount, type Component } from 'svelte';

let shown: object | undefined;

function onclose(): void {
  if (shown) void unmount(shown);
  shown = undefined;
}

/** Opens a sheet outside the room's screens, so that it stays while they change: when a match is dealt. */
export function openSheet<Props extends object>(
  Sheet: Component<Props & { onclose: () => void }>,
  props: Props,
): void {
  // A second tap, while the first was fetching, opens no second sheet.
  shown ??= mount(Sheet, { target: document.body, props: { ...props, onclose } });
}
