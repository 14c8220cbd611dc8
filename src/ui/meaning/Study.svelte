<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../i18n';
  import { route } from '../shell/route.svelte';
  import ViewTabs from '../shell/ViewTabs.svelte';
  import MeaningTour from '../tour/MeaningTour.svelte';
  import Analyse from './analyse/Analyse.svelte';
  import Build from './build/Build.svelte';
  import Evaluate from './evaluate/Evaluate.svelte';
  import Explore from './explore/Explore.svelte';
  import QuestionnaireEditor from './questionnaire/QuestionnaireEditor.svelte';
  import { MeaningViewModel, setMeaningViewModel, type MeaningSession } from './view-model.svelte';

  const { session }: { session: MeaningSession } = $props();
  setMeaningViewModel(untrack(() => session.getViewModel(() => new MeaningViewModel(session))));

  const VIEWS = {
    evaluate: Evaluate,
    explore: Explore,
    build: Build,
    questionnaire: QuestionnaireEditor,
    analyse: Analyse,
  };
  const viewIds = Object.keys(VIEWS) as (keyof typeof VIEWS)[];
  const view = $derived(viewIds.find((id) => id === route.view) ?? viewIds[0]);
  const View = $derived(VIEWS[view]);
</script>

<ViewTabs views={viewIds.map((id) => ({ id, label: t(`meaning.views.${id}`) }))} current={view} />
{#if session.state.sets.length > 0 && session.state.models.length > 0}<MeaningTour />{/if}
<View />
