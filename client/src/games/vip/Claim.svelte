<!-- @component Where the claimant types a name, or says it. A draft is kept through a pause, a refusal or a reload. -->
<script lang="ts">
  import Confirm from '../../ui/Confirm.svelte';
  import { draft } from '../../ui/draft.svelte';
  import type { Act } from '../contract';
  import { promptFor } from '../reading';
  import { t } from './texts';
  import type { View } from './view';

  let { view, act }: { view: View; act: Act } = $props();

  const id = $props.id();
  const prompt = $derived(promptFor(view, 'claim'));
  const name = draft(
    'name',
    () => view,
    () => [view.commitment, view.round],
  );
</script>

{#if prompt && view.spoken}
  <Confirm label={t.saidIt} onconfirm={() => act({ type: 'claim' })}>
    <b>{t.sayIt}</b>
    <p class="hint">{t.claimHint}</p>
  </Confirm>
{:else if prompt}
  <Confirm
    label={t.announce}
    lastMoment
    ready={name.text.trim() !== ''}
    onconfirm={() => act({ type: 'claim', name: name.text })}
  >
    <label for={id}><b>{t.famous}</b></label>
    <input
      {id}
      class="field"
      bind:value={name.text}
      maxlength={prompt.fields?.name?.text?.max}
      autocomplete="off"
      autocapitalize="words"
      spellcheck="false"
      enterkeyhint="send"
      aria-describedby="{id}-hint"
    />
    <p id="{id}-hint" class="hint">{t.claimHint}</p>
  </Confirm>
{/if}

<style>
  p {
    margin-top: 0.2rem;
  }
</style>
