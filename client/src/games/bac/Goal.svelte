<!-- @component The key to the board's shaded area. -->
<script lang="ts">
  import { t } from './texts';

  let { players }: { players: number } = $props();

  const TINTS = ['var(--red)', 'var(--green)', 'var(--brass-edge)'];
</script>

<p><span style:color={TINTS[players - 2]}></span>{t.goal(players)}</p>

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    color: var(--soft);
    font-size: 0.9em;
  }
  span {
    flex: none;
    width: 1.1em;
    height: 1.1em;
    border: 0.1em dashed currentColor;
    border-radius: 0.2em;
    background-color: color-mix(in srgb, currentColor 30%, var(--paper));
  }
</style>
