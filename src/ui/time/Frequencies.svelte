<script lang="ts">
  import { t } from '../../i18n';
  import { selectSubstitutions } from '../../studies/time/result/result';
  import { route } from '../shell/route.svelte';
  import FrequencyChart from './FrequencyChart.svelte';
  import QueryForm, { parseWordList } from './QueryForm.svelte';
  import type { TimeResultProps } from './view-model.svelte';

  const { result }: TimeResultProps = $props();
  const queryText = $derived(
    route.query.get('words') ??
      selectSubstitutions(result)
        .slice(0, 1)
        .map((pair) => `${pair.old}, ${pair.new}`)
        .join(),
  );
</script>

<QueryForm
  name="words"
  value={queryText}
  label={t('time.frequency.words')}
  hint={t('time.frequency.wordsHint')}
  button={t('time.frequency.show')}
/>
<FrequencyChart {result} patterns={parseWordList(queryText)} height={420} />
