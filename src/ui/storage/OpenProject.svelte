<script lang="ts">
  import { t } from '../../i18n';
  import DropZone from '../components/DropZone.svelte';
  import { projectOpener } from './project-opener.svelte';

  async function openAll(files: File[]): Promise<void> {
    for (const file of files) {
      await projectOpener.open(file);
      if (projectOpener.task.error) return;
    }
  }
</script>

<DropZone label={t('storage.project.open')} hint={t('storage.project.openAbout')} onfiles={openAll} />
