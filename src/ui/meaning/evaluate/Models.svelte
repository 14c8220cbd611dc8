<script lang="ts">
  import { t } from '../../../i18n';
  import type { ModelExportFormat } from '../../../studies/meaning/exports';
  import { MEANING_SETTINGS } from '../../../studies/meaning/settings';
  import type { ModelEntry } from '../../../studies/meaning/state';
  import { downloadFile } from '../../components/download';
  import DropZone from '../../components/DropZone.svelte';
  import IntegerInput from '../../components/IntegerInput.svelte';
  import TaskStatus from '../../components/TaskStatus.svelte';
  import EntryRow from '../EntryRow.svelte';
  import { getMeaningViewModel } from '../view-model.svelte';
  import LinkableModels from './LinkableModels.svelte';

  const viewModel = getMeaningViewModel();
  const { session } = viewModel;
  const task = viewModel.modelTask;
  const models = $derived(session.state.models);

  function downloadModel(model: ModelEntry, formats: ModelExportFormat[]): void {
    const baseName = model.name.replace(/(\.(vec|bin|txt|gz|zip))+$/i, '');
    void task.run(async () => {
      for (const format of formats) {
        downloadFile(
          format === 'vec' ? `${baseName}.vec` : `${baseName}-${format}.tsv`,
          await session.api.exportModel(model, format),
        );
      }
    });
  }

  function formatSummary({ source, size, dimensions, subwords }: ModelEntry): string {
    return [
      t(`meaning.models.formats.${typeof source === 'string' ? source : 'trained'}`),
      t('meaning.models.wordCount', { count: size }),
      t('meaning.models.dimensions', { dimensions }),
      ...(subwords ? [t('meaning.models.subwords')] : []),
    ].join(' · ');
  }

  function toggleModel({ key }: ModelEntry): void {
    void session.update({
      models: models.map((model) => (model.key === key ? { ...model, hidden: !model.hidden } : model)),
    });
  }
</script>

{#snippet modelSources()}
  <div class="stack">
    <DropZone
      label={t('meaning.models.drop')}
      hint={t('meaning.models.dropHint')}
      onfiles={(files) => viewModel.importModels(files)}
    />
    <label class="row small">
      {t('meaning.models.maxWords')}
      <IntegerInput
        value={session.state.maxWords}
        min={MEANING_SETTINGS.maxWords.min}
        max={MEANING_SETTINGS.maxWords.max}
        onchange={(maxWords) => session.update({ maxWords })}
      />
    </label>
    <LinkableModels onselect={(model) => viewModel.linkModel(model)} />
  </div>
{/snippet}

<section class="card stack">
  <h2>{t('meaning.models.title')}</h2>
  {#each models as model (model.key)}
    <EntryRow entry={model} summary={formatSummary(model)} onremove={() => viewModel.removeEntry('models', model)}>
      {#snippet control()}<input
          type="checkbox"
          checked={!model.hidden}
          onchange={() => toggleModel(model)}
        />{/snippet}
      {#snippet actions()}
        <button
          class="ghost"
          disabled={task.running}
          title={t('meaning.models.exportVecHint')}
          onclick={() => downloadModel(model, ['vec'])}
        >
          {t('meaning.models.exportVec')}
        </button>
        <button
          class="ghost"
          disabled={task.running}
          title={t('meaning.models.exportProjectorHint')}
          onclick={() => downloadModel(model, ['vectors', 'metadata'])}
        >
          {t('meaning.models.exportProjector')}
        </button>
      {/snippet}
    </EntryRow>
  {/each}
  <TaskStatus {task} oncancel={() => session.cancel()} />
  {#if !task.running}
    {#if models.length === 0}
      {@render modelSources()}
    {:else}
      <details>
        <summary>{t('meaning.models.addAnother')}</summary>
        {@render modelSources()}
      </details>
    {/if}
  {/if}
</section>
