<script lang="ts">
  import { language } from '../i18n/language.svelte';

  const other = $derived(language.current === 'en' ? 'fr' : 'en');
</script>

<button class="button quiet" lang={other} onclick={() => (language.current = other)}>
  {other === 'fr' ? 'Français' : 'English'}
</button>
