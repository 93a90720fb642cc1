<!-- @component Marks a line of chat that only one's team can read. -->
<script lang="ts">
  import { texts } from '../i18n/language.svelte';

  const t = texts('talk');
</script>

<small>{t.team}</small>

<style>
  small {
    margin-right: 0.4em;
    padding: 0.05em 0.45em;
    border-radius: 1em;
    color: var(--on-brass);
    background-color: var(--brass);
    font-weight: 700;
  }
</style>
