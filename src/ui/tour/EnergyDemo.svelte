<!-- Shows how the setting α reorders the neighbours of `word` by energy. -->
<script lang="ts">
  import { createEnergyTermsFigure } from '../../charts/time/energy-terms';
  import { formatNumber, t } from '../../i18n';
  import Await from '../components/Await.svelte';
  import Chart from '../components/Chart.svelte';
  import Field from '../components/Field.svelte';
  import { getTimeViewModel, type TimeResultProps } from '../time/view-model.svelte';

  const { result, word }: TimeResultProps & { word: string } = $props();
  const { session } = getTimeViewModel();
  const neighboursPromise = $derived(session.api.findNeighbours(result.key, word));
  const { energy } = $derived(session.state.settings!);
</script>

<Field label="α = {formatNumber(energy.alpha, 2)}">
  <input
    type="range"
    min="0"
    max="1"
    step="0.05"
    value={energy.alpha}
    oninput={(event) => session.updateSettings({ energy: { ...energy, alpha: event.currentTarget.valueAsNumber } })}
  />
</Field>
<Await promise={neighboursPromise}>
  {#snippet children(neighbours)}
    <Chart
      figure={createEnergyTermsFigure(t('classroom.tour.energyChart', { word }), neighbours, energy)}
      height={280}
    />
  {/snippet}
</Await>
