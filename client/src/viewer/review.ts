import { getReplay, type RoomView } from 'tablee-client';
import { openSheet } from '../evening/sheets';
import { root } from '../navigation.svelte';
import Viewer from './Viewer.svelte';

/** Opens the viewer on a match of this room. Without a number, it is the last that was finished. */
export async function review(view: RoomView, match?: number): Promise<void> {
  openSheet(Viewer, { replay: await getReplay(root, view.room.code, match), view, match });
}
