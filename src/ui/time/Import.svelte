<script lang="ts">
  import { t } from '../../i18n';
  import DropZone from '../components/DropZone.svelte';
  import Reimport from './Reimport.svelte';
  import { getTimeViewModel } from './view-model.svelte';

  const viewModel = getTimeViewModel();
  const { session } = viewModel;
</script>

{#if !viewModel.task.running}
  {#if viewModel.lastImport && !session.state.corpusKey}<section class="card"><Reimport /></section>{/if}
  <DropZone
    label={t(session.state.corpusKey ? 'time.corpus.replace' : 'time.start.drop')}
    hint={t('time.start.dropHint')}
    allowsDirectories
    onfiles={(files) => viewModel.importFiles(files)}
  />
{/if}
