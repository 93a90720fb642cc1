<script lang="ts">
  import type { RoomView } from 'tablee-client';
  import Facts from './Facts.svelte';
  import Verdicts from './Verdicts.svelte';

  let { view }: { view: RoomView } = $props();
</script>

<Verdicts {view} />
<Facts {view} />
