<!-- @component For a team: the switch between playing and suggesting, and what each member would play. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { Action, RoomView } from 'tablee-client';
  import type { Screens } from '../games/catalogue.svelte';
  import type { Act } from '../games/contract';
  import { promptFor } from '../games/reading';
  import { texts } from '../i18n/language.svelte';
  import Switch from '../ui/Switch.svelte';
  import Thumbnail from '../ui/Thumbnail.svelte';
  import { suggested } from './suggestion';

  interface Props {
    view: RoomView;
    screens: Screens;
    suggesting: boolean;
    play: Act;
  }
  let { view, screens, suggesting = $bindable(), play }: Props = $props();

  const id = $props.id();
  const t = texts('suggestions');
  let box: HTMLElement;

  const members = $derived(view.players[view.you ?? -1]?.members ?? []);
  const moves = $derived(
    view.suggestions.flatMap(({ player, action: move }) => {
      const action = move as Action;
      const name = members.find(({ id }) => id === player)?.name;
      if (!name || !promptFor(view, action.type)) return [];
      return [{ player, action, ...suggested(view, screens, name, action) }];
    }),
  );
  const own = $derived(JSON.stringify(moves.find(({ player }) => player === view.me)?.action));

  // One suggests from the foot of the page, and must see that it has worked.
  $effect(() => void (own && tick().then(() => box?.scrollIntoView({ block: 'nearest' }))));
</script>

<section class="mat" aria-label={t.title} bind:this={box}>
  <Switch label={t.instead} checked={suggesting} onchange={(on) => (suggesting = on)} />
  <div aria-live="polite">
    {#each moves as { player, action, text, pictures }, index (player)}
      <div class="paper move">
        {#each pictures as picture, place (place)}<Thumbnail {picture} />{/each}
        <p id="{id}-{index}"><small class="hint">{t.suggestion}</small>{text}</p>
        <button class="button primary small" aria-describedby="{id}-{index}" onclick={() => play(action)}>
          {t.play}
        </button>
      </div>
    {/each}
  </div>
</section>

<style>
  section {
    padding: 0.2rem 0.5rem;
  }
  .move {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    margin-block: 0.3rem;
    padding: 0.4rem 0.5rem;
  }
  p {
    flex: 1;
    line-height: 1.2;
  }
  small {
    display: block;
  }
  button {
    flex: none;
  }
</style>
