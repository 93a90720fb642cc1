<!-- @component The volume and the music, in the shared screen's menu. -->
<script lang="ts">
  import { preferences } from '../device/preferences.svelte';
  import Switch from '../ui/Switch.svelte';
  import { sounds } from './sounds';
  import { LOUDEST, speaker } from './speaker.svelte';
  import { t } from './texts';
</script>

{#if preferences.sound}
  <div>
    <label>
      {t.volume}
      <input type="range" min="0" max={LOUDEST} bind:value={speaker.volume} onchange={() => sounds.gain(0)} />
    </label>
    <Switch label={t.music} checked={speaker.music} onchange={(on) => (speaker.music = on)} />
  </div>
{/if}

<style>
  label {
    display: flex;
    align-items: center;
    gap: 0.8rem;
  }
  input {
    flex: 1;
    min-width: 0;
    height: 2.25rem;
    accent-color: var(--green);
  }
</style>
