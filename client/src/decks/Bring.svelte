<!-- @component The ways to add many cards at once: photos, a pasted list or a file. It asks what is unclear. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { DeckDraft } from 'tablee-client';
  import Glyph from '../ui/Glyph.svelte';
  import { rowsOfFile, withPhoto } from './bringing';
  import { warning, type Said } from './causes';
  import { columnLabel } from './columns';
  import ColumnsQuestion from './ColumnsQuestion.svelte';
  import type { Draft } from './draft.svelte';
  import { droppedFiles } from './dropped';
  import FileButton from './FileButton.svelte';
  import { isPhoto } from './photos';
  import Progress from './Progress.svelte';
  import { declined, readRows, templatePath, type Choices, type Sending } from './requests';
  import { blankRow, type Row } from './rows';
  import { t } from './texts';
  import type { Work } from './work.svelte';

  interface Props {
    draft: Draft;
    work: Work;
    /** Offers photos only. A list can still be pasted into a card. */
    light: boolean;
    onadded: () => void;
  }
  let { draft, work, light, onadded }: Props = $props();

  const FEW_NOTES = 4;
  const uid = $props.id();
  const { pictures } = $derived(draft.columns);

  /** The last table, and the rows that it gave, which another choice of columns replaces. */
  let last = $state.raw<{ file: Blob; read: Required<DeckDraft>; choices: Choices; rows: Row[] }>();
  let question = $state<'sheet' | 'columns'>();
  let pasteWanted = $state(false);
  let hovered = $state(false);
  let allNotes = $state(false);
  let dated = $state(0);

  onDestroy(() => work.cancel());
  $effect(() => {
    if (!draft.changed) [last, dated] = [undefined, 0];
  });

  /** The server lists columns by their names, which the editor never shows. */
  function withLabels(note: Said): Said {
    if (note.reason !== 'no_header' && note.reason !== 'unknown_header') return note;
    return { ...note, about: note.about?.replace(/\w+/g, (column) => columnLabel(draft.game, column)) };
  }

  async function readTable(file: Blob, choices: Choices, sending: Required<Sending>) {
    const read = await readRows(draft.game.id, file, choices, sending);
    const earlier = last?.file === file ? last.rows : [];
    last = { file, read, choices, rows: earlier };
    if (read.sheets.length > 1 && choices.sheet === undefined) return (question = 'sheet');
    if (!read.rows.length && read.table && !choices.columns) return (question = 'columns');
    if (!read.rows.length) throw declined('empty');
    const rows = await rowsOfFile(draft, read, file, (share) => work.show('preparing', share));
    draft.remove(earlier);
    draft.add(rows);
    [last, question, dated] = [{ ...last, rows }, undefined, 0];
    // A list that was taken is cleared, since it shows the answers.
    pasteWanted = false;
    if (!(file instanceof File)) draft.edit({ pasted: '' });
    else if (!draft.content.name) draft.edit({ name: file.name.replace(/\.[^.]*$/, '').slice(0, 80) });
    const notes = (draft.notes = read.warnings.map(withLabels));
    await draft.check(sending, true);
    const onCards = new Set(
      Object.values(draft.findings).flatMap(({ warnings }) => warnings.map(({ reason }) => reason)),
    );
    draft.notes = notes.filter(({ reason }) => !onCards.has(reason));
    onadded();
  }

  async function addPhotos(files: File[], signal: AbortSignal) {
    const notAPhoto = ({ name }: File): Said => ({ reason: 'not_a_picture', message: '', about: name });
    [draft.notes, last, dated] = [files.filter((file) => !isPhoto(file)).map(notAPhoto), undefined, 0];
    for (const [done, file] of files.entries()) {
      if (signal.aborted) return;
      if (!isPhoto(file)) continue;
      work.show('preparing', done / files.length);
      const row = await withPhoto(draft, blankRow(), file);
      if (draft.columns.date && row.cells[draft.columns.date]) dated += 1;
      draft.add([row]);
    }
  }

  const take = (coming: File[] | Promise<File[]>) =>
    work.run(async (sending) => {
      const files = await coming;
      if (pictures !== 'none' && files.some(isPhoto)) return addPhotos(files, sending.signal);
      if (files.length !== 1) throw declined(files.length ? 'one_file' : 'unreadable');
      await readTable(files[0], {}, sending);
    });

  export function paste(text: string) {
    draft.edit({ pasted: text });
    void work.run((sending) => readTable(new Blob([text]), {}, sending));
  }

  const answer = (choices: Choices) =>
    work.run(async (sending) => last && readTable(last.file, { ...last.choices, ...choices }, sending));

  // A file may be dropped anywhere: one that missed a small target would replace the page.
  function dragged(event: DragEvent) {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    hovered = event.type === 'dragover';
    if (event.type === 'drop') void take(droppedFiles(event.dataTransfer));
  }
