<script lang="ts">
  import { texts } from '../i18n/language.svelte';

  const t = texts('credits');
</script>

<div class="stack">
  <p>
    {t.figures}
    <a href="https://game-icons.net" target="_blank">game-icons.net</a>
    (<a href="https://creativecommons.org/licenses/by/3.0/" target="_blank">CC BY 3.0</a>).
  </p>
  <p>{t.font} (<a href="https://openfontlicense.org" target="_blank">SIL Open Font License 1.1</a>).</p>
  <p>{t.cards}</p>
  <p>{t.words}</p>
  <p>
    {t.photoDates} <a href="https://github.com/mattiasw/ExifReader" target="_blank">ExifReader</a> (MPL 2.0).
  </p>
</div>
