<script lang="ts">
  import { t } from '../../i18n';
  import { persistence } from './persistence.svelte';

  persistence.requestOnce();
  let hasRetried = $state(false);
</script>

{#if persistence.granted === false}
  <p class="muted small">
    {t('storage.notPersistent')}
    {#if hasRetried}
      {t('storage.refusedAgain')}
    {:else}
      <button class="link" onclick={() => persistence.request().then(() => (hasRetried = true))}>
        {t('storage.askAgain')}
      </button>
    {/if}
  </p>
{/if}
