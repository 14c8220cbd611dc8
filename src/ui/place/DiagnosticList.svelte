<script lang="ts">
  import { formatMessage } from '../../i18n';
  import type { Diagnostic } from '../../studies/place/warnings';
  import Notice from '../components/Notice.svelte';

  const { diagnostics }: { diagnostics: Diagnostic[] } = $props();
</script>

{#each diagnostics as { isBlocking, message }, index (index)}
  <Notice kind={isBlocking ? 'error' : 'warning'}>{formatMessage(message)}</Notice>
{/each}
