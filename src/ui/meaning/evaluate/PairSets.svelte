<script lang="ts">
  import { t } from '../../../i18n';
  import type { Entry } from '../../../studies/meaning/state';
  import DropZone from '../../components/DropZone.svelte';
  import { Task } from '../../components/task.svelte';
  import TaskStatus from '../../components/TaskStatus.svelte';
  import EncodingReview from '../../import/EncodingReview.svelte';
  import EntryRow from '../EntryRow.svelte';
  import { findActiveEntry, getMeaningViewModel } from '../view-model.svelte';

  const viewModel = getMeaningViewModel();
  const { session } = viewModel;
  const task = new Task();
  const sets = $derived(session.state.sets);
  const activeSet = $derived(findActiveEntry(sets, session.state.activeSet));

  /** Kept so that the file can be imported again in another encoding. */
  let lastImport = $state.raw<{ file: File; set?: Entry }>();

  async function importFile(file: File, encoding?: string, replaced?: Entry): Promise<void> {
    lastImport = { file, set: replaced };
    const set = await session.api.importPairSet(file, 'rated', encoding);
    if (replaced) await viewModel.removeEntry('sets', replaced);
    await viewModel.addSet(set);
    lastImport = { file, set };
  }

  function importFiles(files: File[]): void {
    void task.run(async () => {
      for (const file of files) await importFile(file);
    });
  }
</script>

{#snippet dropZone()}
  <DropZone label={t('meaning.sets.drop')} hint={t('meaning.sets.dropHint')} onfiles={importFiles} />
{/snippet}

<section class="card stack">
  <h2>{t('meaning.sets.title')}</h2>
  {#each sets as set (set.key)}
    <EntryRow
      entry={set}
      summary={t('meaning.sets.pairs', { count: set.size })}
      onremove={() => viewModel.removeEntry('sets', set)}
    >
      {#snippet control()}
        <input type="radio" name="set" checked={set.key === activeSet?.key} onchange={() => viewModel.selectSet(set)} />
      {/snippet}
    </EntryRow>
  {/each}
  <TaskStatus {task} />
  {#if lastImport}
    <EncodingReview
      file={lastImport.file}
      onread={(encoding) => task.run(() => importFile(lastImport!.file, encoding, lastImport!.set))}
    />
  {/if}
  {#if sets.length === 0}
    {@render dropZone()}
  {:else}
    <details>
      <summary>{t('meaning.sets.addAnother')}</summary>
      {@render dropZone()}
    </details>
  {/if}
</section>
