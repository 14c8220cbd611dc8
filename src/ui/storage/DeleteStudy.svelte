<script lang="ts">
  import { t } from '../../i18n';
  import type { StudyRecord } from '../../platform/browser/database';
  import { describeError } from '../components/task.svelte';
  import { endedTasks, isStudyRunning } from '../shell/active-studies.svelte';
  import { withRepository } from '../shell/repository-client';

  const { study, ondeleted }: { study: StudyRecord; ondeleted: () => void } = $props();
  let error = $state<string>();

  async function confirmAndDelete(): Promise<void> {
    error = isStudyRunning(study.id) ? t('shell.background.cannotDelete') : undefined;
    if (error || !confirm(t('shell.confirmDelete', { name: study.name }))) return;
    try {
      await withRepository((api) => api.deleteStudy(study.id));
      endedTasks.delete(study.id);
      ondeleted();
    } catch (cause) {
      error = describeError(cause);
    }
  }
</script>

<button class="ghost" aria-label={t('shell.deleteNamed', { name: study.name })} onclick={confirmAndDelete}>
  {t('shell.delete')}
</button>
{#if error}<p class="small" role="alert">{error}</p>{/if}

<style>
  p {
    flex-basis: 100%;
    color: var(--danger);
  }
</style>
