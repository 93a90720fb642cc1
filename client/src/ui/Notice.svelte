<script lang="ts">
  import { texts } from '../i18n/language.svelte';
  import Glyph from './Glyph.svelte';
  import { notice, notify } from './notice.svelte';

  const t = texts('notice');
</script>

<div role="alert">
  {#if notice.text}
    <p>
      <span>{notice.text}</span>
      <button type="button" aria-label={t.dismiss} onclick={() => notify('')}><Glyph name="cross" /></button>
    </p>
  {/if}
</div>

<style>
  div {
    position: fixed;
    top: 0.4rem;
    left: 50%;
    z-index: 20;
    width: min(30rem, 100vw - 1rem);
    translate: -50%;
  }
  p {
    --focus: #fff;
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0.3rem 0.3rem 0.3rem 0.9rem;
    border-radius: var(--radius);
    color: var(--on-wax);
    background-color: var(--wax);
    box-shadow: var(--shadow-lifted);
    font-weight: 600;
  }
  button {
    flex: none;
    width: 2.5rem;
    height: 2.5rem;
    border: 0;
    background: none;
  }
</style>
