<!-- @component What the bots rule, with their reasons as the game words them. -->
<script lang="ts">
  import type { RoomView } from 'tablee-client';
  import { nameOf } from '../reading';
  import { t } from './texts';
  import { spaced } from './words';

  let { view }: { view: RoomView } = $props();
</script>

{#each view.verdicts as { seat, accept, reason, about }, index (index)}
  <p class="paper">
    <b class={accept ? 'good' : 'bad'}>{(accept ? t.accepts : t.refuses)(nameOf(view, seat))}</b>
    · {spaced(reason)}
    {#if about}· <bdi>{about}</bdi>{/if}
  </p>
{/each}
