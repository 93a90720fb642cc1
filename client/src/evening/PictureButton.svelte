<script lang="ts">
  import type { PlayedMatch, RoomView } from 'tablee-client';
  import type { Standing } from '../games/contract';
  import Glyph from '../ui/Glyph.svelte';
  import { notify } from '../ui/notice.svelte';
  import { drawPicture } from './picture';
  import PictureSheet from './PictureSheet.svelte';
  import { openSheet } from './sheets';
  import { t } from './texts';

  /** `standings` are known only while the match's podium is up. */
  let { view, match, standings }: { view: RoomView; match: PlayedMatch; standings?: Standing[] } = $props();

  async function open() {
    const played = match;
    try {
      openSheet(PictureSheet, { match: played, file: await drawPicture(view, played, standings) });
    } catch {
      notify(t.pictureFailed);
    }
  }
</script>

<button class="button" onclick={open}><Glyph name="download" />{t.picture}</button>
