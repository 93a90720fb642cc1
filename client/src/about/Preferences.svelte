<script lang="ts">
  import { preferences } from '../device/preferences.svelte';
  import { language, type Lang } from '../i18n/language.svelte';
  import { texts } from '../i18n/texts';
  import Select from '../ui/Select.svelte';
  import Switch from '../ui/Switch.svelte';

  const t = texts(
    { language: 'Screen language', sound: 'Sound', dark: 'Dark table' },
    { language: 'Langue de l’écran', sound: 'Son', dark: 'Table sombre' },
  );
  const LANGUAGES: [Lang, string][] = [
    ['en', 'English'],
    ['fr', 'Français'],
  ];
</script>

<div>
  <Switch label={t.sound} checked={preferences.sound} onchange={(on) => (preferences.sound = on)} />
  <Switch label={t.dark} checked={preferences.dark} onchange={(on) => (preferences.dark = on)} />
  <Select
    label={t.language}
    value={language.current}
    choices={LANGUAGES}
    onchange={(lang) => (language.current = lang)}
  />
</div>
