<script lang="ts">
  import { formatPercent, t } from '../../i18n';
  import { selectSubstitutions } from '../../studies/time/result/result';
  import Await from '../components/Await.svelte';
  import MasterDetail from '../components/MasterDetail.svelte';
  import { route } from '../shell/route.svelte';
  import EnergyCandidates from './EnergyCandidates.svelte';
  import FrequencyChart from './FrequencyChart.svelte';
  import Neighbours from './Neighbours.svelte';
  import PairDetail from './PairDetail.svelte';
  import QueryForm from './QueryForm.svelte';
  import { getTimeViewModel, type TimeResultProps } from './view-model.svelte';

  const { result }: TimeResultProps = $props();
  const { session } = getTimeViewModel();
  const word = $derived(route.query.get('word') ?? selectSubstitutions(result).at(0)?.old ?? '');
  const pairedWord = $derived(route.query.get('with'));
  const isBackwards = $derived(route.query.has('backwards'));
  const frequenciesPromise = $derived(session.api.getFrequencies(result.key, [word]));
  const neighboursPromise = $derived(session.api.findNeighbours(result.key, word));
</script>

<QueryForm
  name="word"
  value={word}
  label={t('time.word.label')}
  hint={t('time.word.hint')}
  button={t('time.word.submit')}
/>
{#if word}
  <MasterDetail selectedKey={pairedWord}>
    {#snippet list()}
      {#if result.analysisKey}
        <section class="card rankings">
          {#each ['forwards', 'backwards'] as const as direction (direction)}
            <div>
              <h3>{t(direction === 'forwards' ? 'time.word.successors' : 'time.word.predecessors')}</h3>
              <Await promise={session.api.rankCandidates(result.key, [word], direction)}>
                {#snippet children([candidates])}
                  <ol>
                    {#each candidates as candidate (candidate.word)}
                      <li style:--score="{100 * candidate.score}%">
                        <a
                          href={route.getViewUrl('word', {
                            word,
                            with: candidate.word,
                            ...(direction === 'backwards' && { backwards: '' }),
                          })}
                        >
                          <bdi>{candidate.word}</bdi>
                        </a>
                        <span class="muted small">{formatPercent(candidate.score)}</span>
                      </li>
                    {:else}
                      <li class="muted">{t('time.word.noCandidates')}</li>
                    {/each}
                  </ol>
                {/snippet}
              </Await>
            </div>
          {/each}
          <p class="muted small">{t('time.word.rankingHint')}</p>
        </section>
      {/if}
    {/snippet}
    {#snippet detail()}
      {#if pairedWord}
        <Await promise={frequenciesPromise}>
          {#snippet children([{ pattern: normalizedWord }])}
            <PairDetail
              {result}
              pair={isBackwards ? { old: pairedWord, new: normalizedWord } : { old: normalizedWord, new: pairedWord }}
            />
          {/snippet}
        </Await>
      {:else}
        <FrequencyChart {result} patterns={[word]} />
      {/if}
      <Await promise={neighboursPromise}>
        {#snippet children(neighbours)}<Neighbours {result} {neighbours} />{/snippet}
      </Await>
    {/snippet}
    {#snippet footer()}<EnergyCandidates {result} {word} {neighboursPromise} />{/snippet}
  </MasterDetail>
{/if}

<style>
  .rankings {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.6rem 1.5rem;
  }
  .rankings > p {
    grid-column: span 2;
  }
  ol {
    margin: 0.4rem 0 0;
    padding: 0;
  }
  li {
    display: flex;
    justify-content: space-between;
    align-items: baseline;
    padding: 0.1rem 0.4rem;
    border-radius: 4px;
    background: linear-gradient(to right, var(--accent-background) var(--score, 0%), transparent 0);
  }
  a {
    text-decoration: none;
  }
</style>
