<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { t } from '../../i18n';
  import TaskStatus from '../components/TaskStatus.svelte';
  import { runInitialAction } from '../shell/new-study';
  import { route } from '../shell/route.svelte';
  import ViewTabs from '../shell/ViewTabs.svelte';
  import PlaceTour from '../tour/PlaceTour.svelte';
  import ComparisonLoader from './ComparisonLoader.svelte';
  import Correlation from './Correlation.svelte';
  import Distances from './Distances.svelte';
  import Export from './Export.svelte';
  import Identify from './Identify.svelte';
  import Letters from './Letters.svelte';
  import MapView from './MapView.svelte';
  import Network from './Network.svelte';
  import PairDetails from './PairDetails.svelte';
  import Texts from './Texts.svelte';
  import TreeView from './TreeView.svelte';
  import { PlaceViewModel, setPlaceViewModel, type PlaceSession } from './view-model.svelte';

  /** By the view's name in the URL. */
  const RESULT_VIEWS = {
    distances: Distances,
    why: PairDetails,
    tree: TreeView,
    network: Network,
    map: MapView,
    correlation: Correlation,
    identify: Identify,
    export: Export,
  };
  const VIEW_IDS = ['texts', 'letters', ...(Object.keys(RESULT_VIEWS) as (keyof typeof RESULT_VIEWS)[])] as const;

  const { session }: { session: PlaceSession } = $props();
  const viewModel = setPlaceViewModel(untrack(() => session.getViewModel(() => new PlaceViewModel(session))));
  onMount(() => runInitialAction(session.id, viewModel));

  const view = $derived(VIEW_IDS.find((id) => id === route.view) ?? (viewModel.isBlocked ? 'texts' : 'distances'));
</script>

<ViewTabs views={VIEW_IDS.map((id) => ({ id, label: t(`place.views.${id}`) }))} current={view} />
<TaskStatus task={viewModel.importTask} oncancel={() => viewModel.importTask.cancel()} />
{#if !viewModel.importTask.running}
  {#if !viewModel.isBlocked}<PlaceTour />{/if}
  {#if view === 'texts'}
    <Texts />
  {:else if view === 'letters' && viewModel.names.length > 0}
    <Letters />
  {:else}
    {const View = $derived(RESULT_VIEWS[view === 'letters' ? 'distances' : view])}
    <ComparisonLoader>
      {#snippet children(comparison)}<View {comparison} />{/snippet}
    </ComparisonLoader>
  {/if}
{/if}
