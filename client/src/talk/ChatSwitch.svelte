<!-- @component Asks the shared screen to show the chat. -->
<script lang="ts">
  import { texts } from '../i18n/language.svelte';
  import Switch from '../ui/Switch.svelte';
  import { chatOnScreen } from './on-screen.svelte';

  const t = texts('talk');
</script>

<Switch label={t.onScreen} checked={chatOnScreen.shown} onchange={(on) => (chatOnScreen.shown = on)} />
