<script lang="ts">
  import { texts } from '../i18n/texts';
  import Sheet from '../ui/Sheet.svelte';
  import { catalogue, screensOf } from './catalogue.svelte';

  let { id, onclose }: { id: string; onclose: () => void } = $props();

  const t = texts(
    {
      title: (game: string) => `${game}: the rules`,
      failed: 'The rules could not be fetched. Reload the page.',
    },
    {
      title: (game) => `${game} : les règles`,
      failed: 'Les règles n’ont pas pu être chargées. Rechargez la page.',
    },
  );
</script>

<Sheet title={t.title(catalogue.name(id))} {onclose}>
  {#await screensOf(id) then { Rules }}<Rules />{:catch}<p>{t.failed}</p>{/await}
</Sheet>
