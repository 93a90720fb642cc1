<script lang="ts">
  import { getCrowdScores } from 'tablee-client';
  import { download } from '../device/download';
  import { root } from '../navigation.svelte';
  import { explained } from '../room/refusals';
  import type { Room } from '../room/room.svelte';
  import Glyph from '../ui/Glyph.svelte';
  import { notify } from '../ui/notice.svelte';
  import { t } from './texts';

  let { host }: { host: Room } = $props();

  async function saveScores() {
    try {
      download(await getCrowdScores(root, host.code, host.token ?? ''), 'tablee-scores.csv');
    } catch (cause) {
      notify(explained(cause));
    }
  }
</script>

<button class="button" onclick={saveScores}><Glyph name="download" />{t.download}</button>
