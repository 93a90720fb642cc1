<!-- @component The room's own deck, and how it is played. `deck` is unknown if another browser chose it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { GameInfo, RoomView } from 'tablee-client';
  import type { KnownDeck } from './recent';
  import { t } from './texts';

  interface Props {
    game: GameInfo;
    view: RoomView;
    deck: KnownDeck | undefined;
    configure: (options: Record<string, unknown>) => Promise<boolean>;
    children: Snippet;
  }
  let { game, view, deck, configure, children }: Props = $props();

  const WAYS = ['alone', 'mixed', 'ours'] as const;
  type Way = (typeof WAYS)[number];

  const uid = $props.id();
  let asked = $state<Way | null>(null);
  const way = $derived(asked ?? (!view.room.own_deck ? 'ours' : view.room.options.mix ? 'mixed' : 'alone'));

  async function choose(wanted: Way) {
    asked = wanted;
    const mix = wanted === 'mixed';
    await configure(wanted === 'ours' ? { deck: null } : deck ? { deck: deck.id, mix } : { mix });
    if (asked === wanted) asked = null;
  }
</script>

<h3>{deck ? `${deck.name} · ${t.cards(deck.count)}` : t.earlier}</h3>

<fieldset>
  <legend>{t.playWith}</legend>
  {#each WAYS as one (one)}
    <label>
      <input type="radio" name={uid} checked={way === one} onchange={() => choose(one)} />
      {t[one]}
    </label>
  {/each}
  {#if !game.columns.length}
    <p class="hint">{t.toppedUp}</p>
  {:else if deck && deck.seats < game.max_players}
    <p class={['hint', { bad: way === 'alone' && deck.seats < view.players.length }]}>
      {deck.seats ? t.enoughFor(deck.seats) : t.tooFew}
    </p>
  {/if}
</fieldset>

{@render children()}

{#if deck}
  <div>
    <label class="id">
      {t.id}
      <input
        class="field"
        readonly
        value={deck.id}
        aria-describedby="{uid}-hint"
        onfocus={(event) => event.currentTarget.select()}
      />
    </label>
    <p class="hint" id="{uid}-hint">{t.idHint}</p>
  </div>
{/if}

<style>
  legend {
    padding: 0;
    font-weight: 600;
  }

  fieldset label {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: 2.5rem;
  }

  [type='radio'] {
    flex: none;
    width: 1.3rem;
    height: 1.3rem;
    margin: 0;
    accent-color: var(--green);
  }

  .id input {
    margin: 0.25rem 0;
    font-family: ui-monospace, monospace;
  }
</style>
