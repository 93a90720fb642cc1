<!-- @component The fold that holds the avatars, for somebody who plays. -->
<script lang="ts">
  import type { RoomView } from 'tablee-client';
  import { texts } from '../i18n/language.svelte';
  import { personWithId } from '../people/roster';
  import type { Room } from '../room/room.svelte';
  import Fetched from '../ui/Fetched.svelte';
  import { withTexts } from './fetched';

  let { room, view }: { room: Room; view: RoomView } = $props();

  const t = texts('lobby');
  let open = $state(false);
</script>

{#if personWithId(view, view.me)}
  <details bind:open>
    <summary>{t.choosePawn}</summary>
    {#if open}
      <Fetched part={withTexts(import('./AvatarPicker.svelte'))}>
        {#snippet children({ default: AvatarPicker })}<AvatarPicker {room} {view} />{/snippet}
      </Fetched>
    {/if}
  </details>
{/if}
