<!-- A button that opens the concordance of `word`. -->
<script lang="ts">
  import { t } from '../../i18n';
  import { getTimeViewModel } from './view-model.svelte';

  const { word, periodIndex }: { word: string; periodIndex?: number } = $props();
  const viewModel = getTimeViewModel();
</script>

<button class="link" title={t('time.concordance.open')} onclick={() => viewModel.showConcordance(word, periodIndex)}>
  <bdi>{word}</bdi>
</button>
