<!-- @component The controls of a host who runs a match without playing it. A seated host gets only `skip`. -->
<script lang="ts">
  import type { RoomView } from 'tablee-client';
  import { texts } from '../i18n/language.svelte';
  import type { Room } from '../room/room.svelte';
  import Glyph from '../ui/Glyph.svelte';
  import Sure from '../ui/Sure.svelte';

  let { room, view, seated = false }: { room: Room; view: RoomView; seated?: boolean } = $props();

  const t = texts('hostBar');
  const paused = $derived(view.room.status === 'paused');
  const skippable = $derived(!paused && (view.head_start !== null || view.phase === 'reveal'));
  let skipping = false;

  async function skip() {
    if (skipping) return;
    skipping = true;
    await room.send({ type: 'skip', step: view.step });
    skipping = false;
  }
</script>

<div class="row host-bar" role="group" aria-label={t.title}>
  {#if !seated}
    <button
      class={['button small', { primary: paused }]}
      onclick={() => room.send({ type: paused ? 'resume' : 'pause' })}
    >
      <Glyph name={paused ? 'play' : 'pause'} />{paused ? t.resume : t.pause}
    </button>
  {/if}
  <button class="button small" disabled={!skippable} onclick={skip}><Glyph name="last" />{t.skip}</button>
  {#if !seated}<Sure label={t.end} question={t.endSure} onconfirm={() => room.send({ type: 'end' })} />{/if}
</div>

<style>
  div {
    justify-content: center;
  }
</style>
