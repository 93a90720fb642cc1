<!-- @component The host makes or chooses the room's deck. -->
<script lang="ts">
  import type { GameInfo, RoomView } from 'tablee-client';
  import type { Room } from '../room/room.svelte';
  import EditorSheet from './EditorSheet.svelte';
  import { enough } from './enough';
  import { deckIdIn, findDeck } from './finding';
  import Progress from './Progress.svelte';
  import { recent, type KnownDeck } from './recent.svelte';
  import Recent from './Recent.svelte';
  import { declined } from './requests';
  import { t } from './texts';
  import { Work } from './work.svelte';

  let { room, view, game }: { room: Room; view: RoomView; game: GameInfo } = $props();

  const uid = $props.id();
  const work = new Work();
  const decks = $derived(recent.decks.filter((deck) => deck.game === game.id));
  /** It is unknown if another browser chose it. */
  const chosen = $derived(view.room.own_deck ? decks.find((deck) => deck.room === room.code) : undefined);
  const others = $derived(decks.filter((deck) => deck !== chosen));
  let editing = $state.raw<KnownDeck | 'new'>();
  let typed = $state('');

  const configure = (deck: string | null) => room.send({ type: 'configure', options: { deck } });

  async function use(deck: KnownDeck): Promise<boolean> {
    const taken = await configure(deck.id);
    if (taken) recent.add(deck, { room: room.code });
    return taken;
  }

  const choose = (id: string) =>
    work.run(async () => {
      const deck = await findDeck(id);
      if (deck.game !== game.id) throw declined('other_game');
      if (await use(deck)) typed = '';
    });

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void choose(deckIdIn(typed));
  }
</script>

<h3>{t.wholeDeck}</h3>
{#if view.room.own_deck}
  <div class="stack chosen">
    <p role="status">
      {#if chosen}
        <b><bdi>{chosen.name || t.unnamed}</bdi> · {t.cards(chosen.count)}</b><br />{enough(chosen, game)}
      {:else}
        {t.earlier}
      {/if}
    </p>
    {#if chosen?.key}<p class="hint">{t.lifetime}</p>{/if}
    <div class="row">
      {#if chosen?.key}<button class="button small" onclick={() => (editing = chosen)}>
          {t.editOrShare}
        </button>{/if}
      <button class="button quiet small" onclick={() => configure(null)}>{t.putAway}</button>
    </div>
  </div>
{/if}
<button class="button" onclick={() => (editing = 'new')}>{t.makeDeck}</button>
{#if others.length}
  <p class="hint">{t.orRecent}</p>
  <Recent decks={others} onpick={({ id }) => choose(id)} />
{/if}
<form {onsubmit}>
  <label class="hint" for={uid}>{t.byLink}</label>
  <input
    class="field"
    id={uid}
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    bind:value={typed}
  />
  <button class="button" disabled={!typed.trim()}>{t.use}</button>
</form>
<Progress {work} />
{#if editing}
  <EditorSheet
    {game}
    what={editing}
    {use}
    ondeleted={() => configure(null)}
    onclose={() => (editing = undefined)}
  />
{/if}

<style>
  h3 {
    margin-top: 0.5rem;
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }
  .chosen {
    padding: 0.6rem 0.75rem;
    border-left: 0.3rem solid var(--good);
    border-radius: 0.3rem;
    background-color: var(--well);
  }
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.25rem 0.5rem;
  }
  label {
    grid-column: 1 / -1;
  }
</style>
