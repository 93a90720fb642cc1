<!-- @component The best ten of the crowd. Equal scores share a rank. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { CrowdScore } from 'tablee-client';
  import { t } from './texts';

  interface Props {
    top: readonly CrowdScore[];
    me?: string | null;
    /** Goes at the end of each line. */
    beside?: Snippet<[CrowdScore]>;
  }
  let { top, me, beside }: Props = $props();
</script>

<section aria-label={t.best}>
  <h2>{t.best}</h2>
  <ol class="bare">
    {#each top as person (person.id)}
      <li class={{ me: person.id === me, roomy: beside }}>
        <span class="rank serif">{top.findIndex(({ score }) => score === person.score) + 1}</span>
        <bdi>{person.name}</bdi>
        <b class="serif" aria-hidden="true">{person.score}</b>
        <span class="sr-only">{t.points(person.score)}</span>
        {@render beside?.(person)}
      </li>
    {/each}
  </ol>
</section>

<style>
  h2 {
    margin-bottom: 0.15em;
    font-size: 1em;
  }
  li {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.5em;
    padding-inline: 0.3em;
    border-radius: 0.25em;
    line-height: 1.25;
  }
  li:nth-child(odd) {
    background-color: #0003;
  }
  .roomy {
    padding-block: 0.2em;
  }
  .rank {
    width: 1.2em;
    color: var(--soft);
    text-align: end;
    white-space: nowrap;
  }
  bdi {
    flex: 1 1 0;
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  b,
  .me bdi {
    color: var(--brass);
  }
  .me bdi {
    text-decoration: underline;
  }
</style>
