<!-- @component The matches won in this room. -->
<script lang="ts">
  import type { RoomView } from 'tablee-client';
  import { texts } from '../i18n/language.svelte';
  import { everybody, isBotsOwn } from '../people/roster';
  import Glyph from '../ui/Glyph.svelte';

  let { view }: { view: RoomView } = $props();

  const t = texts('tally');
  const winners = $derived(
    [...everybody(view), ...view.players.filter(isBotsOwn)]
      .filter(({ wins }) => wins > 0)
      .sort((a, b) => b.wins - a.wins),
  );
</script>

{#if winners.length}
  <section class="mat row" aria-label={t.title}>
    <h2>{t.title}</h2>
    {#each winners as { id, name, wins } (id)}
      <p><bdi>{name}</bdi> <b><Glyph name="star" /> {wins}</b></p>
    {/each}
  </section>
{/if}

<style>
  section {
    gap: 0.2em 1.1em;
    padding-block: 0.5em;
  }
  h2 {
    font-size: 1.05em;
  }
  b {
    color: var(--brass);
    white-space: nowrap;
  }
</style>
