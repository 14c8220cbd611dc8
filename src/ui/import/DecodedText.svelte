<script lang="ts">
  import { onDestroy } from 'svelte';
  import { formatMessage, t } from '../../i18n';
  import { WorkerClient } from '../../platform/browser/worker-client';
  import type { PreviewApi } from '../../studies/shared/corpus/preview-api';
  import Await from '../components/Await.svelte';
  import EncodingField from './EncodingField.svelte';

  const { file, onread }: { file: File; onread: (encoding?: string) => void } = $props();
  const worker = new WorkerClient<PreviewApi>('preview');
  onDestroy(() => worker.terminate());
  let selected = $state<string>();
</script>

<Await promise={worker.api.decodeFile(file, selected)}>
  {#snippet children({ encoding, text })}
    <div class="stack">
      <EncodingField detected={encoding} {selected} onchange={(encoding) => (selected = encoding)} />
      <pre dir="auto">{formatMessage(text)}</pre>
      <div><button class="primary" onclick={() => onread(selected)}>{t('files.preview.apply')}</button></div>
    </div>
  {/snippet}
</Await>

<style>
  pre {
    margin: 0;
    padding: 0.6rem;
    overflow: auto;
    border-radius: var(--radius);
    background: var(--surface-muted);
  }
</style>
