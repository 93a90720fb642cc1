<!-- @component The ways to bring cards: a file or photos, a pasted list, a deck's id. -->
<script lang="ts">
  import type { GameInfo } from 'tablee-client';
  import { boxOf } from '../games/catalogue.svelte';
  import { cardLanguage } from '../lobby/schema';
  import Glyph from '../ui/Glyph.svelte';
  import { droppedFiles } from './dropped';
  import type { KnownDeck } from './recent';
  import { templatePath } from './requests';
  import { t } from './texts';

  interface Props {
    game: GameInfo;
    recent: KnownDeck[];
    busy: boolean;
    onfiles: (files: Promise<File[]>) => void;
    onpaste: (text: string) => void;
    onid: (id: string) => void;
  }
  let { game, recent, busy, onfiles, onpaste, onid }: Props = $props();

  const uid = $props.id();
  const photos = $derived(game.columns.length === 0);
  const list = $derived(game.columns.length === 1);
  const box = $derived(boxOf(game.id));
  const headers: Record<string, string> = $derived({ ...t.columns, ...box.texts.columns });
  const columns = $derived(
    game.columns
      .filter((column) => !box.optionalColumns?.includes(column))
      .map((column) => headers[column] ?? column),
  );
  let text = $state('');
  let id = $state('');
  let hovered = $state(false);

  function picked({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    onfiles(Promise.resolve([...(input.files ?? [])]));
    // So that the same file, once mended, can be picked again.
    input.value = '';
  }

  // A file may be dropped anywhere: one that missed a small target would replace the page.
  function dragged(event: DragEvent) {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    hovered = event.type === 'dragover';
    if (event.type === 'drop' && !busy) onfiles(droppedFiles(event.dataTransfer));
  }

  function submitted(event: SubmitEvent, use: () => void) {
    event.preventDefault();
    if (!busy) use();
  }
</script>

<svelte:window ondragover={dragged} ondragleave={dragged} ondrop={dragged} />

<div class={['tray', { hovered }]}>
  <label class="button primary">
    <Glyph name="plus" />
    {photos ? t.choosePhotos : t.chooseTable}
    <input
      class="sr-only"
      type="file"
      multiple={photos}
      accept={photos ? 'image/*,.heic,.heif,.zip' : undefined}
      aria-describedby="{uid}-drop"
      onchange={picked}
    />
  </label>
  <p class="hint" id="{uid}-drop">{photos ? t.dropPhotos : list ? t.dropList : t.dropTable(columns)}</p>
  <a href={templatePath(game.id, cardLanguage(game))} download><Glyph name="download" /> {t.template}</a>
</div>

{#if !photos}
  <form class="stack" onsubmit={(event) => submitted(event, () => onpaste(text))}>
    <label for="{uid}-text">{list ? t.pasteList : t.pasteTable}</label>
    <textarea
      class="field"
      id="{uid}-text"
      rows="5"
      spellcheck="false"
      placeholder={list ? '' : columns.join('; ')}
      bind:value={text}></textarea>
    <button class="button" disabled={!text.trim()}>{t.read}</button>
  </form>
{/if}

<form class="stack" onsubmit={(event) => submitted(event, () => onid(id))}>
  <label for="{uid}-id">{t.byId}</label>
  <div class="beside">
    <input
      class="field"
      id="{uid}-id"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      bind:value={id}
    />
    <button class="button" disabled={!id.trim()}>{t.use}</button>
  </div>
</form>

{#if recent.length}
  <div class="stack recent" role="group" aria-labelledby="{uid}-recent">
    <p id="{uid}-recent">{t.recent}</p>
    {#each recent as deck (deck.id)}
      <button class="button quiet" type="button" onclick={() => busy || onid(deck.id)}>
        <span>{deck.name}</span>
        <span class="hint">{t.cards(deck.count)}</span>
      </button>
    {/each}
  </div>
{/if}

<style>
  .tray {
    display: grid;
    justify-items: center;
    gap: 0.5rem;
    padding: 1rem 0.75rem 0.5rem;
    border: 0.12rem dashed var(--line);
    border-radius: var(--radius);
    text-align: center;
  }

  .hovered {
    border-style: solid;
    background-color: var(--well);
  }

  .tray label {
    position: relative;
    cursor: pointer;
  }

  .tray label:has(:focus-visible) {
    outline: 0.19rem solid var(--focus);
    outline-offset: 0.15rem;
  }

  a {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    padding: 0.5rem;
  }

  form,
  .recent {
    --gap: 0.4rem;
  }

  textarea {
    resize: vertical;
  }

  .beside {
    display: flex;
    gap: 0.5rem;
  }

  .beside button,
  .recent .hint {
    flex: none;
  }

  .recent button {
    justify-content: space-between;
    overflow-wrap: anywhere;
    text-align: start;
  }
</style>
