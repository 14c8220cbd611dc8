<script lang="ts">
  import { t } from '../../i18n';
  import { tour } from './tour.svelte';

  const isOpen = $derived(tour.step !== undefined);
</script>

{#if tour.isAvailable}
  <button class="small" id="tour-button" aria-expanded={isOpen} onclick={() => (tour.step = isOpen ? undefined : 0)}>
    {t('classroom.tour.start')}
  </button>
{/if}
