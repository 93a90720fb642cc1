<!-- @component One card in the editor, with what is wrong with it. A covered answer is not in the page. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Glyph from '../ui/Glyph.svelte';
  import { withPhoto } from './bringing';
  import { causeAlone } from './causes';
  import { columnLabel } from './columns';
  import { byTitle, type Draft } from './draft.svelte';
  import FileButton from './FileButton.svelte';
  import type { Row } from './rows';
  import { t } from './texts';
  import Thumbnail from './Thumbnail.svelte';

  interface Props {
    draft: Draft;
    row: Row;
    /** All the answers have been asked for. */
    open: boolean;
    onremove: () => void;
    /** Enter was pressed in the card's last field. */
    ondone: () => void;
    /** Several lines were pasted into its empty title. */
    onlist: (text: string) => void;
  }
  let { draft, row, open, onremove, ondone, onlist }: Props = $props();

  const uid = $props.id();
  const { columns, game } = $derived(draft);
  const { problem, warnings = [] } = $derived(draft.findings[row.id] ?? {});
  const title = $derived(row.cells[columns.title] ?? '');
  let asked = $state(false);
  let element: HTMLElement;
  const covered = $derived(row.brought !== undefined && !open && !asked);

  // People often write a question's items from first to last, so covered ones are listed by name.
  const lines = untrack(() => {
    const paired = columns.lines.filter((line) => line.length > 1);
    if (covered) paired.sort(([a], [b]) => byTitle(row.cells[a] ?? '', row.cells[b] ?? ''));
    return [...paired, ...columns.lines.filter((line) => line.length === 1)];
  });

  // A cell cannot be mended unseen.
  $effect(() => {
    if (
      problem &&
      problem.reason !== 'duplicate' &&
      (!problem.column || columns.answers.includes(problem.column))
    )
      asked = true;
  });

  function field(column: string, label: string) {
    return {
      class: 'field',
      value: row.cells[column] ?? '',
      placeholder: label,
      'aria-label': label,
      'aria-invalid': problem?.column === column,
      'aria-describedby': problem && `${uid}-problem`,
      autocomplete: 'off' as const,
      enterkeyhint: 'next' as const,
      oninput: ({ currentTarget }: { currentTarget: { value: string } }) =>
        draft.replace({ ...row, cells: { ...row.cells, [column]: currentTarget.value } }),
      onkeydown,
    };
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    const fields = [...element.querySelectorAll<HTMLElement>('textarea, input.field')];
    const next = fields[fields.indexOf(event.target as HTMLElement) + 1];
    if (next) next.focus();
    else ondone();
  }

  function onpaste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData('text') ?? '';
    if (title || columns.pictures === 'required' || !/[\n\t]/.test(text.trim())) return;
    event.preventDefault();
    onlist(text);
  }

  function fitHeight(area: HTMLTextAreaElement) {
    void title;
    // A dialog lays its content out only once it is open.
    const frame = requestAnimationFrame(() => {
      area.style.height = '';
      area.style.height = `${area.scrollHeight + area.offsetHeight - area.clientHeight}px`;
    });
    return () => cancelAnimationFrame(frame);
  }

  async function addPhoto([file]: File[]) {
    const { photo, cells } = await withPhoto(draft, row, file);
    // What was typed meanwhile stays.
    const typed = Object.entries(row.cells).filter(([, cell]) => cell);
    draft.replace({ ...row, photo, cells: { ...cells, ...Object.fromEntries(typed) } });
  }
</script>

{#snippet photoButton()}
  {#if row.photo}
    <button class="button quiet small" onclick={() => draft.replace({ ...row, photo: undefined })}>
      {t.removePhoto}
    </button>
  {:else}
    <FileButton photos look="button quiet small" onfiles={addPhoto}>
      <Glyph name="photo" />{t.columns.image}
    </FileButton>
  {/if}
{/snippet}

<li class={{ faulty: problem }} data-row={row.id} bind:this={element}>
  <div class="line top">
    {#if row.photo}
      <Thumbnail source={'id' in row.photo ? draft.photo(row.photo.id) : row.photo.address} />
    {/if}
    <textarea
      rows="1"
      {...field(columns.title, columnLabel(game, columns.title))}
      {onpaste}
      {@attach fitHeight}></textarea>
    <button class="button quiet remove" aria-label={t.remove(title)} onclick={onremove}>
      <Glyph name="cross" />
    </button>
  </div>
  {#each lines as line, at (line)}
    <div class="line">
      {#each line as column, place (column)}
        {const label = $derived(columnLabel(game, columns.lines[at][place] ?? column))}
        {#if covered && columns.answers.includes(column)}
          <button class="field cover" aria-label={t.uncover(label)} onclick={() => (asked = true)}>
            <Glyph name="lock" />{label}
          </button>
        {:else}
          <input {...field(column, label)} />
        {/if}
      {/each}
      {#if columns.pictures === 'optional' && at === lines.length - 1}{@render photoButton()}{/if}
    </div>
  {/each}
  {#if columns.pictures !== 'none' && !lines.length && (columns.pictures === 'optional' || !row.photo)}
    {@render photoButton()}
  {/if}
  {#if problem}<p class="bad" id="{uid}-problem">{causeAlone(problem)}</p>{/if}
  {#each warnings as warning (warning)}<p class="hint">{causeAlone(warning)}</p>{/each}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
    padding-block: 0.6rem;
    border-top: 1px solid color-mix(in srgb, var(--line) 55%, transparent);
  }
  .faulty {
    margin-left: -0.65rem;
    padding-left: 0.4rem;
    border-left: 0.25rem solid var(--bad);
  }
  .line {
    display: flex;
    gap: 0.3rem;
  }
  .line > :global(.field) {
    flex: 3 1 0;
    padding-inline: 0.5rem;
  }
  .line > :global(.field + .field) {
    flex-grow: 2;
  }
  .line > :global(.button) {
    flex: none;
    max-width: 7rem;
  }
  .top {
    --size: 4rem;
    align-items: flex-start;
  }
  textarea {
    padding-block: 0.55rem;
    overflow: hidden;
    resize: none;
  }
  li :global([aria-invalid='true']) {
    border-color: var(--bad);
    box-shadow: 0 0 0 0.08rem var(--bad);
  }
  .remove {
    width: 2.5rem;
    padding: 0;
    border: 0;
  }
  .cover {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    border-style: dashed;
    color: var(--soft);
    background: none;
  }
  .bad {
    font-size: 0.95rem;
    font-weight: 600;
  }
</style>
