<!-- @component Reactions, and lines of chat when the chat is out of sight, for a few seconds each. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Room } from '../room/room.svelte';
  import Pawn from '../ui/Pawn.svelte';
  import TeamMark from './TeamMark.svelte';

  let { room, chat }: { room: Room; chat: boolean } = $props();

  const AT_ONCE = 3;
  // The lines that follow the first view are history, not news.
  const HISTORY_MS = 500;

  interface Bubble {
    seat: number | null;
    name: string;
    text: string;
    emoji?: boolean;
    team?: boolean;
  }
  let bubbles = $state.raw<Bubble[]>([]);

  function blow(bubble: Bubble, ms: number) {
    bubbles = [...bubbles, bubble].slice(-AT_ONCE);
    setTimeout(() => (bubbles = bubbles.filter((other) => other !== bubble)), ms);
  }

  onMount(() => {
    const opened = performance.now();
    const stops = [
      room.connection.on('reaction', (from) => blow({ ...from, text: from.emoji, emoji: true }, 3500)),
      room.connection.on('chat', (line) => {
        if (chat && performance.now() - opened > HISTORY_MS) blow(line, 7000);
      }),
    ];
    return () => stops.forEach((stop) => stop());
  });
</script>

<div class="bubbles" aria-live="polite">
  {#each bubbles as bubble (bubble)}
    <!-- A screen reader has the lines from the chat's own log. -->
    <p class="paper beat" aria-hidden={!bubble.emoji}>
      {#if bubble.seat !== null}<Pawn seat={bubble.seat} size="1.4em" />{/if}
      {#if bubble.team}<TeamMark />{/if}
      <bdi class="name">{bubble.name}</bdi>
      <bdi class={{ emoji: bubble.emoji }}>{bubble.text}</bdi>
    </p>
  {/each}
</div>

<style>
  .bubbles {
    position: fixed;
    right: 0.6rem;
    bottom: var(--bubbles-above, 6.5rem);
    z-index: 6;
    display: flex;
    flex-direction: column;
    align-items: end;
    gap: 0.3rem;
    max-width: min(22em, 85vw);
    pointer-events: none;
  }
  p {
    max-height: 5em;
    padding: 0.35em 0.7em;
    overflow: hidden;
    border-radius: 1em 1em 0.2em;
    box-shadow: var(--shadow-lifted);
  }
  .name {
    display: inline-block;
    max-width: 7em;
    overflow: hidden;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
    vertical-align: middle;
  }
  bdi {
    vertical-align: middle;
  }
  .emoji {
    font-size: 1.6em;
  }
</style>
