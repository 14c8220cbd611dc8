<!-- A modal dialog with the concordance of `word` in one period at a time. -->
<script lang="ts">
  import type { ConcordanceLine } from '../../corpus-stats/concordance';
  import { formatMessage, formatNumber, t } from '../../i18n';
  import { selectTopIndices } from '../../numeric/top-k';
  import Await from '../components/Await.svelte';
  import { route } from '../shell/route.svelte';
  import { getTimeViewModel, type TimeResultProps } from './view-model.svelte';

  const INITIAL_LINE_COUNT = 20;
  const { result, word, periodIndex }: TimeResultProps & { word: string; periodIndex?: number } = $props();
  const viewModel = getTimeViewModel();
  const { session } = viewModel;
  const frequenciesPromise = $derived(session.api.getFrequencies(result.key, [word]));
  let limit = $state(INITIAL_LINE_COUNT);

  function findLines(index: number): Promise<ConcordanceLine[]> {
    const { corpusKey, settings, periods } = result;
    return session.api.findConcordanceLines(corpusKey, word, { settings, period: periods[index], limit });
  }

  function selectPeriod(index: number): void {
    limit = INITIAL_LINE_COUNT;
    viewModel.showConcordance(word, index);
  }
</script>

<dialog
  closedby="any"
  aria-label={t('time.concordance.title', { word })}
  onclose={() => viewModel.closeConcordance()}
  {@attach (dialog) => dialog.showModal()}
>
  <div class="stack">
    <div class="row spread header">
      <h2>{t('time.concordance.title', { word })}</h2>
      <form method="dialog" class="row">
        <a href={route.getViewUrl('word', { word })} onclick={() => viewModel.closeConcordance()}>
          {t('time.concordance.queryWord')}
        </a>
        <button>{t('time.concordance.close')}</button>
      </form>
    </div>
    <Await promise={frequenciesPromise}>
      {#snippet children([{ byPeriod }])}
        {const selectedIndex = $derived(
          periodIndex ??
            selectTopIndices(
              byPeriod.map(({ rate }) => rate),
              1,
            )[0],
        )}
        <div class="row">
          {#each result.periods as { label }, index (label)}
            <button class="ghost" aria-pressed={index === selectedIndex} onclick={() => selectPeriod(index)}>
              {label} ({formatNumber(byPeriod[index].count)})
            </button>
          {/each}
        </div>
        <Await promise={findLines(selectedIndex)}>
          {#snippet children(lines)}
            <ol>
              {#each lines as line, index (index)}
                <li>
                  <p dir="auto">…{line.before}<mark>{line.word}</mark>{line.after}…</p>
                  <span class="muted small">{line.year} · <bdi>{formatMessage(line.document)}</bdi></span>
                </li>
              {:else}
                <li class="muted">{t('time.concordance.none')}</li>
              {/each}
            </ol>
            {#if lines.length === limit}<div>
                <button onclick={() => (limit *= 3)}>{t('time.concordance.more')}</button>
              </div>{/if}
          {/snippet}
        </Await>
      {/snippet}
    </Await>
  </div>
</dialog>

<style>
  dialog {
    width: min(46rem, 100%);
    max-width: none;
    height: 100%;
    max-height: none;
    margin: 0 0 0 auto;
    padding: 0 1.5rem 1.25rem;
    border: 0;
    border-left: 1px solid var(--line);
    overscroll-behavior: contain;
    background: var(--surface);
    color: inherit;
  }
  dialog::backdrop {
    background: #0006;
  }
  /* Keeps the close button visible: a tablet has no Escape key, and shows little of the backdrop. */
  .header {
    position: sticky;
    top: 0;
    padding-block: 1rem 0.5rem;
    background: var(--surface);
  }
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    padding-block: 0.55rem;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  p {
    font: 1.05rem/1.45 var(--serif);
  }
  mark {
    padding-inline: 0.15em;
    border-radius: 3px;
    background: var(--warning-background);
    color: var(--warning);
    font-weight: 600;
  }
</style>
