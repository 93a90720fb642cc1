<!-- @component Shrinks what is too tall for a television, which nobody scrolls. Long names can do that. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();

  const SMALLEST_LEGIBLE = 0.7;
  let room = $state(1);
  let needed = $state(1);
</script>

<div class="room" bind:offsetHeight={room}>
  <div
    class="content"
    bind:offsetHeight={needed}
    style:--fit={Math.max(SMALLEST_LEGIBLE, Math.min(1, room / needed))}
  >
    {@render children()}
  </div>
</div>

<style>
  .room {
    position: relative;
    flex: 1;
  }
  .content {
    display: flex;
    flex-direction: column;
    gap: 0.7rem;
  }
  @media (min-width: 900px) {
    .content {
      position: absolute;
      inset: 0 0 auto;
      min-height: 100%;
      scale: var(--fit);
      transform-origin: top;
    }
  }
</style>
