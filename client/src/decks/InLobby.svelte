<!-- @component The lobby's one line about own cards. What is behind it is fetched when it is opened. -->
<script lang="ts">
  import type { GameInfo, RoomView } from 'tablee-client';
  import { texts } from '../i18n/language.svelte';
  import type { Room } from '../room/room.svelte';
  import Fetched from '../ui/Fetched.svelte';
  import Glyph from '../ui/Glyph.svelte';
  import { loadOwnCards } from './load';

  let { room, view, game }: { room: Room; view: RoomView; game: GameInfo } = $props();

  const t = texts('lobby');
  const inPot = $derived(view.room.pot.reduce((sum, { count }) => sum + count, 0));
  const id = $derived(game.id);
  let part = $state.raw<ReturnType<typeof loadOwnCards>>();
</script>

{#if view.room.own_deck && !room.hosting}<p>{t.ownDeckOn}</p>{/if}
<details ontoggle={() => (part ??= loadOwnCards())}>
  <summary>
    {t.ownDeck}{#if inPot}&nbsp;· {t.inPot(inPot)}{/if}
    {#if view.room.own_deck && room.hosting}<Glyph name="check" />{/if}
  </summary>
  {#if part}
    <Fetched {part}>
      {#snippet children(OwnCards)}
        {#key id}<OwnCards {room} {view} {game} />{/key}
      {/snippet}
    </Fetched>
  {/if}
</details>
