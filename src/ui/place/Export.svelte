<script lang="ts">
  import { t } from '../../i18n';
  import { formatExportFile } from '../../i18n/reports/place';
  import { listExportFiles } from '../../studies/place/exports';
  import { downloadFile } from '../components/download';
  import { getPlaceViewModel, type PlaceResultProps } from './view-model.svelte';

  const { comparison }: PlaceResultProps = $props();
  const { session } = getPlaceViewModel();
</script>

<div class="fields">
  {#each listExportFiles(session.state, comparison) as file (file.id)}
    <div class="card stack">
      <p>{t(`place.export.${file.id}`)}</p>
      <button onclick={() => downloadFile(file.fileName, formatExportFile(file))}>
        {t('place.export.save', { file: file.fileName })}
      </button>
    </div>
  {/each}
</div>

<style>
  .fields {
    grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
    align-items: stretch;
  }
  .card {
    justify-content: space-between;
  }
</style>
