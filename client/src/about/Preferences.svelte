<script lang="ts">
  import { preferences } from '../device/preferences.svelte';
  import { language, LANGUAGES, texts } from '../i18n/language.svelte';
  import { ownName } from '../i18n/tags';
  import Select from '../ui/Select.svelte';
  import Switch from '../ui/Switch.svelte';
  import { chooseLanguage } from './choose-language';

  const t = texts('preferences');
  // A page cannot tell how the switch stands. An iPad calls itself a Mac, but no Mac has a touch screen.
  const hasSilentSwitch = navigator.vendor.startsWith('Apple') && navigator.maxTouchPoints > 0;
</script>

<div>
  <Switch label={t.sound} checked={preferences.sound} onchange={(on) => (preferences.sound = on)} />
  {#if preferences.sound && hasSilentSwitch}<p class="hint">{t.silentSwitch}</p>{/if}
  <Switch label={t.dark} checked={preferences.dark} onchange={(on) => (preferences.dark = on)} />
  <Select
    label={t.language}
    value={language.current}
    choices={LANGUAGES.map((tag) => [tag, ownName(tag)] as const)}
    onchange={chooseLanguage}
  />
</div>
