<!-- @component The cards of a draft, a page at a time. Those of a file that need mending come first. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import Glyph from '../ui/Glyph.svelte';
  import Switch from '../ui/Switch.svelte';
  import CardRow from './CardRow.svelte';
  import { byTitle, type Draft } from './draft.svelte';
  import { blankRow, isBlank, type Row } from './rows';
  import { t } from './texts';

  let { draft, onlist }: { draft: Draft; onlist: (text: string) => void } = $props();

  const PAGE = 20;

  let list: HTMLElement;
  let open = $state(false);
  let shown = $state(PAGE);
  let sought = $state('');
  /** The rows that were at fault. They stay at the top once mended, so that nothing moves under a thumb. */
  let raised = $state.raw<string[]>([]);
  /** The rows that were added or touched here. No page or search hides them. */
  const touched = new SvelteSet<string>();
  let removed = $state.raw<{ rows: Row[]; before: Row[] }>();

  const coverable = $derived(
    draft.columns.answers.length > 0 && draft.rows.some(({ brought }) => brought !== undefined),
  );
  const ordered = $derived.by(() => {
    const top = new Set(raised);
    const group = ({ id, brought }: Row) => (brought === undefined ? 2 : top.has(id) ? 0 : 1);
    const sorted = coverable && !open;
    return [...draft.rows].sort(
      (a, b) => group(a) - group(b) || (sorted ? byTitle(a.brought ?? '', b.brought ?? '') : 0),
    );
  });
  const found = $derived.by(() => {
    const words = sought.trim().toLowerCase();
    const fits = ({ id, cells }: Row) =>
      touched.has(id) || cells[draft.columns.title]?.toLowerCase().includes(words);
    return words ? ordered.filter(fits) : ordered;
  });
  const listed = $derived(
    found.filter((row, n) => n < shown || touched.has(row.id) || row.brought === undefined),
  );

  async function focus(id: string) {
    await tick();
    const row = list?.querySelector(`[data-row="${id}"]`);
    const field = row?.querySelector<HTMLElement>('[aria-invalid=true]') ?? row?.querySelector('textarea');
    field?.focus({ preventScroll: true });
    row?.scrollIntoView({ block: 'center' });
  }

  /** Brings the cards to mend to the top, and goes to the first. */
  export function showFaults() {
    [raised, sought] = [draft.faulty.map(({ id }) => id), ''];
    const first = ordered.find(({ id }) => raised.includes(id));
    if (first) void focus(first.id);
  }

  function add() {
    const row = draft.rows.find(isBlank) ?? blankRow();
    if (!draft.rows.includes(row)) draft.edit({ rows: [...draft.rows, row] });
    touched.add(row.id);
    void focus(row.id);
  }

  function next(row: Row) {
    const after = listed[listed.indexOf(row) + 1];
    if (after) void focus(after.id);
    else if (draft.columns.pictures !== 'required') add();
  }

  function remove(rows: Row[]) {
    removed = rows.every(isBlank) ? undefined : { rows, before: draft.rows };
    draft.remove(rows);
  }

  function undo({ rows, before }: NonNullable<typeof removed>) {
    const all = [...draft.rows];
    for (const row of rows) all.splice(before.indexOf(row), 0, row);
    draft.edit({ rows: all });
    removed = undefined;
  }

  // Saving gives the rows new ids, and drops the photos of those that were removed.
  $effect(() => {
    if (!draft.changed) removed = undefined;
  });
</script>

{#if draft.faulty.length}
  <div class="row">
    <b class="bad">{t.toMend(draft.faulty.length)}</b>
    <button class="button quiet small" onclick={() => remove(draft.faulty)}>
      {t.removeFaulty(draft.faulty.length)}
    </button>
  </div>
{/if}
{#if coverable}
  <div>
    <Switch label={t.showAnswers} checked={open} onchange={(on) => (open = on)} />
    {#if !open}<p class="hint">{t.covered}</p>{/if}
  </div>
{/if}
{#if draft.rows.length > PAGE || sought}
  <input
    class="field"
    type="search"
    aria-label={t.search}
    placeholder={t.search}
    bind:value={sought}
    oninput={() => touched.clear()}
  />
{/if}
<ul
  class="bare"
  aria-label={t.theCards}
  bind:this={list}
  oninput={({ target }) => touched.add((target as HTMLElement).closest('li')?.dataset.row ?? '')}
>
  {#each listed as row (row.id)}
    <CardRow {draft} {row} {open} {onlist} onremove={() => remove([row])} ondone={() => next(row)} />
  {/each}
</ul>
{#if found.length > listed.length}
  <button class="button quiet small" onclick={() => (shown += 2 * PAGE)}>
    {t.more(found.length - listed.length)}
  </button>
{/if}
{#if draft.columns.pictures !== 'required'}
  <button class="button" onclick={add}><Glyph name="plus" />{t.addCard}</button>
{/if}
{#if removed}
  <p class="row removed" role="status">
    {t.removed(removed.rows.length)}
    <button class="button small" onclick={() => removed && undo(removed)}>{t.undo}</button>
  </p>
{/if}

<style>
  .row {
    justify-content: space-between;
  }
  ul:empty {
    display: none;
  }
  /* It stays in sight above the tray, wherever the card was. */
  .removed {
    position: sticky;
    bottom: 6rem;
    padding: 0.4rem 0.6rem;
    border-radius: var(--radius);
    background-color: var(--well);
    box-shadow: var(--shadow);
  }
</style>
