<!--
@component Reactions, and lines of chat when the chat is out of sight, for a few seconds each.
It goes in the `Rail`, where it covers nothing that is played with.
-->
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
    bubbles = [bubble, ...bubbles].slice(0, AT_ONCE);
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
      <span>
        {#if bubble.team}<TeamMark />{/if}
        <bdi class="name">{bubble.name}</bdi>
        {#if !bubble.emoji}<bdi>{bubble.text}</bdi>{/if}
      </span>
      {#if bubble.emoji}<span class="emoji">{bubble.text}</span>{/if}
    </p>
  {/each}
</div>

<style>
  /* The newest comes first, and those that find no room wrap out of sight. */
  .bubbles {
    display: flex;
    flex: 1 1 0;
    flex-wrap: wrap;
    align-items: center;
    gap: 3rem 0.3rem;
    min-width: 0;
    height: 2.9rem;
    padding-inline: 0.5rem;
    overflow: hidden;
    pointer-events: none;
  }
  p {
    display: flex;
    align-items: center;
    gap: 0.3em;
    max-width: 100%;
    height: 2.9rem;
    padding: 0 0.7em;
    border-radius: 1em 1em 1em 0.2em;
    box-shadow: none;
    line-height: 1.2;
  }
  span:not(.emoji) {
    display: -webkit-box;
    overflow: hidden;
    font-size: 0.85em;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .name {
    font-weight: 700;
  }
  .emoji {
    flex: none;
    font-size: 1.6em;
  }
  /* A phone's rail has no spare room, so they lie over all but its last two buttons. */
  @media (max-width: 40rem) {
    .bubbles {
      position: absolute;
      right: 5.8rem;
      left: 0;
    }
  }
</style>
