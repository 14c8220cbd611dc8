<!-- A menu that saves a study as a project file. -->
<script lang="ts">
  import { t } from '../../i18n';
  import { PROJECT_EXTENSION } from '../../pipeline/project/format';
  import type { MetadataSummary } from '../../pipeline/study';
  import type { StudyRecord } from '../../platform/browser/database';
  import { downloadFile } from '../components/download';
  import { describeError, Task } from '../components/task.svelte';
  import TaskStatus from '../components/TaskStatus.svelte';
  import { withRepository } from '../shell/repository-client';
  import MetadataSelection from './MetadataSelection.svelte';

  const { id, name, kind }: Pick<StudyRecord, 'id' | 'name' | 'kind'> = $props();
  const task = new Task();
  let menu: HTMLDetailsElement;
  let columns = $state.raw<MetadataSummary[]>([]);
  let selectedColumns = $state.raw<string[]>([]);
  let hasLoadedColumns = false;

  // Not a part of `task`: a button that is disabled while the menu opens would lose a click.
  async function loadColumns(): Promise<void> {
    if (!menu.open || task.running) return;
    [columns, hasLoadedColumns] = [[], false];
    try {
      columns = await withRepository((api) => api.listMetadata(id));
      selectedColumns = columns.filter(({ isCategorical }) => isCategorical).map(({ name }) => name);
      hasLoadedColumns = true;
    } catch (error) {
      task.error = describeError(error);
    }
  }

  async function saveProject(texts: boolean): Promise<void> {
    // Before the columns have loaded, the default selection applies.
    const options = { texts, metadataColumns: hasLoadedColumns ? selectedColumns : undefined };
    const file = await task.run((taskOptions) => withRepository((api) => api.exportStudy(id, options, taskOptions)));
    if (!file) return;
    downloadFile(name + PROJECT_EXTENSION, file);
    menu.open = false;
  }

  function dismissMenu(event: MouseEvent | KeyboardEvent): void {
    const isDismissal = 'key' in event ? event.key === 'Escape' : !event.composedPath().includes(menu);
    if (isDismissal && !task.running) menu.open = false;
  }
</script>

<svelte:window onclick={dismissMenu} onkeydown={dismissMenu} />

<details name="project-file" bind:this={menu} ontoggle={loadColumns}>
  <summary class="button small">{t('storage.project.menu')}</summary>
  <div class="card stack">
    <p>{t('storage.project.about')}</p>
    <div class="row">
      <button class="primary" disabled={task.running} onclick={() => saveProject(true)}>
        {t(kind === 'meaning' ? 'storage.project.whole' : 'storage.project.withTexts')}
      </button>
      {#if kind !== 'meaning'}
        <button disabled={task.running} onclick={() => saveProject(false)}>{t('storage.project.withoutTexts')}</button>
      {/if}
    </div>
    {#if kind !== 'meaning'}<p class="muted small">{t('storage.project.withoutAbout')}</p>{/if}
    {#if columns.length > 0}<MetadataSelection {columns} bind:selected={selectedColumns} />{/if}
    <TaskStatus {task} oncancel={() => task.cancel()} />
  </div>
</details>

<style>
  details {
    position: relative;
  }
  details > summary.button {
    margin: 0;
    white-space: nowrap;
  }
  .card {
    position: absolute;
    z-index: 10;
    inset-inline-end: 0;
    width: min(23rem, 85vw);
    margin-top: 0.4rem;
    gap: 0.7rem;
    box-shadow: 0 8px 28px rgb(0 0 0 / 0.18);
  }
</style>
