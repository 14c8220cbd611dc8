<!-- Selects a model that a time study in this browser has trained. -->
<script lang="ts">
  import { formatMessage, t } from '../../../i18n';
  import type { LinkableModel } from '../../../studies/meaning/state';
  import Await from '../../components/Await.svelte';
  import Field from '../../components/Field.svelte';
  import { getMeaningViewModel } from '../view-model.svelte';

  const { onselect }: { onselect: (model: LinkableModel) => void } = $props();
  const { session } = getMeaningViewModel();
  let selectedIndex = $state(0);
</script>

<Await promise={session.api.listLinkableModels()}>
  {#snippet children(models)}
    {#if models.length > 0}
      <div>
        <Field label={t('meaning.models.linkable')}>
          <select bind:value={selectedIndex}>
            {#each models as { name }, index (index)}<option value={index}>{formatMessage(name)}</option>{/each}
          </select>
        </Field>
        <button onclick={() => onselect(models[selectedIndex])}>{t('meaning.models.add')}</button>
      </div>
    {:else}
      <p class="muted small"><a href="#/time">{t('meaning.models.noneLinkable')}</a></p>
    {/if}
  {/snippet}
</Await>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: 0.5rem;
  }
</style>
