<script lang="ts">
  import ImportReview from '../import/ImportReview.svelte';
  import { getTimeViewModel } from './view-model.svelte';

  const { hasWarnings }: { hasWarnings?: boolean } = $props();
  const viewModel = getTimeViewModel();
</script>

{#if viewModel.lastImport && !viewModel.task.running}
  <ImportReview
    request={viewModel.lastImport}
    error={viewModel.lastImport.error}
    {hasWarnings}
    onimport={({ files, options }) => viewModel.importFiles(files, options)}
  />
{/if}
