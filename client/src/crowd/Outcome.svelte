<!-- @component Whether somebody in the crowd was right, with their answer and the right one. -->
<script lang="ts">
  import type { CrowdResult, Mine, RoomView } from 'tablee-client';
  import Glyph from '../ui/Glyph.svelte';
  import Answer from './Answer.svelte';
  import type { AnyCrowdScreen } from './screens';
  import { isRight, same } from './shares';
  import { t } from './texts';

  interface Props {
    view: RoomView;
    screen: AnyCrowdScreen;
    result: CrowdResult;
    mine: Mine;
    /** The next question is open: `mine.choice` is about that one, and there is little room. */
    brief: boolean;
  }
  let { view, screen, result, mine, brief }: Props = $props();

  const given = $derived(
    brief || mine.was_right === null
      ? undefined
      : result.shares.find(({ value }) => same(value, mine.choice)),
  );
  const right = $derived(result.shares.filter((share) => isRight(result, share)));
  const verdict = $derived(mine.was_right === null ? t.noAnswer : mine.was_right ? t.right : t.wrong);
  const about = $derived((result.card as { text?: string } | null)?.text);
</script>

<div class={['paper outcome', { brief, won: mine.was_right }]}>
  <p class={['serif verdict', mine.was_right ? 'good' : 'bad']}>
    <Glyph name={mine.was_right ? 'check' : 'cross'} />
    {verdict}
  </p>
  {#if about}<p class="hint">{about}</p>{/if}
  <dl>
    {#if given}
      <div>
        <dt class="hint">{t.yourAnswer}</dt>
        <dd><Answer {view} {screen} share={given} /></dd>
      </div>
    {/if}
    {#if !mine.was_right}
      <div>
        <dt class="hint">{t.rightAnswer}</dt>
        {#each right as share, place (place)}<dd><Answer {view} {screen} {share} /></dd>{:else}<dd>
            {t.noneRight}
          </dd>{/each}
      </div>
    {/if}
  </dl>
</div>

<style>
  .outcome {
    padding: 0.6rem 0.75rem;
    border-left: 0.4rem solid var(--red);
  }
  .won {
    border-color: var(--green);
  }
  .verdict {
    font-size: 1.5rem;
  }
  dl {
    display: flex;
    gap: 1rem;
  }
  dl div {
    flex: 1;
  }
  dd {
    font-weight: 600;
  }
  .brief {
    padding-block: 0.35rem;
  }
  .brief .verdict {
    font-size: 1rem;
  }
  .brief dl div {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.6em;
  }
</style>
