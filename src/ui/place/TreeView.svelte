<script lang="ts">
  import { createDendrogramFigure } from '../../charts/place/dendrogram';
  import { createScalingFigure, getLayoutSize } from '../../charts/place/layouts';
  import { t } from '../../i18n';
  import Chart from '../components/Chart.svelte';
  import { getPlaceViewModel, type PlaceResultProps } from './view-model.svelte';

  const { comparison }: PlaceResultProps = $props();
  const viewModel = getPlaceViewModel();
  const { names } = $derived(viewModel);
  const { wide, height } = $derived(getLayoutSize(names.length));
</script>

<div class={wide ? 'stack' : 'columns'}>
  <Chart
    figure={createDendrogramFigure(names, comparison.tree, viewModel.decimals)}
    caption={t('place.tree.caption')}
    height={Math.max(height, 40 + 18 * names.length)}
  />
  <Chart figure={createScalingFigure(names, comparison)} caption={t('place.tree.scalingCaption')} {height} />
</div>
