<!-- The pairs of the draft questionnaire, imported from a file or typed. -->
<script lang="ts">
  import { t } from '../../../i18n';
  import { WORD_COLUMNS } from '../../../studies/meaning/exports';
  import type { PairFileKind } from '../../../word-similarity/pairs/read-pair-set';
  import Await from '../../components/Await.svelte';
  import DataTable from '../../components/DataTable.svelte';
  import DropZone from '../../components/DropZone.svelte';
  import Field from '../../components/Field.svelte';
  import { Task } from '../../components/task.svelte';
  import TaskStatus from '../../components/TaskStatus.svelte';
  import { route } from '../../shell/route.svelte';
  import EntryRow from '../EntryRow.svelte';
  import { getMeaningViewModel } from '../view-model.svelte';

  const viewModel = getMeaningViewModel();
  const { session } = viewModel;
  const task = new Task();
  const questions = $derived(session.state.questions);
  const pairSetPromise = $derived(questions && session.api.getPairSet(questions.key));

  function importPairs([file, ...others]: File[], kind: PairFileKind = 'list'): void {
    if (others.length > 0) task.error = t('meaning.oneFile');
    else void task.run(async () => viewModel.replaceEntry('questions', await session.api.importPairSet(file, kind)));
  }
</script>

<section class="card stack">
  <h2>{t('meaning.author.pairs')}</h2>
  <TaskStatus {task} />
  {#if questions && pairSetPromise}
    <EntryRow
      entry={questions}
      summary={t('meaning.sets.pairs', { count: questions.size })}
      onremove={() => viewModel.replaceEntry('questions', null)}
    />
    <Await promise={pairSetPromise}>
      {#snippet children({ pairs })}<DataTable
          title={t('meaning.author.pairs')}
          table={{ columns: WORD_COLUMNS, rows: pairs }}
        />{/snippet}
    </Await>
  {:else}
    {const typedPairs = $derived(session.state.typedPairs)}
    <DropZone
      label={t('meaning.author.dropPairs')}
      hint={t('meaning.author.dropPairsHint')}
      onfiles={(files) => importPairs(files)}
    />
    <Field label={t('meaning.author.typePairs')} hint={t('meaning.author.typePairsHint')}>
      <textarea
        dir="auto"
        rows="8"
        value={typedPairs}
        oninput={(event) => session.update({ typedPairs: event.currentTarget.value })}></textarea>
    </Field>
    <div class="row spread">
      <button
        disabled={!typedPairs.trim()}
        onclick={() => importPairs([new File(['\uFEFF', typedPairs], t('meaning.author.typedName'))], 'typed')}
      >
        {t('meaning.author.usePairs')}
      </button>
      <a class="small" href={route.getViewUrl('build')}>{t('meaning.author.toBuild')}</a>
    </div>
  {/if}
</section>
