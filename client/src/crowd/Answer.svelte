<!-- @component One of the crowd's answers: a picture if it is one, and otherwise in words. -->
<script lang="ts">
  import type { CrowdShare, RoomView } from 'tablee-client';
  import { pictureOf } from '../games/pictures';
  import { inWords } from '../games/plain/words';
  import Thumbnail from '../ui/Thumbnail.svelte';
  import type { AnyCrowdScreen } from './screens';

  interface Props {
    view: RoomView;
    screen: AnyCrowdScreen;
    share: Pick<CrowdShare, 'value' | 'label'>;
  }
  let { view, screen, share }: Props = $props();

  const picture = $derived(pictureOf(view, share.value));
</script>

{#if picture}
  <Thumbnail {picture} />
{:else}
  <bdi>{screen.label?.(view, share.value, share.label) ?? share.label ?? inWords(share.value)}</bdi>
{/if}
