<script lang="ts">
  import type { RoomView } from 'tablee-client';
  import { withTexts } from '../evening/fetched';
  import { texts } from '../i18n/language.svelte';
  import { explained } from '../room/refusals';
  import { notify } from '../ui/notice.svelte';

  /** `match` is the number of an earlier match of the evening. */
  let { view, match, label }: { view: RoomView; match?: number; label?: string } = $props();

  const t = texts('reviewButton');

  function open() {
    const asked = [view, match ?? view.evening.matches.at(-1)?.n] as const;
    withTexts(import('./review'))
      .then(({ review }) => review(...asked))
      .catch((cause) => notify(explained(cause)));
  }
</script>

<button class="button quiet" onclick={open}>{label ?? t.review}</button>
