<!-- @component A team's emblem and name. -->
<script lang="ts">
  import notes from 'figure:musical-notes';
  import sunglasses from 'figure:sunglasses';
  import Figure from '../../ui/Figure.svelte';
  import { t } from './texts';
  import type { Team } from './view';

  let { team }: { team: Team } = $props();
</script>

<span class="serif"><Figure path={team === 'vip' ? sunglasses : notes} /> {t.teams[team]}</span>
