<!-- @component Offers the next language, by its own name. -->
<script lang="ts">
  import { language, LANGUAGES } from '../i18n/language.svelte';
  import { ownName } from '../i18n/tags';
  import { chooseLanguage } from './choose-language';

  const next = $derived(LANGUAGES[(LANGUAGES.indexOf(language.current) + 1) % LANGUAGES.length]);
</script>

<button class="button quiet" lang={next} onclick={() => chooseLanguage(next)}>{ownName(next)}</button>
