<!-- The preview of the last import: collapsed after a success, and expanded after an error. -->
<script lang="ts">
  import { t } from '../../i18n';
  import type { ImportRequest } from './import-request';
  import ImportPreview from './ImportPreview.svelte';

  interface Props {
    request: ImportRequest;
    error?: string;
    /** Expands the preview although the import succeeded. */
    hasWarnings?: boolean;
    onimport: (request: ImportRequest) => void;
  }

  const { request, error, hasWarnings = false, onimport }: Props = $props();
  let open = $derived(hasWarnings || error !== undefined);
</script>

<details bind:open>
  <summary>{t('files.preview.check')}</summary>
  {#if open}
    {#key request}
      <ImportPreview
        files={request.files}
        initialOptions={request.options}
        importError={error}
        onimport={(options) => onimport({ ...request, options })}
      />
    {/key}
  {/if}
</details>
