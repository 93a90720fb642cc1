<!-- @component The door of the lounge: a guest in the spotlight, behind a rope that drops when they are let in. -->
<script lang="ts">
  let { named, open }: { named: boolean; open: boolean } = $props();
</script>

<svg viewBox="0 0 240 110" aria-hidden="true">
  <path d="M108 0h24l52 110H56z" fill="#ffe9a8" opacity="0.28" />
  <g fill="#170a12">
    <circle cx="120" cy="42" r="21" />
    <path d="M80 110c0-32 16-43 40-43s40 11 40 43z" />
  </g>
  {#if named}
    <path d="M101 35h38v4l-2 1c0 11-14 11-15 0h-4c-1 11-15 11-15 0l-2-1z" fill="#f5c65d" />
    <path d="M120 71l3 7h7l-6 5 2 7-6-4-6 4 2-7-6-5h7z" fill="#f5c65d" />
  {:else}
    <text x="120" y="53" text-anchor="middle" font-size="31" fill="#f5c65d" class="serif">?</text>
  {/if}
  <g fill="none" stroke="#e0473a" stroke-width="5" stroke-linecap="round">
    <path class={['across', { open }]} d="M38 66q82 62 164 0" />
    {#if open}<path class="hanging" d="M38 66q16 12 12 40" />{/if}
  </g>
  {#each [38, 202] as x (x)}
    <g transform="translate({x})" fill="#f5c65d">
      <circle cy="56" r="7" />
      <path d="M-3 60h6v44l10 3v3h-26v-3l10-3z" />
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }
  .across.open {
    opacity: 0;
    transition: opacity 0.3s calc(2 * var(--beat-time));
  }
  .hanging {
    animation: unhooked 0.3s calc(2 * var(--beat-time)) backwards;
  }
  @keyframes unhooked {
    from {
      opacity: 0;
    }
  }
</style>
