<script lang="ts">
  import { createEnergyFigure } from '../../charts/time/energy';
  import { formatMessage, t } from '../../i18n';
  import type { Finding, SubstitutionPair } from '../../lexical-change/finding';
  import { describeInheritedMark, findInheritedMarks, findMark } from '../../studies/time/result/marks';
  import { getPeriodLabels } from '../../studies/time/result/result';
  import Await from '../components/Await.svelte';
  import Chart from '../components/Chart.svelte';
  import { route } from '../shell/route.svelte';
  import FrequencyChart from './FrequencyChart.svelte';
  import { getTimeViewModel, type TimeResultProps } from './view-model.svelte';
  import WordButton from './WordButton.svelte';

  const { result, pair, finding }: TimeResultProps & { pair: SubstitutionPair; finding?: Finding } = $props();
  const viewModel = getTimeViewModel();
  const { session } = viewModel;
  const labels = $derived(getPeriodLabels(result.periods));
  const oldWord = $derived(pair.old);
  const newWord = $derived(pair.new);
  const cosinesPromise = $derived(session.api.computeCosines(result.key, oldWord, newWord));
  const { energy } = $derived(session.state.settings!);
  const mark = $derived(findMark(session.state.marks, pair));
  const inheritedMarks = $derived(finding ? findInheritedMarks(session.state.marks, finding) : []);
</script>

<div class="stack">
  <section class="card stack summary">
    <div class="row spread">
      <h2><WordButton word={oldWord} /> → <WordButton word={newWord} /></h2>
      <div class="row">
        {#each ['accepted', 'rejected'] as const as verdict (verdict)}
          {const isPressed = $derived(mark?.verdict === verdict)}
          <button
            class={{ primary: isPressed }}
            aria-pressed={isPressed}
            onclick={() => viewModel.markPair(pair, { verdict: isPressed ? null : verdict })}
          >
            {t(`time.review.${verdict}Button`)}
          </button>
        {/each}
      </div>
    </div>
    {#if finding}
      {const [first, last] = $derived(finding.interval ?? [0, 0])}
      <p>
        {t('time.pair.switch', { label: labels[finding.switchPeriod] })}
        {#if first !== last}{t('time.pair.interval', { first: labels[first], last: labels[last] })}{/if}
        {#if finding.switches.length > 1}{t('time.pair.otherSwitches', {
            labels: finding.switches
              .filter((period) => period !== finding.switchPeriod)
              .map((period) => labels[period]),
          })}{/if}
        {#if finding.confidence !== undefined}{t('time.pair.confidence', {
            fraction: finding.confidence,
          })}{/if}
      </p>
      {#if finding.forms.length > 0}
        <details>
          <summary>{t('time.pair.forms', { count: finding.forms.length })}</summary>
          <ul>
            {#each finding.forms as form (`${form.old} ${form.new}`)}<li>
                <WordButton word={form.old} /> → <WordButton word={form.new} />
              </li>{/each}
          </ul>
        </details>
      {/if}
    {/if}
    {#each inheritedMarks as inherited (inherited)}
      <p class="small">
        <a href={route.getViewUrl('marks', { old: inherited.old, new: inherited.new })}>
          {formatMessage(describeInheritedMark(inherited))}
        </a>
        <bdi>{inherited.note}</bdi>
      </p>
    {/each}
    {#key `${oldWord} ${newWord}`}
      <input
        aria-label={t('time.review.note')}
        placeholder={t('time.review.notePlaceholder')}
        dir="auto"
        value={mark?.note ?? ''}
        oninput={(event) => viewModel.markPair(pair, { note: event.currentTarget.value })}
      />
    {/key}
  </section>
  <FrequencyChart {result} patterns={[oldWord, newWord]} switches={finding?.switches} />
  <Await promise={cosinesPromise}>
    {#snippet children(cosines)}
      <Chart
        figure={createEnergyFigure(t('time.pair.energy', { oldWord, newWord }), labels, cosines, energy)}
        caption={t('time.pair.energyHint', { ...energy })}
        height={200}
        oninit={(chart) => chart.on('click', ({ dataIndex }) => viewModel.showConcordance(oldWord, dataIndex))}
      />
    {/snippet}
  </Await>
</div>

<style>
  .summary {
    gap: 0.7rem;
  }
  h2 {
    font-size: 1.7rem;
  }
  h2 :global(button) {
    font-weight: inherit;
  }
  ul {
    columns: 14rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }
</style>
