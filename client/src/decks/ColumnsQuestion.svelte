<!-- @component Asks which column of a table is which. The columns are one under another, to fit a phone. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { DeckDraft } from 'tablee-client';
  import Select from '../ui/Select.svelte';
  import { columnLabel } from './columns';
  import type { Draft } from './draft.svelte';
  import { t } from './texts';

  interface Props {
    draft: Draft;
    read: DeckDraft;
    onanswer: (columns: string) => void;
  }
  let { draft, read, onanswer }: Props = $props();

  const SAMPLES = 3;

  let chosen = $state(untrack(() => (read.columns ?? []).map((name) => name ?? '')));
  const label = (column: string) => columnLabel(draft.game, column);
  const choices = $derived([['', t.leaveOut], ...draft.columns.all.map((name) => [name, label(name)])] as [
    string,
    string,
  ][]);
  const missing = $derived(draft.columns.required.filter((column) => !chosen.includes(column)));

  /** A name that moves to a column leaves the one that had it. */
  function choose(place: number, name: string) {
    chosen = chosen.map((other, at) => (at === place ? name : other === name ? '' : other));
  }
</script>

<h3>{t.whichColumns}</h3>
{#each chosen as name, place (place)}
  {const cells = $derived((read.table ?? []).map((row) => row[place]).filter(Boolean))}
  {#if cells.length}
    <div class="column">
      <Select label={t.column(place + 1)} value={name} {choices} onchange={(name) => choose(place, name)} />
      <ul class="bare hint">
        {#each cells.slice(0, SAMPLES) as cell, n (n)}<li>{cell}</li>{/each}
      </ul>
    </div>
  {/if}
{/each}
{#if missing.length}<p class="hint" role="status">{t.stillMissing(missing.map(label))}</p>{/if}
<button
  class="button primary"
  disabled={missing.length === draft.columns.required.length}
  onclick={() => onanswer(chosen.join())}
>
  {t.readSo}
</button>

<style>
  .column {
    font-weight: 600;
  }
  ul {
    margin-top: 0.25rem;
    padding-left: 0.6rem;
    border-left: 0.2rem solid var(--line);
    font-weight: 400;
  }
  li {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
