<!-- @component Adds people who have no phone to this device, and lets them leave. -->
<script lang="ts">
  import { texts } from '../i18n/language.svelte';
  import { meOnBench, personWithId } from '../people/roster';
  import { NAME_LENGTH } from '../room/name';
  import { explained } from '../room/refusals';
  import Sure from '../ui/Sure.svelte';
  import { thisDevice } from './device.svelte';

  const t = texts('companions');
  const id = $props.id();
  const device = thisDevice();

  let name = $state('');
  let problem = $state('');
  let busy = $state(false);

  const view = $derived(device?.lead.view);

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const typed = name.trim();
    problem = !typed ? t.empty : [...typed.normalize()].length > NAME_LENGTH ? t.long(NAME_LENGTH) : '';
    if (problem || busy) return;
    busy = true;
    const cause = await device?.add(typed);
    busy = false;
    if (cause) problem = explained(cause);
    else if (name.trim() === typed) name = '';
  }
</script>

{#if device && view && personWithId(view, view.me)}
  <details ontoggle={({ currentTarget: box }) => box.open && box.querySelector('input')?.focus()}>
    <summary>{t.add}</summary>
    <div class="stack">
      <p class="hint">{t.how}</p>
      <form {onsubmit}>
        <input
          class="field"
          aria-label={t.name}
          aria-describedby={id}
          placeholder={t.name}
          autocomplete="off"
          enterkeyhint="done"
          bind:value={name}
        />
        <button class="button" aria-busy={busy}>{t.confirm}</button>
      </form>
      <p {id} class="bad" role="alert">{problem}</p>
      {#each device.companions as companion (companion)}
        {const person = $derived(
          personWithId(view, companion.view?.me) ?? (companion.view && meOnBench(companion.view)),
        )}
        {#if person}
          <div class="row" role="group" aria-label={person.name}>
            <bdi>{person.name}</bdi>
            <Sure
              label={t.leave}
              question={t.leaveSure(person.name)}
              onconfirm={() => companion.send({ type: 'leave' })}
            />
          </div>
        {/if}
      {/each}
    </div>
  </details>
{/if}

<style>
  .stack {
    --gap: 0.5rem;
    padding-bottom: 0.5rem;
  }
  form {
    display: flex;
    gap: 0.4rem;
  }
  form button {
    flex: none;
  }
  .bad:empty {
    margin-top: -0.5rem;
  }
  bdi {
    flex: 1;
    font-weight: 600;
  }
</style>
