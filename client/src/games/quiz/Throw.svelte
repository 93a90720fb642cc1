<!-- @component The die before it is thrown, and what each face will mean. -->
<script lang="ts">
  import Die from './Die.svelte';
  import Rank from './Rank.svelte';
  import { t } from './texts';
  import { TARGETS } from './view';

  let { onthrow }: { onthrow?: () => unknown } = $props();
</script>

<div class="mat stack throw">
  {#if onthrow}
    <button type="button" class="stack" onclick={onthrow}>
      <span class="die"><Die /></span>
      <span class="button primary">{t.throw}</span>
    </button>
  {:else}
    <span class="die"><Die /></span>
  {/if}
  <p>{t.dieSays}</p>
  <ul class="bare">
    {#each TARGETS as target (target)}
      <li><span><Die {target} /><Rank {target} /></span>{t.target[target]}</li>
    {/each}
  </ul>
</div>

<style>
  .throw,
  button {
    align-items: center;
    justify-content: center;
    text-align: center;
  }
  button {
    padding: 0 2.5rem 0.25rem;
    border: 0;
    border-radius: var(--radius);
    background: none;
  }
  .button {
    min-width: 10rem;
  }
  .die {
    display: grid;
    font-size: 5.5em;
    animation: rattle 2.4s ease-in-out 3;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.8em;
    font-size: 0.9em;
    font-weight: 600;
  }
  li span {
    display: flex;
    justify-content: center;
    gap: 0.25em;
    margin-bottom: 0.15em;
    font-size: 1.6em;
  }
  @keyframes rattle {
    5%,
    15% {
      rotate: -9deg;
    }
    10%,
    20% {
      rotate: 9deg;
    }
    25% {
      rotate: 0deg;
    }
  }
</style>
