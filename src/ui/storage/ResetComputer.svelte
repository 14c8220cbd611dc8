<!-- Deletes all user data from a shared computer. The offline copy of the app stays. -->
<script lang="ts">
  import { t } from '../../i18n';
  import { describeError } from '../components/task.svelte';

  const resetChannel = new BroadcastChannel('isogloss/reset');
  resetChannel.onmessage = reloadStartPage;
  let error = $state<string>();

  function reloadStartPage(): void {
    history.replaceState(null, '', '#/');
    location.reload();
  }

  async function resetComputer(): Promise<void> {
    if (!confirm(t('classroom.reset.confirm'))) return;
    const { eraseDatabases } = await import('../../platform/browser/reset');
    await eraseDatabases();
    // Other sites may share this origin, as they do on GitHub Pages.
    for (const key of Object.keys(localStorage)) if (key.startsWith('isogloss')) localStorage.removeItem(key);
    resetChannel.postMessage(null);
    reloadStartPage();
  }
</script>

<button class="ghost" onclick={() => resetComputer().catch((cause) => (error = describeError(cause)))}>
  {t('classroom.reset.button')}
</button>
{#if error}<span role="alert">{error}</span>{/if}