</script>

<svelte:window ondragover={dragged} ondragleave={dragged} ondrop={dragged} />

{#if last && question}
  <div class="tray stack" {@attach (box) => box.scrollIntoView({ block: 'start' })}>
    {#if question === 'sheet'}
      <h3>{t.whichSheet}</h3>
      {#each last.read.sheets as sheet (sheet)}
        <button class="button" onclick={() => answer({ sheet })}>{sheet}</button>
      {/each}
    {:else}
      {#key last.read}
        <ColumnsQuestion {draft} read={last.read} onanswer={(columns) => answer({ columns })} />
      {/key}
    {/if}
    <button class="button quiet small" onclick={() => (question = undefined)}>{t.cancel}</button>
  </div>
{:else if !light || pictures !== 'none' || draft.content.pasted}
  <div class={['stack', { hovered, tray: !light }]}>
    <div class="ways">
      {#if pictures !== 'none'}
        <FileButton photos multiple onfiles={take}><Glyph name="photo" />{t.addPhotos}</FileButton>
      {/if}
      {#if !light}
        {#if pictures !== 'required'}
          <button class="button" aria-expanded={pasteWanted} onclick={() => (pasteWanted = !pasteWanted)}>
            {t.paste}
          </button>
        {/if}
        <FileButton onfiles={take}>{t.chooseFile}</FileButton>
      {/if}
    </div>
    {#if pasteWanted || draft.content.pasted}
      <label for="{uid}-text">{t.pasteHere}</label>
      <textarea
        class="field"
        id="{uid}-text"
        rows="6"
        spellcheck="false"
        value={draft.content.pasted}
        oninput={({ currentTarget }) => draft.edit({ pasted: currentTarget.value })}
        {@attach (area) => void (pasteWanted && area.focus())}></textarea>
      <button
        class="button primary"
        disabled={!draft.content.pasted.trim()}
        onclick={() => paste(draft.content.pasted)}
      >
        {t.read}
      </button>
    {/if}
    {#if !light && !draft.cards.length}
      <p class="hint">
        {pictures === 'required' ? t.dropPhotos : t.dropTable}
        <a href={templatePath(draft.game.id, draft.lang)} download>{t.template}</a>
      </p>
    {/if}
  </div>
{/if}

<Progress {work} />

{#if !question && (draft.notes.length || dated)}
  <div class="stack notes">
    <ul class="bare stack">
      {#if dated}<li>{t.photoDates(dated)}</li>{/if}
      {#each allNotes ? draft.notes : draft.notes.slice(0, FEW_NOTES) as note (note)}
        <li>{warning(note)}</li>
      {/each}
    </ul>
    <div class="row">
      {#if !allNotes && draft.notes.length > FEW_NOTES}
        <button class="button quiet small" onclick={() => (allNotes = true)}>
          {t.more(draft.notes.length - FEW_NOTES)}
        </button>
      {/if}
      {#if last?.read.table && last.read.table[0]?.length > 1}
        <button class="button quiet small" onclick={() => (question = 'columns')}>{t.chooseColumns}</button>
      {/if}
      <button class="button quiet small" onclick={() => ([draft.notes, dated] = [[], 0])}>
        {t.understood}
      </button>
    </div>
  </div>
{/if}

<style>
  .stack {
    --gap: 0.5rem;
  }
  .tray {
    padding: 0.6rem;
    border: 0.12rem dashed var(--line);
    border-radius: var(--radius);
  }
  .hovered {
    border-style: solid;
    background-color: var(--well);
  }
  .ways {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }
  .ways > :global(*) {
    flex: 1 1 auto;
    padding-inline: 0.4rem;
  }
  .ways > :global(:first-child:nth-last-child(3)) {
    flex-basis: 14rem;
  }
  textarea {
    resize: vertical;
  }
  .notes {
    padding: 0.6rem 0.75rem;
    border-left: 0.3rem solid var(--brass-edge);
    border-radius: 0.3rem;
    background-color: var(--well);
    font-size: 0.95rem;
  }
</style>
