<script lang="ts">
  import { texts } from '../i18n/language.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import { catalogue, screensOf } from './catalogue.svelte';

  let { id, onclose }: { id: string; onclose: () => void } = $props();

  const t = texts('rulesSheet');
</script>

<Sheet title={t.title(catalogue.name(id))} {onclose}>
  {#await screensOf(id) then { Rules }}<Rules />{:catch}<p>{t.failed}</p>{/await}
</Sheet>
