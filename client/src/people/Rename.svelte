<!-- @component Changes a name: one's own or, for the host, anybody's. -->
<script lang="ts">
  import { remember } from '../device/storage';
  import type { Room } from '../room/room.svelte';
  import type { Person } from './roster';
  import { t } from './texts';

  let { room, person, ondone }: { room: Room; person: Person; ondone: () => void } = $props();

  let field: HTMLInputElement;

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const name = field.value.trim();
    if (!(await room.send({ type: 'profile', name, player: person.id }))) return;
    if (person.id === room.view?.me && !person.via) remember('name', name);
    ondone();
  }
</script>

<form {onsubmit}>
  <input bind:this={field} class="field" aria-label={t.newName} autocomplete="off" value={person.name} />
  <button class="button small">{t.rename}</button>
</form>

<style>
  form {
    display: flex;
    gap: 0.4rem;
  }
  input {
    min-height: 2.25rem;
    padding-block: 0.2rem;
  }
  button {
    flex: none;
  }
</style>
