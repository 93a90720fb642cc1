<script lang="ts">
  import { t } from './texts';
  import Tokens from './Tokens.svelte';
  import type { View } from './view';

  let { view }: { view: View } = $props();
</script>

{#if view.bet}<p>{t.wager(view.bet.stake, view.bet.answer)}</p>{/if}
<Tokens {view} />
