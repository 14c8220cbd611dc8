<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { t } from '../../../i18n';
  import {
    describeComparison,
    describeCoverage,
    formatInterval,
    formatScoreColumnName,
  } from '../../../i18n/reports/word-similarity';
  import type { EvaluationReport } from '../../../word-similarity/evaluation/report';
  import Correlations from '../Correlations.svelte';
  import { getModelColor } from './model-color';

  const { report }: { report: EvaluationReport } = $props();

  function getCorrelationItems(modelIndex: number): ComponentProps<typeof Correlations>['items'] {
    return report.overall.results[modelIndex].correlations.map((estimate, scaleIndex) => ({
      label: formatScoreColumnName(report.set.scales[scaleIndex]),
      value: estimate?.value,
      note: estimate?.interval
        ? t('meaning.evaluate.interval', { interval: formatInterval(estimate) })
        : t(`meaning.evaluate.${estimate ? 'noInterval' : 'noCorrelation'}`),
    }));
  }
</script>

<div class="models">
  {#each report.models as { name }, modelIndex (modelIndex)}
    <section
      class="card stack"
      aria-label={t('meaning.evaluate.modelScores', { name })}
      style:border-top-color={getModelColor(modelIndex)}
    >
      <h3><bdi>{name}</bdi></h3>
      <Correlations items={getCorrelationItems(modelIndex)} />
      <p class="small">{describeCoverage(report, modelIndex)}</p>
    </section>
  {/each}
</div>
<p class="muted small">{t('meaning.evaluate.spearmanHint')}</p>

{#if report.comparisons.length > 0}
  <section class="card stack">
    <h3>{t('meaning.evaluate.comparisons')}</h3>
    {#each report.comparisons as comparison, index (index)}<p>{describeComparison(report, comparison)}</p>{/each}
  </section>
{/if}

<style>
  .models {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
    gap: 1rem;
  }
  .models section {
    border-top-width: 4px;
  }
  section {
    gap: 0.5rem;
    overflow-wrap: anywhere;
  }
</style>
