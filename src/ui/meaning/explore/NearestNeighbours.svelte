<!-- One model's nearest neighbours of the sum of the vectors of `plus` minus those of `minus`. -->
<script lang="ts">
  import { t } from '../../../i18n';
  import type { ModelEntry } from '../../../studies/meaning/state';
  import Await from '../../components/Await.svelte';
  import DataTable from '../../components/DataTable.svelte';
  import Notice from '../../components/Notice.svelte';
  import { route } from '../../shell/route.svelte';
  import { getMeaningViewModel } from '../view-model.svelte';

  const NEIGHBOR_COUNT = 15;

  const { model, plus, minus }: { model: ModelEntry; plus: string[]; minus: string[] } = $props();
  const { session } = getMeaningViewModel();
  const columns = [{ label: t('meaning.columns.word') }, { label: t('meaning.columns.cosine'), decimals: 3 }];
</script>

<section class="card stack">
  <h3><bdi>{model.name}</bdi></h3>
  <Await promise={session.api.findNeighbours(model, plus, minus, NEIGHBOR_COUNT)}>
    {#snippet children({ missingWords, composedWords, neighbours })}
      {#each missingWords as word, index (index)}
        <Notice kind="warning">
          {t(`meaning.explore.${model.subwords ? 'noSubwords' : 'missingWord'}`, { word })}
        </Notice>
      {/each}
      {#each composedWords as word, index (index)}<Notice>{t('meaning.explore.composedWord', { word })}</Notice>{/each}
      {#if missingWords.length === 0}
        <DataTable
          title={model.name}
          table={{ columns, rows: neighbours.map(({ word, cosine }) => [word, cosine]) }}
          pageSize={NEIGHBOR_COUNT}
          onselect={(row) => route.navigate(route.getViewUrl('explore', { word: neighbours[row].word }))}
        />
      {/if}
    {/snippet}
  </Await>
</section>
