<!-- Steps through the surprisal of a passage, one grapheme at a time, for the pair in the view below. -->
<script lang="ts">
  import { formatNumber, formatPercent, t } from '../../i18n';
  import type { GraphemeSurprisal } from '../../language-distance/perplexity/surprisal';
  import { rankNeighbours } from '../../language-distance/square-matrix';
  import Await from '../components/Await.svelte';
  import Field from '../components/Field.svelte';
  import Passage from '../place/Passage.svelte';
  import { getPlaceViewModel } from '../place/view-model.svelte';
  import { route } from '../shell/route.svelte';

  const WORD_COUNT = 10;
  const viewModel = getPlaceViewModel();
  const { session } = viewModel;
  const { names, result } = $derived(viewModel);
  const modelIndex = $derived(viewModel.parseVarietyIndex(route.query.get('a')) ?? 0);
  const textIndex = $derived(
    viewModel.parseVarietyIndex(route.query.get('b')) ??
      (result && rankNeighbours(result.comparison.distance, modelIndex)[0]),
  );
  let graphemeCount = $state(1);

  /** Returns `words` with only their first `count` graphemes in total. */
  function selectLeadingGraphemes(words: GraphemeSurprisal[][], count: number): GraphemeSurprisal[][] {
    let remainingCount = count;
    return words.map((word) => {
      const prefix = word.slice(0, remainingCount);
      remainingCount -= prefix.length;
      return prefix;
    });
  }
</script>

{#if textIndex !== undefined}
  <Await promise={session.api.scorePassage(session.state, modelIndex, textIndex, 0)}>
    {#snippet children(passage)}
      {const words = $derived(passage.words.slice(0, WORD_COUNT))}
      {const visibleWords = $derived(selectLeadingGraphemes(words, graphemeCount))}
      {const { spelling, transcription, bits: bitsPerSymbol } = $derived(visibleWords.flat().at(-1)!)}
      {const bits = $derived(bitsPerSymbol * [...transcription].length)}
      <div class="card stack">
        <h3>{t('place.why.passageTitle', { text: names[textIndex], model: names[modelIndex] })}</h3>
        <Field label={t('classroom.tour.surprisal.position')}>
          <input type="range" min="1" max={words.flat().length} bind:value={graphemeCount} />
        </Field>
        <Passage words={visibleWords} />
        <p role="status">
          {t('classroom.tour.surprisal.letter', {
            letter: spelling,
            probability: formatPercent(2 ** -bits, bits > 6 ? 3 : 0),
            bits: formatNumber(bits, 1),
          })}
        </p>
      </div>
    {/snippet}
  </Await>
{/if}
