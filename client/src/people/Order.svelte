<!-- @component The host's means of keeping order. They can change at any time. -->
<script lang="ts">
  import type { Configure, RoomView } from 'tablee-client';
  import { texts } from '../i18n/language.svelte';
  import type { Room } from '../room/room.svelte';
  import Select from '../ui/Select.svelte';
  import Switch from '../ui/Switch.svelte';

  let { room, view }: { room: Room; view: RoomView } = $props();

  const MODES = ['on', 'reactions', 'off'] as const;
  const t = texts('order');
  const set = (change: Omit<Configure, 'type' | 'id'>) => room.send({ type: 'configure', ...change });
</script>

<Select
  label={t.chat}
  value={view.room.chat}
  choices={MODES.map((mode) => [mode, t.modes[mode]] as const)}
  onchange={(chat) => set({ chat })}
/>
<Switch label={t.approve} checked={view.room.approve} onchange={(approve) => set({ approve })} />
<Switch label={t.filter} checked={view.room.filter} onchange={(filter) => set({ filter })} />
<p class="hint">{t.people}</p>
