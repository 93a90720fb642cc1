import type { RoomView } from 'tablee-client';
import { crowdPath, roomPath } from '../address';
import { root } from '../navigation.svelte';

let base = $state(root);
let asked = false;

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;

/** The app's address for other devices: "localhost" would lead each phone to itself. */
export const invitation = {
  get base(): string {
    return base;
  },
  get localOnly(): boolean {
    return LOOPBACK.test(new URL(base).hostname);
  },
  async find(): Promise<void> {
    if (asked || !invitation.localOnly) return;
    asked = true;
    try {
      const { address }: { address?: string | null } = await (await fetch(`${root}api/server`)).json();
      if (address) base = address.replace(/\/?$/, '/');
    } catch {
      asked = false;
    }
  },
};

/** A head start means that the room is set up for a class or a stream. */
export const invitesCrowd = (view: RoomView): boolean => Boolean(view.room.options.head_start);

export const invitationLink = (view: RoomView): string =>
  invitation.base + (invitesCrowd(view) ? crowdPath : roomPath)(view.room.code);
