<!-- @component Plays a game's lesson in the lobby, in the place of its box, where it costs no sand. -->
<script lang="ts" module>
  import { SvelteSet } from 'svelte/reactivity';

  /** The games that have been played or skipped on this screen. Their lesson waits to be asked for. */
  export const known = new SvelteSet<string>();
</script>

<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { RoomView } from 'tablee-client';
  import { catalogue } from '../games/catalogue.svelte';
  import Glyph from '../ui/Glyph.svelte';
  import Lesson from './Lesson.svelte';
  import type { AnyShow } from './shows';
  import { t } from './texts';

  let { view, show, children }: { view: RoomView; show?: AnyShow; children: Snippet } = $props();

  const game = $derived(view.room.game);
  const people = $derived(
    view.players.flatMap(({ members }) => members).length + (view.crowd?.count ? 1 : 0),
  );
  let playing = $state(false);
  /** How many people were there when it last began. It plays again for those who came since. */
  let taught = 0;

  function begin() {
    taught = people;
    playing = true;
  }

  $effect(() => {
    if (show && !playing && people > taught && !known.has(game)) untrack(begin);
  });
</script>

{#if show && playing}
  <Lesson
    name={catalogue.name(game)}
    {show}
    onend={() => (playing = false)}
    onskip={() => (known.add(game), (playing = false))}
  />
{:else}
  {@render children()}
  {#if show}<button class="button small quiet" onclick={begin}><Glyph name="play" />{t.lesson}</button>{/if}
{/if}

<style>
  button {
    align-self: center;
  }
</style>
