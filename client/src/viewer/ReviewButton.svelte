<script lang="ts">
  import { getReplay, type Replay, type RoomView } from 'tablee-client';
  import { loadTexts, texts } from '../i18n/language.svelte';
  import { root } from '../navigation.svelte';
  import { explained } from '../room/refusals';
  import { notify } from '../ui/notice.svelte';

  let { view }: { view: RoomView } = $props();

  const t = texts('reviewButton');
  let opened = $state.raw<{ Viewer: typeof import('./Viewer.svelte').default; replay: Replay }>();

  async function open() {
    try {
      const [{ default: Viewer }, replay] = await Promise.all([
        import('./Viewer.svelte'),
        getReplay(root, view.room.code),
        loadTexts('evening'),
      ]);
      opened = { Viewer, replay };
    } catch (cause) {
      notify(explained(cause));
    }
  }
</script>

<button class="button quiet" onclick={open}>{t.review}</button>
{#if opened}<opened.Viewer
    replay={opened.replay}
    room={view.room}
    onclose={() => (opened = undefined)}
  />{/if}
