<!-- @component An envelope for each sealed choice. It closes, with a note that rises, as the choice comes in. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { seatColour } from '../ui/seats';
  import { sounds } from './sounds';
  import { t } from './texts';

  let { seats, waiting }: { seats: number[]; waiting: readonly number[] } = $props();

  const sealed = $derived(seats.filter((seat) => !waiting.includes(seat)).length);
  let heard = untrack(() => sealed);

  $effect(() => {
    if (sealed > heard) sounds.seal(sealed / seats.length);
    heard = sealed;
  });
</script>

<div class={['seals', { many: seats.length > 6, nearly: sealed && sealed === seats.length - 1 }]}>
  <div>
    {#each seats as seat (seat)}
      {#if waiting.includes(seat)}
        <svg class="open" viewBox="0 0 30 21" aria-hidden="true"><path d="M1 1h28v19H1z" /></svg>
      {:else}
        <svg class="beat" viewBox="0 0 30 21" aria-hidden="true">
          <path d="M1 1h28v19H1zM1 1l14 11L29 1" />
          <circle cx="15" cy="12" r="5.5" fill={seatColour(seat)} />
        </svg>
      {/if}
    {/each}
  </div>
  <p class="serif">{t.sealed(sealed, seats.length)}</p>
</div>

<style>
  .seals {
    display: grid;
    justify-items: center;
    gap: 0.2rem;
    font-size: 1.3rem;
  }
  .seals div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.25rem;
    max-width: 19rem;
  }
  svg {
    width: 2.9rem;
  }
  .many div {
    max-width: 14rem;
  }
  .many svg {
    width: 1.5rem;
  }
  path {
    fill: #fbf4e2;
    stroke: #8f7d5f;
    stroke-linejoin: round;
  }
  .open path {
    fill: none;
    stroke: var(--brass);
    stroke-dasharray: 3 2;
  }
  .nearly .open {
    animation: tremble 0.25s infinite alternate;
  }
  @keyframes tremble {
    from {
      rotate: -6deg;
    }
    to {
      rotate: 6deg;
    }
  }
</style>
