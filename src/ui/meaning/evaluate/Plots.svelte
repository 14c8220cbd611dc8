<!-- The two scatter plots, the pairs selected in them, and the selected model's largest rank errors. -->
<script lang="ts">
  import { createModelVsHumanFigure } from '../../../charts/meaning/model-vs-human';
  import { createSimRelFigure } from '../../../charts/meaning/sim-rel';
  import { t } from '../../../i18n';
  import { formatScoreColumnName } from '../../../i18n/reports/word-similarity';
  import { createPairScoresTable, createRankErrorTable } from '../../../studies/meaning/exports';
  import { MEANING_SETTINGS } from '../../../studies/meaning/settings';
  import type { EvaluationReport } from '../../../word-similarity/evaluation/report';
  import { getSimRelPoints } from '../../../word-similarity/pairs/sim-rel';
  import DataTable from '../../components/DataTable.svelte';
  import { getMeaningViewModel } from '../view-model.svelte';
  import SelectableScatter from './SelectableScatter.svelte';

  const { report }: { report: EvaluationReport } = $props();
  const { session } = getMeaningViewModel();
  const points = $derived(getSimRelPoints(report.set));
  /** Overridden while the slider moves. The report is recomputed only on release. */
  let margin = $derived(report.settings.margin);
  let requested = $state({ modelIndex: 0, scaleIndex: 0 });
  const modelIndex = $derived(requested.modelIndex < report.models.length ? requested.modelIndex : 0);
  const scaleIndex = $derived(requested.scaleIndex < report.set.scales.length ? requested.scaleIndex : 0);
  let selection = $state.raw<{ report: EvaluationReport; pairs: number[] }>();
  const onselect = (pairs: number[]): void => void (selection = { report, pairs });
</script>

<div class="columns">
  {#if points}
    <div class="stack plot">
      <label class="row controls">
        {t('meaning.evaluate.margin', { margin })}
        <input
          type="range"
          min={MEANING_SETTINGS.margin.min}
          max={MEANING_SETTINGS.margin.max}
          step="0.5"
          bind:value={margin}
          onchange={() => session.updateSettings({ margin })}
        />
      </label>
      <SelectableScatter
        figure={createSimRelFigure(report.set.pairs, points, report.selectedIndices, margin)}
        caption={t('meaning.evaluate.simRelCaption')}
        {onselect}
      />
    </div>
  {/if}
  {#if report.models.length > 0}
    <div class="stack plot">
      <div class="row controls">
        <select
          aria-label={t('meaning.columns.model')}
          bind:value={() => modelIndex, (value) => (requested.modelIndex = value)}
        >
          {#each report.models as { name }, index (index)}<option value={index}>{name}</option>{/each}
        </select>
        <select
          aria-label={t('meaning.evaluate.scoreColumn')}
          bind:value={() => scaleIndex, (value) => (requested.scaleIndex = value)}
        >
          {#each report.set.scales as column, index (index)}<option value={index}>
              {formatScoreColumnName(column)}
            </option>{/each}
        </select>
      </div>
      <SelectableScatter
        figure={createModelVsHumanFigure(report, modelIndex, scaleIndex)}
        caption={t('meaning.evaluate.modelVsHumanCaption')}
        {onselect}
      />
    </div>
  {/if}
</div>

{#if selection?.report === report}
  {const title = $derived(t('meaning.evaluate.selectedPairs', { count: selection!.pairs.length }))}
  <section class="card stack" {@attach (element) => void (selection && element.scrollIntoView({ block: 'nearest' }))}>
    <div class="row spread">
      <h3>{title}</h3>
      <button class="ghost" onclick={() => (selection = undefined)}>{t('meaning.close')}</button>
    </div>
    <DataTable {title} table={createPairScoresTable(report, selection.pairs)} pageSize={10} />
  </section>
{/if}

{#if report.models.length > 0}
  {const title = $derived(t('meaning.report.worst', { name: report.models[modelIndex].name }))}
  <section class="card stack">
    <h3><bdi>{title}</bdi></h3>
    <DataTable {title} table={createRankErrorTable(report, modelIndex, scaleIndex)} pageSize={10} />
  </section>
{/if}

<style>
  .plot {
    gap: 0.5rem;
  }
  .controls {
    min-height: 2.5rem;
    font-variant-numeric: tabular-nums;
  }
  label input {
    margin-inline-start: auto;
    width: 14rem;
  }
</style>
