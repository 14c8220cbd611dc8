<script lang="ts">
  import { createSimRelFigure } from '../../charts/meaning/sim-rel';
  import { t } from '../../i18n';
  import { getSimRelPoints } from '../../word-similarity/pairs/sim-rel';
  import Await from '../components/Await.svelte';
  import Chart from '../components/Chart.svelte';
  import Scores from '../meaning/evaluate/Scores.svelte';
  import { getMeaningViewModel } from '../meaning/view-model.svelte';
  import Tour from './Tour.svelte';

  const viewModel = getMeaningViewModel();
  const getStepText = (step: 'simRel' | 'scores' | 'explore' | 'questionnaire'): { title: string; text: string } => ({
    title: t(`classroom.tour.meaning.${step}.title`),
    text: t(`classroom.tour.meaning.${step}.text`),
  });
</script>

{#snippet simRel()}
  <Await promise={viewModel.reportPromise!}>
    {#snippet children({ set, selectedIndices, settings })}
      {const points = $derived(getSimRelPoints(set))}
      {#if points}<Chart
          figure={createSimRelFigure(set.pairs, points, selectedIndices, settings.margin)}
          height={380}
        />{/if}
    {/snippet}
  </Await>
{/snippet}

{#snippet scores()}
  <Await promise={viewModel.reportPromise!}>
    {#snippet children(report)}<Scores {report} />{/snippet}
  </Await>
{/snippet}

<Tour
  steps={[
    { ...getStepText('simRel'), view: 'evaluate', demo: simRel },
    // Not above Evaluate, which would show the same scores twice.
    { ...getStepText('scores'), view: 'explore', demo: scores },
    { ...getStepText('explore'), view: 'explore' },
    { ...getStepText('questionnaire'), view: 'questionnaire' },
  ]}
/>
