<script lang="ts">
  import { createSweepFigure } from '../../charts/time/energy';
  import { t } from '../../i18n';
  import { createAccuracyTable, createExamplesTable } from '../../studies/time/exports';
  import type { ValidationSource } from '../../studies/time/result/result';
  import Await from '../components/Await.svelte';
  import Chart from '../components/Chart.svelte';
  import DataTable from '../components/DataTable.svelte';
  import DropZone from '../components/DropZone.svelte';
  import Notice from '../components/Notice.svelte';
  import { route } from '../shell/route.svelte';
  import { fetchTurkishDictionary } from './datasets';
  import { getTimeViewModel, type TimeResultProps } from './view-model.svelte';

  const { result, source }: TimeResultProps & { source: ValidationSource } = $props();
  const viewModel = getTimeViewModel();
  const { session } = viewModel;
  let storedPromise = $derived(session.api.getValidation(result.key, source));

  async function validateFile(file: File | Promise<File>): Promise<void> {
    if (viewModel.task.running) return;
    const validation = await viewModel.task.run(async (task) =>
      session.api.validateResult(result.key, source, await file, task),
    );
    if (validation) storedPromise = Promise.resolve({ validation, isOutdated: false });
  }
</script>

<div class="stack">
  <section class="card stack">
    <h2>{t(`time.validate.${source}.title`)}</h2>
    <p class="muted small">{t(`time.validate.${source}.method`)}</p>
    <DropZone
      label={t(`time.validate.${source}.drop`)}
      hint={t(`time.validate.${source}.hint`)}
      onfiles={([file]) => validateFile(file)}
    />
    {#if source === 'dictionary' && result.settings.spelling.language === 'tr'}
      <div class="row">
        <button disabled={viewModel.task.running} onclick={() => validateFile(fetchTurkishDictionary())}>
          {t('time.validate.turkish')}
        </button>
        <span class="muted small">{t('time.validate.turkishCredit')}</span>
      </div>
    {/if}
  </section>
  <Await promise={storedPromise}>
    {#snippet children(stored)}
      {#if stored}
        {const { validation, isOutdated } = $derived(stored)}
        {const { file, asked, covered, discoveries, examples } = $derived(validation)}
        {#if isOutdated}<Notice>{t('common.newerMethod')}</Notice>{/if}
        <section class="card stack">
          <p>
            {t(`time.validate.${source}.coverage`, { file, asked, covered })}
            {#if discoveries?.checked}{t('time.validate.discoveries', { ...discoveries })}{/if}
          </p>
          <DataTable title={t('time.validate.accuracy')} table={createAccuracyTable(result, validation)} />
          <DataTable
            title={t('time.validate.examples')}
            table={createExamplesTable(result, validation, source)}
            pageSize={8}
            onselect={(row) => route.navigate(route.getViewUrl('word', { word: examples[row].word }))}
          />
        </section>
        <Chart figure={createSweepFigure(validation)} height={240} />
      {/if}
    {/snippet}
  </Await>
</div>
