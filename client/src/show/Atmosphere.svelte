<!-- @component The music, and the red glow and the ticking that rise as the sand runs low. -->
<script lang="ts">
  import type { RoomView } from 'tablee-client';
  import { tension } from './drama';
  import { playMusic, sounds, type Mood } from './sounds';
  import { speaker, useSpeaker } from './speaker.svelte';

  let { view, now }: { view: RoomView; now: () => number } = $props();

  useSpeaker();

  const deciding = $derived(view.room.status === 'playing' && view.phase !== 'reveal');
  const deadline = $derived(deciding ? view.deadline : null);
  const sand = $derived(view.sand);
  let level = $state(0);

  $effect(() => {
    level = 0;
    if (deadline === null || !sand) return;
    let ticked: number;
    const timer = setInterval(() => {
      const left = deadline - now();
      const second = Math.ceil(left / 1000);
      if (second === ticked) return;
      ticked = second;
      level = tension(left, sand);
      if (level) sounds.tick(level);
    }, 100);
    return () => clearInterval(timer);
  });

  const mood = $derived.by((): Mood | undefined => {
    if (!speaker.audible || !speaker.music) return undefined;
    if (view.room.status === 'lobby') return 'lobby';
    // A reveal, a pause and the podium have no music.
    if (deciding) return level ? 'tense' : 'thinking';
  });
  $effect(() => mood && playMusic(mood));
</script>

{#if level}
  {#key level}<div style:opacity={0.3 + 0.7 * level} data-tension></div>{/key}
{/if}

<style>
  div {
    position: fixed;
    inset: 0;
    box-shadow: inset 0 0 3rem 0.7rem #e0301e;
    pointer-events: none;
    animation: throb 0.7s ease-out;
  }
  @keyframes throb {
    from {
      opacity: 1;
    }
  }
</style>
