<!-- @component The lobby's own cards: the common pot for everybody, and a whole deck for the host. -->
<script lang="ts">
  import type { GameInfo, RoomView } from 'tablee-client';
  import type { Room } from '../room/room.svelte';
  import Switch from '../ui/Switch.svelte';
  import Pot from './Pot.svelte';
  import RoomDeck from './RoomDeck.svelte';
  import { t } from './texts';

  let { room, view, game }: { room: Room; view: RoomView; game: GameInfo } = $props();
</script>

<div class="stack">
  {#if room.hosting && (view.room.own_deck || view.room.pot.length)}
    <Switch
      label={t.mix}
      checked={view.room.options.mix === true}
      onchange={(mix) => room.send({ type: 'configure', options: { mix } })}
    />
  {/if}
  <Pot {room} {view} {game} />
  {#if room.hosting}<RoomDeck {room} {view} {game} />{/if}
</div>

<style>
  div {
    --gap: 0.5rem;
  }
</style>
