<!-- @component The crowd's question: will the table let this name in? -->
<script lang="ts" module>
  import { t } from './texts';
  import type { View } from './view';

  export const headline = (view: View) => t.yourThumb(view.claim || t.thatName);
  export const label = (_: View, up: unknown) => (up ? t.up : t.down);
</script>

<script lang="ts">
  import down from 'figure:thumb-down';
  import up from 'figure:thumb-up';
  import Answers from '../../crowd/Answers.svelte';
  import Figure from '../../ui/Figure.svelte';
  import type { CrowdProps } from '../contract';
  import Criteria from './Criteria.svelte';

  let { view, choice, answer }: CrowdProps<View> = $props();
</script>

<p class="paper serif name"><bdi>{view.claim || t.aloud}</bdi></p>
<Criteria {view} />
<div class="thumbs">
  <Answers values={[true, false]} {choice} {answer}>
    {#snippet children(thumb)}
      <span class="figure"><Figure path={thumb ? up : down} /></span>{label(view, thumb)}
    {/snippet}
  </Answers>
</div>

<style>
  .name {
    font-size: 1.6rem;
    text-align: center;
  }
  .thumbs {
    position: sticky;
    bottom: 0.5rem;
  }
  .figure {
    font-size: 1.8rem;
    line-height: 1;
  }
</style>
