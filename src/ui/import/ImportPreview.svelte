<!-- Previews the first documents of each file, with fields that override the detected read options. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { getReadOptions, type ImportOptions } from '../../corpus/readers/list-files';
  import type { ReadOptions } from '../../corpus/readers/read-context';
  import { formatMessage, t } from '../../i18n';
  import { WorkerClient } from '../../platform/browser/worker-client';
  import type { PreviewApi } from '../../studies/shared/corpus/preview-api';
  import Await from '../components/Await.svelte';
  import Field from '../components/Field.svelte';
  import Notice from '../components/Notice.svelte';
  import ReadOptionFields from './ReadOptionFields.svelte';
  import SampleRows from './SampleRows.svelte';

  interface Props {
    files: File[];
    /** The options of the last import. */
    initialOptions: ImportOptions;
    /** The error of the last import. The file that it names is selected first. */
    importError?: string;
    onimport: (options: ImportOptions) => void;
  }

  const CENTURIES = [1800, 1900, 2000];
  const MAX_LISTED_FILES = 5000;
  const { files, initialOptions, importError, onimport }: Props = $props();
  const worker = new WorkerClient<PreviewApi>('preview');
  onDestroy(() => worker.terminate());

  let options = $state.raw(untrack(() => initialOptions));
  let index = $state(0);
  let appliesToAll = $state(false);
  const listing = untrack(async () => {
    const names = await worker.api.openFiles(files);
    index = Math.max(
      0,
      names.findIndex((name) => importError?.includes(name)),
    );
    return names;
  });

  function updateOptions(name: string, changes: ReadOptions): void {
    const byFile = [...(options.byFile ?? [])];
    // The century always applies to all files.
    if (appliesToAll || 'centuryFrom' in changes) {
      const updated = byFile.map(([file, fileOptions]) => [file, { ...fileOptions, ...changes }] as const);
      options = { ...options, all: { ...options.all, ...changes }, byFile: new Map(updated) };
    } else {
      options = { ...options, byFile: new Map([...byFile, [name, { ...options.byFile?.get(name), ...changes }]]) };
    }
  }

  /** Copies the options of the file `name` to all files, when the checkbox is selected. */
  function applyToAll(name: string): void {
    if (appliesToAll) updateOptions(name, options.byFile?.get(name) ?? {});
  }

  function selectCentury(name: string, centuryFrom: number): void {
    updateOptions(name, { centuryFrom });
    onimport(options);
  }
</script>

<Await promise={listing}>
  {#snippet children(names)}
    {const name = $derived(names[index])}
    {#if names.length > 0}
      <div class="stack">
        {#if names.length > 1}
          <div class="row files">
            <Field label={t('corpus.file')}>
              <select bind:value={index}>
                {#each names as fileName, position (position)}
                  {#if position < MAX_LISTED_FILES || position === index}
                    <option value={position}>{fileName}</option>
                  {/if}
                {/each}
              </select>
            </Field>
            <label>
              <input type="checkbox" bind:checked={appliesToAll} onchange={() => applyToAll(name)} />
              {t('files.preview.forAll', { files: names.length })}
            </label>
          </div>
        {/if}
        <Await promise={worker.api.createFilePreview(index, options)}>
          {#snippet children({ report, documents, error, requiredOption, issues })}
            {#if requiredOption === 'centuryFrom'}
              <div class="row">
                <strong>{t('files.preview.whichCentury')}</strong>
                {#each CENTURIES as from (from)}
                  <button onclick={() => selectCentury(name, from)}>
                    {t('files.preview.century', { from, to: from + 99 })}
                  </button>
                {/each}
                <span class="muted">{t('files.preview.otherCentury')}</span>
              </div>
            {:else if error && !importError?.includes(formatMessage(error))}
              <Notice kind="warning">{formatMessage(error)}</Notice>
            {/if}
            <ReadOptionFields
              {report}
              options={getReadOptions(name, options)}
              hasDates={!options.undated}
              onchange={(changes) => updateOptions(name, changes)}
            />
            {#if documents.length > 0}
              <SampleRows {documents} hasDates={!options.undated} />
            {:else if !error}
              <p class="muted">{t('files.preview.noDocuments')}</p>
            {/if}
            {#each issues as issue, position (position)}<p class="muted small issue">{formatMessage(issue)}</p>{/each}
          {/snippet}
        </Await>
        <div>
          <button class="primary" disabled={options === initialOptions} onclick={() => onimport(options)}>
            {t('files.preview.apply')}
          </button>
        </div>
      </div>
    {/if}
  {/snippet}
</Await>

<style>
  .files {
    align-items: end;
    column-gap: 1.2rem;
  }
  .files > label {
    padding-block: 0.45rem;
  }
  .issue + .issue {
    margin-top: -0.9rem;
  }
</style>
