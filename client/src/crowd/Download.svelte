<script lang="ts">
  import { getCrowdScores } from 'tablee-client';
  import { root } from '../navigation.svelte';
  import { explained } from '../room/refusals';
  import type { Room } from '../room/room.svelte';
  import Glyph from '../ui/Glyph.svelte';
  import { notify } from '../ui/notice.svelte';
  import { t } from './texts';

  let { host }: { host: Room } = $props();

  /** Some browsers read the file a while after the click. */
  const KEPT_MS = 60_000;

  // A plain link could not carry the host's token, which must stay out of addresses.
  async function download() {
    try {
      const href = URL.createObjectURL(await getCrowdScores(root, host.code, host.token ?? ''));
      Object.assign(document.createElement('a'), { href, download: 'tablee-scores.csv' }).click();
      setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
    } catch (cause) {
      notify(explained(cause));
    }
  }
</script>

<button class="button" onclick={download}><Glyph name="download" />{t.download}</button>
