<script lang="ts">
  import { VALIDATION_SOURCES } from '../../studies/time/result/result';
  import ValidationPanel from './ValidationPanel.svelte';
  import type { TimeResultProps } from './view-model.svelte';

  const { result }: TimeResultProps = $props();
</script>

<div class="columns">
  {#each VALIDATION_SOURCES as source (source)}<ValidationPanel {result} {source} />{/each}
</div>
