<!-- @component Everything under /r/CODE: finds the room, enters it, and shows the screen that fits. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { getRoom, Refused, type RoomSummary } from 'tablee-client';
  import type { Route } from '../address';
  import { stayAwake } from '../device/awake';
  import { catalogue } from '../games/catalogue.svelte';
  import { navigation, root } from '../navigation.svelte';
  import SharedScreen from '../shared/SharedScreen.svelte';
  import { notify } from '../ui/notice.svelte';
  import Door from './Door.svelte';
  import { invitation } from './invitation.svelte';
  import LinkState from './LinkState.svelte';
  import NoRoom from './NoRoom.svelte';
  import { isHidden, keepPlace, tokenFor } from './places';
  import PlayerScreen from './PlayerScreen.svelte';
  import { explained } from './refusals';
  import { Room } from './room.svelte';
  import Waiting from './Waiting.svelte';

  let { route }: { route: Route } = $props();

  const RETRY_MS = 2000;
  const { code, shared, token: linked } = untrack(() => route);
  const room = new Room(code);

  let summary = $state.raw<RoomSummary>();
  let trouble = $state.raw<unknown>();
  let arrived = $state(false);
  let gone = false;

  const is = (cause: unknown, what: string) => cause instanceof Refused && cause.code === what;
  const missing = $derived(is(trouble, 'no_room') || is(room.ended, 'no_room'));
  const inside = $derived(Boolean(room.view));
  const hidden = $derived(room.view?.room.hide_code);

  async function arrive() {
    if (gone) return;
    try {
      [summary] = await Promise.all([getRoom(root, code), catalogue.load()]);
    } catch (cause) {
      trouble = cause;
      const asked = cause instanceof Refused ? cause.retryMs : 0;
      if (!missing) setTimeout(arrive, Math.max(RETRY_MS, asked ?? 0));
      return;
    }
    trouble = undefined;
    if (gone) return;
    if (summary.hide_code) navigation.conceal(true);
    void invitation.find();
    await (shared ? room.watch() : takeSeatAgain());
    arrived = true;
  }

  async function takeSeatAgain() {
    const own = tokenFor(code);
    if (linked && (await room.rejoin(linked))) return;
    if (!own || gone) return;
    if (linked) notify(explained(room.ended));
    if (!(await room.rejoin(own)) && is(room.ended, 'bad_token')) keepPlace(code, null);
  }

  onMount(() => {
    void arrive();
    return () => {
      gone = true;
      room.connection.close();
    };
  });

  $effect(() => (inside ? stayAwake() : undefined));
  // Somebody who is back at the door is told how the room stands now.
  $effect(() => {
    if (!inside) return;
    return () =>
      void (
        gone ||
        getRoom(root, code).then(
          (now) => (summary = now),
          () => {},
        )
      );
  });
  $effect(() => void (missing && keepPlace(code, null)));
  $effect(() => {
    if (hidden === undefined) return;
    navigation.conceal(hidden);
    if (room.token || hidden !== isHidden(code)) keepPlace(code, { hidden });
  });
</script>

<LinkState {room} />
{#if missing}
  <NoRoom {code} />
{:else if room.view && shared}
  <SharedScreen {room} view={room.view} />
{:else if room.view}
  <PlayerScreen {room} view={room.view} />
{:else if arrived && summary && !shared}
  <Door {room} {summary} crowd={route.crowd} />
{:else}
  <Waiting trouble={trouble ?? room.ended} />
{/if}
