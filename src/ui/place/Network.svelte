<script lang="ts">
  import { createKamadaKawaiFigure, createSpanningTreeFigure, getLayoutSize } from '../../charts/place/layouts';
  import { t } from '../../i18n';
  import Chart from '../components/Chart.svelte';
  import { getPlaceViewModel, type PlaceResultProps } from './view-model.svelte';

  const { comparison }: PlaceResultProps = $props();
  const viewModel = getPlaceViewModel();
  const { names, decimals } = $derived(viewModel);
  const { wide, height } = $derived(getLayoutSize(names.length));
</script>

<div class={wide ? 'stack' : 'columns'}>
  <Chart
    figure={createKamadaKawaiFigure(names, comparison, decimals)}
    caption={t('place.network.kamadaKawaiCaption')}
    {height}
  />
  <Chart
    figure={createSpanningTreeFigure(names, comparison, decimals)}
    caption={t('place.network.spanningCaption')}
    {height}
  />
</div>
