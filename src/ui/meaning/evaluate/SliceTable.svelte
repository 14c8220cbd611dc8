<script lang="ts">
  import { formatMessage, formatNumber, t } from '../../../i18n';
  import { formatScoreColumnName } from '../../../i18n/reports/word-similarity';
  import { formatCsv } from '../../../i18n/tables';
  import { createSliceTable } from '../../../studies/meaning/exports';
  import type { EvaluationReport } from '../../../word-similarity/evaluation/report';
  import { downloadFile } from '../../components/download';
  import PlainTable from '../../components/PlainTable.svelte';
  import IntervalBar from './IntervalBar.svelte';
  import { getModelColor } from './model-color';

  const { report }: { report: EvaluationReport } = $props();
  const title = t('meaning.evaluate.bySlice');
  const slices = $derived(report.bySlice.filter(({ pairCount }) => pairCount > 0));
  const hasMultipleModels = $derived(report.models.length > 1);
  const columns = $derived([
    { label: t('meaning.columns.slice') },
    { label: t('meaning.columns.pairs'), numeric: true },
    ...(hasMultipleModels ? [{ label: t('meaning.columns.model') }] : []),
    { label: t('meaning.columns.covered'), numeric: true },
    ...report.set.scales.map((column) => ({ label: formatScoreColumnName(column) })),
  ]);
</script>

<section class="card stack">
  <div class="row spread">
    <h3>{title}</h3>
    <button class="ghost" onclick={() => downloadFile(`${title}.csv`, formatCsv(createSliceTable(report)), 'text/csv')}>
      {t('common.table.csv')}
    </button>
  </div>
  <PlainTable {title} {columns}>
    {#each slices as { id, facetId, facetLabel, label, pairCount, results }, index (id)}
      <tbody>
        {#if facetId !== slices[index - 1]?.facetId}
          <tr><th class="facet" colspan={columns.length}><bdi>{formatMessage(facetLabel)}</bdi></th></tr>
        {/if}
        {#each results as { coveredCount, correlations }, modelIndex (modelIndex)}
          <tr>
            {#if modelIndex === 0}
              <th scope="row" rowspan={results.length}><bdi>{formatMessage(label)}</bdi></th>
              <td class="numeric" rowspan={results.length}>{formatNumber(pairCount)}</td>
            {/if}
            {#if hasMultipleModels}<td class="model muted small"><bdi>{report.models[modelIndex].name}</bdi></td>{/if}
            <td class="numeric">{formatNumber(coveredCount)}</td>
            {#each correlations as estimate, scaleIndex (scaleIndex)}
              <td><IntervalBar {estimate} color={getModelColor(modelIndex)} /></td>
            {/each}
          </tr>
        {/each}
      </tbody>
    {/each}
  </PlainTable>
  <p class="muted small">{t('meaning.evaluate.bySliceHint')}</p>
</section>

<style>
  tbody {
    border-top: 1px solid var(--line);
  }
  tbody tr > * {
    padding-block: 0.1rem;
    border-bottom: 0;
  }
  tbody th {
    font-weight: 400;
  }
  tbody th.facet {
    padding-block: 0.3rem;
    background: var(--surface-muted);
    font-weight: 600;
  }
  tbody td.model {
    padding-inline-start: 1.1rem;
    max-width: 11rem;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
