<script lang="ts">
  import { codeIn, roomPath } from '../address';
  import { texts } from '../i18n/language.svelte';
  import { navigation } from '../navigation.svelte';
  import { notify } from '../ui/notice.svelte';

  const t = texts('joinByCode');
  let typed = $state('');

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const code = codeIn(typed);
    if (code) navigation.go(roomPath(code));
    else notify(t.empty);
  }
</script>

<form {onsubmit}>
  <label class="serif" for="code">{t.label}</label>
  <input
    id="code"
    class="field serif"
    autocomplete="off"
    autocapitalize="characters"
    spellcheck="false"
    enterkeyhint="go"
    bind:value={typed}
  />
  <button class="button primary">{t.join}</button>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.3rem 0.5rem;
  }
  label {
    grid-column: 1 / -1;
  }
  input {
    font-size: 1.25rem;
    letter-spacing: 0.15em;
    text-transform: uppercase;
  }
</style>
