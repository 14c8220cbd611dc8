<!-- Accepts files by drag and drop or from a file picker. -->
<script lang="ts">
  import { t } from '../../i18n';
  import { isProjectFile } from '../../pipeline/project/format';
  import { projectOpener } from '../storage/project-opener.svelte';
  import { getSelectedFiles } from './selected-files';
  import { describeError } from './task.svelte';

  interface Props {
    label: string;
    hint?: string;
    /** Whether to show a directory picker too. */
    allowsDirectories?: boolean;
    onfiles: (files: File[]) => void;
  }

  const { label, hint, allowsDirectories = false, onfiles }: Props = $props();
  let isDragOver = $state(false);
  let error = $state<string>();

  async function selectFiles(event: Event): Promise<void> {
    let files: File[];
    try {
      files = await getSelectedFiles(event);
    } catch (cause) {
      error = describeError(cause);
      return;
    }
    error = files.length === 0 ? t('files.emptyDrop') : undefined;
    // Every drop zone opens project files.
    if (files.length === 1 && isProjectFile(files[0].name)) void projectOpener.open(files[0]);
    else if (files.length > 0) onfiles(files);
  }

  async function handleChange(event: Event & { currentTarget: HTMLInputElement }): Promise<void> {
    const input = event.currentTarget;
    if (input.files!.length > 0) await selectFiles(event);
    // Otherwise selecting the same file again would fire no `change` event.
    input.value = '';
  }

  function handleDrop(event: DragEvent): void {
    isDragOver = false;
    void selectFiles(event);
  }
</script>

<div
  class={['zone', { 'drag-over': isDragOver }]}
  role="group"
  aria-label={label}
  ondragover={() => (isDragOver = true)}
  ondragleave={() => (isDragOver = false)}
  ondrop={handleDrop}
>
  <strong>{label}</strong>
  {#if hint}<p class="muted small">{hint}</p>{/if}
  {#if error}<p class="small" role="alert">{error}</p>{/if}
  <div class="row">
    <label class="button">
      {t('common.drop.files')}<input class="hidden-visually" type="file" multiple onchange={handleChange} />
    </label>
    {#if allowsDirectories}
      <label class="button">
        {t('common.drop.directory')}<input
          class="hidden-visually"
          type="file"
          webkitdirectory
          onchange={handleChange}
        />
      </label>
    {/if}
  </div>
</div>

<style>
  .zone {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.6rem;
    padding: 1.8rem 1.25rem;
    border: 2px dashed var(--control-line);
    border-radius: var(--radius);
    background: var(--surface);
    text-align: center;
  }
  .drag-over {
    border-color: var(--accent);
    background: var(--accent-background);
  }
  p {
    max-width: 36rem;
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
</style>
