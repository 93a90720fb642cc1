<!-- @component Where somebody with no place in the room gives a name. -->
<script lang="ts">
  import { Refused } from 'tablee-client';
  import LanguageButton from '../about/LanguageButton.svelte';
  import { sharedPath } from '../address';
  import { remember } from '../device/storage';
  import { boxOf, catalogue } from '../games/catalogue.svelte';
  import Lid from '../games/Lid.svelte';
  import { texts } from '../i18n/language.svelte';
  import { navigation } from '../navigation.svelte';
  import Glyph from '../ui/Glyph.svelte';
  import Rail from '../ui/Rail.svelte';
  import { NAME_LENGTH, usualName } from './name';
  import { explained } from './refusals';
  import type { Room } from './room.svelte';

  let { room, game }: { room: Room; game: string } = $props();

  const t = texts('door');

  let name = $state(usualName());
  let mistake = $state<'empty' | 'long'>();

  const busy = $derived(room.link === 'connecting');
  const cause = $derived(room.ended);
  const problem = $derived(
    mistake ? { empty: t.empty, long: t.long(NAME_LENGTH) }[mistake] : cause ? explained(cause) : '',
  );
  const taken = $derived(!mistake && cause instanceof Refused && cause.code === 'name_taken');

  async function sit(claim: boolean) {
    const typed = name.trim();
    mistake = !typed ? 'empty' : [...typed.normalize()].length > NAME_LENGTH ? 'long' : undefined;
    if (!mistake && !busy && (await room.join(typed, { claim }))) remember('name', typed);
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void sit(false);
  }
</script>

<svelte:head><title>{catalogue.name(game)} · Tablée</title></svelte:head>

<Rail><LanguageButton /></Rail>
<main class="stack">
  <form class="paper stack" {onsubmit}>
    <Lid id={game} level={1} />
    <p>{boxOf(game).texts.pitch}</p>
    <label class="serif" for="name">{t.name}</label>
    <input
      id="name"
      name="name"
      class="field serif"
      autocomplete="nickname"
      enterkeyhint="go"
      aria-describedby="problem"
      bind:value={name}
      {@attach (field) => field.focus()}
    />
    <p id="problem" class="bad" role="alert">{problem}</p>
    <button class="button primary">{busy ? t.sitting : t.sit}</button>
    {#if taken}<button type="button" class="button" onclick={() => sit(true)}>{t.claim}</button>{/if}
  </form>
  <div class="row">
    <button class="button quiet small" onclick={() => room.watch()}>{t.watch}</button>
    <button class="button quiet small" onclick={() => navigation.go(sharedPath(room.code))}>
      <Glyph name="screen" />{t.shared}
    </button>
  </div>
</main>

<style>
  main {
    --gap: 1.25rem;
    width: min(26rem, 100% - 1.5rem);
    margin: 4vh auto 1rem;
  }
  form {
    --gap: 0.75rem;
  }
  label {
    margin-bottom: -0.4rem;
  }
  input {
    font-size: 1.3rem;
  }
  #problem:empty {
    margin-top: -0.75rem;
  }
  .row {
    justify-content: center;
  }
</style>
