<script lang="ts">
  import type { DisplayText } from '../../../core/message';
  import { t } from '../../../i18n';
  import { formatScoreColumnName } from '../../../i18n/reports/word-similarity';
  import { formatCsv } from '../../../i18n/tables';
  import type { Table } from '../../../io/table';
  import { WORD_COLUMNS } from '../../../studies/meaning/exports';
  import type { AnswerAnalysis } from '../../../word-similarity/agreement/answer-analysis';
  import { toPairSetTable } from '../../../word-similarity/pairs/pair-set';
  import DataTable from '../../components/DataTable.svelte';
  import { downloadFile } from '../../components/download';
  import Notice from '../../components/Notice.svelte';
  import { Task } from '../../components/task.svelte';
  import TaskStatus from '../../components/TaskStatus.svelte';
  import { route } from '../../shell/route.svelte';
  import { getMeaningViewModel } from '../view-model.svelte';

  const MAX_LISTED_PAIRS = 10;

  const { analysis, name }: { analysis: AnswerAnalysis; name: string } = $props();
  const { ratedSet, ratingTable, unratedPairs, includedIndices, blankCount } = $derived(analysis);
  const viewModel = getMeaningViewModel();
  const { session } = viewModel;
  const task = new Task();

  const columns = $derived([
    ...WORD_COLUMNS,
    ...ratedSet.scales.map((scale) => ({ label: formatScoreColumnName(scale), decimals: 2 })),
  ]);

  const downloadCsv = (table: Table<DisplayText>, baseName: string): void =>
    downloadFile(`${baseName}.csv`, formatCsv(table), 'text/csv');

  function openInEvaluate(): void {
    void task.run(async () => {
      await viewModel.addSet(await session.api.addPairSet(ratedSet, name));
      route.navigate(route.getViewUrl('evaluate'));
    });
  }
</script>

<section class="card stack">
  <div class="row spread">
    <h2>{t('meaning.analyse.ratedSet')}</h2>
    {#if ratedSet.pairs.length > 0}
      <div class="row">
        <button onclick={() => downloadCsv(ratingTable, t('meaning.analyse.ratingsFile', { name }))}>
          {t('meaning.analyse.saveRatings')}
        </button>
        <button onclick={() => downloadCsv(toPairSetTable(ratedSet), name)}>{t('meaning.analyse.saveSet')}</button>
        <button class="primary" onclick={openInEvaluate}>{t('meaning.analyse.evaluate')}</button>
      </div>
    {/if}
  </div>
  <TaskStatus {task} />
  <p class="muted">
    {t('meaning.analyse.participantCount', { count: includedIndices.length })}
    {#if blankCount > 0}{t('meaning.analyse.blanksIgnored', { count: blankCount })}{/if}
  </p>
  {#if unratedPairs.length > 0}
    {const listedPairs = $derived(unratedPairs.slice(0, MAX_LISTED_PAIRS).map((pair) => pair.join(' – ')))}
    <Notice kind="warning">
      {t('meaning.analyse.unratedPairs', {
        count: unratedPairs.length,
        pairs: listedPairs.join(', ') + (unratedPairs.length > MAX_LISTED_PAIRS ? '…' : '.'),
      })}
    </Notice>
  {/if}
  <DataTable title={name} table={{ ...toPairSetTable({ ...ratedSet, attributes: [] }), columns }} pageSize={10} />
</section>
