<script lang="ts">
  import { t } from '../../../i18n';
  import { formatCsv } from '../../../i18n/tables';
  import type { Table } from '../../../io/table';
  import { buildPairSet } from '../../../word-similarity/builder/pairing';
  import { getPairKey, toPairSetTable, type PairSet } from '../../../word-similarity/pairs/pair-set';
  import DataTable from '../../components/DataTable.svelte';
  import { downloadFile } from '../../components/download';
  import { Task } from '../../components/task.svelte';
  import TaskStatus from '../../components/TaskStatus.svelte';
  import { route } from '../../shell/route.svelte';
  import { getMeaningViewModel } from '../view-model.svelte';
  import PairEditor from './PairEditor.svelte';
  import Quotas from './Quotas.svelte';

  const viewModel = getMeaningViewModel();
  const { session } = viewModel;
  const task = new Task();
  const pairs = $derived(session.state.draftPairs);
  const newestFirst = $derived(pairs.toReversed());
  let selectedKey = $state<string>();
  const selected = $derived(newestFirst.findIndex(({ words }) => getPairKey(words) === selectedKey));
  const table: Table = $derived({
    columns: [
      t('meaning.columns.first'),
      t('meaning.columns.second'),
      t('meaning.build.relation'),
      t('meaning.ratings.relatedness'),
    ].map((label) => ({ label })),
    rows: newestFirst.map(({ words, relation, level }) => [
      ...words,
      relation && t(`meaning.relations.${relation}`),
      t(`meaning.relations.${level}`),
    ]),
  });

  function removeSelectedPair(): void {
    void session.update({ draftPairs: pairs.filter(({ words }) => getPairKey(words) !== selectedKey) });
  }

  const buildSet = async (): Promise<PairSet> => buildPairSet(pairs, await viewModel.loadCandidates());

  function downloadSet(): void {
    void task.run(async () =>
      downloadFile(`${session.name}.csv`, formatCsv(toPairSetTable(await buildSet())), 'text/csv'),
    );
  }

  function openInQuestionnaire(): void {
    void task.run(async () => {
      await viewModel.replaceEntry(
        'questions',
        await session.api.addPairSet(await buildSet(), t('meaning.build.builtSetName')),
      );
      route.navigate(route.getViewUrl('questionnaire'));
    });
  }
</script>

<div class="layout">
  <PairEditor />
  <Quotas />
</div>

{#if pairs.length > 0}
  <section class="card stack">
    <div class="row spread">
      <h2>{t('meaning.build.pairs')}</h2>
      <div class="row">
        <button disabled={selected < 0} onclick={removeSelectedPair}>{t('meaning.build.removePair')}</button>
        <button onclick={downloadSet}>{t('meaning.build.saveSet')}</button>
        <button class="primary" onclick={openInQuestionnaire}>{t('meaning.build.toQuestionnaire')}</button>
      </div>
    </div>
    <TaskStatus {task} />
    <DataTable
      title={t('meaning.build.pairs')}
      {table}
      {selected}
      pageSize={10}
      onselect={(row) => (selectedKey = getPairKey(newestFirst[row].words))}
    />
  </section>
{/if}

<style>
  .layout {
    display: grid;
    align-items: start;
    gap: 1rem;
  }
  @media (min-width: 60rem) {
    .layout {
      grid-template-columns: minmax(0, 1fr) 24rem;
    }
  }
</style>
