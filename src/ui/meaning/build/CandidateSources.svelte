<script lang="ts">
  import { formatMessage, formatNumber, getLocale, t } from '../../../i18n';
  import { describeFiles } from '../../../io/input-file';
  import { CANDIDATES_PER_GROUP, type Candidates } from '../../../word-similarity/builder/candidates';
  import { getRareGroupThresholds } from '../../../word-similarity/pairs/rare-words';
  import DropZone from '../../components/DropZone.svelte';
  import IntegerInput from '../../components/IntegerInput.svelte';
  import { Task } from '../../components/task.svelte';
  import TaskStatus from '../../components/TaskStatus.svelte';
  import EncodingReview from '../../import/EncodingReview.svelte';
  import type { ImportRequest } from '../../import/import-request';
  import ImportReview from '../../import/ImportReview.svelte';
  import EntryRow from '../EntryRow.svelte';
  import { getMeaningViewModel } from '../view-model.svelte';

  const { candidates }: { candidates: Candidates } = $props();
  const viewModel = getMeaningViewModel();
  const { session } = viewModel;
  const { wordList, corpus, listTypes } = $derived(session.state);
  const listTask = new Task();
  const { corpusTask } = viewModel;
  const thresholds = $derived(
    getRareGroupThresholds(corpus?.size ?? listTypes).map((threshold) => formatNumber(Math.ceil(threshold))),
  );

  let listFile = $state.raw<File>();
  let lastRequest = $state.raw<ImportRequest>();

  function importWordList(file: File, encoding?: string): void {
    listFile = file;
    void listTask.run(async () => viewModel.replaceEntry('wordList', await session.api.importWordList(file, encoding)));
  }

  function selectWordList([file, ...others]: File[]): void {
    if (others.length > 0) listTask.error = t('meaning.oneFile');
    else importWordList(file);
  }

  function countCorpusWords(request: ImportRequest): void {
    lastRequest = request;
    const name = formatMessage(describeFiles(request.files));
    void corpusTask.run(async (taskOptions) =>
      viewModel.replaceEntry(
        'corpus',
        await session.api.countCorpusWords(request.files, name, request.options, taskOptions),
      ),
    );
  }
</script>

<p class="muted">{t('meaning.build.candidatesIntro', { count: CANDIDATES_PER_GROUP })}</p>
<div class="columns">
  <section class="card stack">
    <h2>{t('meaning.build.wordList')}</h2>
    <TaskStatus task={listTask} />
    {#if wordList}
      <EntryRow
        entry={wordList}
        summary={t('meaning.models.wordCount', { count: wordList.size })}
        onremove={() => viewModel.replaceEntry('wordList', null)}
      />
      {#if candidates.frequencies && !corpus}
        <label class="row small">
          {t('meaning.build.listTypeCount')}
          <IntegerInput
            value={listTypes}
            min={1}
            max={999_999_999}
            onchange={(listTypes) => session.update({ listTypes })}
          />
        </label>
      {/if}
    {:else}
      <DropZone
        label={t('meaning.build.dropWordList')}
        hint={t('meaning.build.dropWordListHint')}
        onfiles={selectWordList}
      />
    {/if}
    {#if listFile}<EncodingReview file={listFile} onread={(encoding) => importWordList(listFile!, encoding)} />{/if}
  </section>
  <section class="card stack">
    <h2>{t('meaning.build.corpus')}</h2>
    <TaskStatus task={corpusTask} oncancel={() => session.cancel()} />
    {#if corpus}
      <EntryRow
        entry={corpus}
        summary={t('meaning.build.typeCount', { count: corpus.size })}
        onremove={() => viewModel.replaceEntry('corpus', null)}
      />
    {:else if !corpusTask.running}
      <DropZone
        label={t('meaning.build.dropCorpus')}
        hint={t('meaning.build.dropCorpusHint')}
        allowsDirectories
        onfiles={(files) => countCorpusWords({ files, options: { undated: true } })}
      />
    {/if}
    {#if lastRequest && !corpusTask.running}<ImportReview
        request={lastRequest}
        error={corpusTask.error}
        onimport={countCorpusWords}
      />{/if}
  </section>
</div>
{#if candidates.rareGroups}
  <p class="muted small">
    {t('meaning.build.rareGroupThresholds', { thresholds: new Intl.ListFormat(getLocale()).format(thresholds) })}
  </p>
{/if}
