<!-- Lists every mark of the study, whether or not `result` has its pair. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../i18n';
  import type { SubstitutionPair } from '../../lexical-change/finding';
  import { createMarksTable } from '../../studies/time/exports';
  import { formatPair, isSamePair } from '../../studies/time/result/marks';
  import DataTable from '../components/DataTable.svelte';
  import MasterDetail from '../components/MasterDetail.svelte';
  import Notice from '../components/Notice.svelte';
  import { route } from '../shell/route.svelte';
  import PairDetail from './PairDetail.svelte';
  import { getTimeViewModel, type TimeResultProps } from './view-model.svelte';

  const { result }: TimeResultProps = $props();
  const { session } = getTimeViewModel();
  const { marks } = $derived(session.state);
  // Not reactive, so that clearing the first mark does not move the note field to the second.
  const defaultPair: SubstitutionPair | undefined = untrack(() => marks.at(0));
  const [oldWord, newWord] = $derived([route.query.get('old'), route.query.get('new')]);
  const pair = $derived(oldWord && newWord ? { old: oldWord, new: newWord } : defaultPair);
</script>

{#if pair}
  <MasterDetail selectedKey={oldWord && formatPair(pair)}>
    {#snippet list()}
      <section class="card stack">
        <p class="muted small">{t('time.review.listHint')}</p>
        <DataTable
          title={t('time.views.marks')}
          table={createMarksTable(result, marks)}
          selected={marks.findIndex((mark) => isSamePair(mark, pair))}
          onselect={(row) => route.navigate(route.getViewUrl('marks', { old: marks[row].old, new: marks[row].new }))}
        />
      </section>
    {/snippet}
    {#snippet detail()}
      <PairDetail {result} {pair} finding={result.findings.find((finding) => isSamePair(finding, pair))} />
    {/snippet}
  </MasterDetail>
{:else}
  <Notice>{t('time.review.none')}</Notice>
{/if}
