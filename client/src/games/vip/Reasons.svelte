<!-- @component Why the bots voted as they did. Bots that agree share one line. -->
<script lang="ts">
  import { nameOf } from '../reading';
  import { t } from './texts';
  import type { View } from './view';

  let { view }: { view: View } = $props();

  function sentence({ accept, reason, about }: View['verdicts'][number]): string {
    if (reason === 'unknown') return t.reasons.unknown;
    if (about && (reason === 'fits' || reason === 'misses' || reason === 'unsure'))
      return t.reasons[reason](about);
    return accept ? t.up : t.down;
  }

  // In the order of the thumbs above, whichever bot spoke first.
  const verdicts = $derived([...view.verdicts].sort((a, b) => a.seat - b.seat));
  const lines = $derived(
    [...new Set(verdicts.map(sentence))].map((said) => ({
      said,
      by: verdicts.filter((verdict) => sentence(verdict) === said).map(({ seat }) => nameOf(view, seat)),
    })),
  );
</script>

{#each lines as { said, by } (said)}
  <p class="reason beat" style:--beat={1}><b>{t.botsSay(by)}</b> {said}</p>
{/each}

<style>
  p {
    max-width: 100%;
    padding: 0.3em 0.7em;
    border-radius: 0.8em;
    background-color: #0005;
    font-size: 0.85em;
  }
</style>
