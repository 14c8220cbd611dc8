<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { t } from '../../../i18n';
  import { parseNumber } from '../../../io/table-reader';
  import { range } from '../../../numeric/statistics';
  import { MAX_RATING, RATING_TYPES } from '../../../word-similarity/pairs/pair-set';
  import Notice from '../../components/Notice.svelte';
  import type { ResponseController } from './response-controller.svelte';

  const { controller, step }: { controller: ResponseController; step: number } = $props();
  const pairCount = $derived(controller.pairOrder.length);
  const [first, second] = $derived(controller.questionnaire.pairs[controller.pairOrder[step]]);
  const scores = $derived(controller.ratings[controller.pairOrder[step]]);
  const rows: HTMLElement[] = $state([]);
  let nextButton: HTMLElement;
  /** The characters typed into row `scaleIndex` since it received focus. */
  let typed = $state({ scaleIndex: 0, text: '' });
  const isInvalid = $derived(typed.text !== '' && parseScore(typed.text) === null);

  function parseScore(text: string): number | null {
    return range(MAX_RATING + 1).find((score) => score === parseNumber(text)) ?? null;
  }

  async function activateRow(scaleIndex: number): Promise<void> {
    typed.text = '';
    await tick();
    rows[scaleIndex]?.focus({ preventScroll: true });
  }

  function showStep(nextStep: number): void {
    controller.goToStep(nextStep);
    void activateRow(0);
  }

  function selectScore(scaleIndex: number, score: number | null): void {
    typed.text = '';
    controller.setScore(scaleIndex, score);
  }

  function appendCharacter(scaleIndex: number, character: string): void {
    typed = { scaleIndex, text: (typed.scaleIndex === scaleIndex ? typed.text : '') + character };
    controller.setScore(scaleIndex, parseScore(typed.text));
  }

  /** Handles Enter and Tab. The native Tab order would stop at a radio button of the row that was just rated. */
  function handleNavigationKey({ key, shiftKey }: KeyboardEvent, scaleIndex: number): void {
    if (scaleIndex !== (shiftKey ? 0 : 1)) void activateRow(1 - scaleIndex);
    else if (key === 'Enter') showStep(Math.max(0, step + (shiftKey ? -1 : 1)));
    else {
      typed.text = '';
      nextButton.focus();
    }
  }

  function handleKeydown(event: KeyboardEvent, scaleIndex: number): void {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === 'Backspace' || key === 'Delete') selectScore(scaleIndex, null);
    else if (key === 'Enter' || (key === 'Tab' && !(event.shiftKey && scaleIndex === 0))) {
      // Ignore auto-repeat, which would skip many pairs.
      if (!event.repeat && !isInvalid) handleNavigationKey(event, scaleIndex);
    } else if (/^\S$/u.test(key)) {
      if (!event.repeat) appendCharacter(scaleIndex, key);
    } else if (key.startsWith('Arrow') && event.target === rows[scaleIndex]) {
      rows[scaleIndex].querySelectorAll('input')[scores[scaleIndex] ?? 0].focus();
    } else return;
    event.preventDefault();
  }

  onMount(() => {
    scrollTo({ top: 0 });
    void activateRow(0);
  });
</script>

<section class="card stack">
  <div>
    <div class="row spread muted small">
      <span>{t('meaning.answer.position', { number: step + 1, count: pairCount })}</span>
      {#if !controller.hasStorageFailed}<span>
          {t(`meaning.answer.${controller.pendingWriteCount > 0 ? 'saving' : 'saved'}`)}
        </span>{/if}
    </div>
    <progress aria-label={t('meaning.answer.progress')} value={step} max={pairCount}></progress>
  </div>
  <h2 aria-live="polite"><bdi>{first}</bdi> <span class="muted">–</span> <bdi>{second}</bdi></h2>

  {#each RATING_TYPES as rating, scaleIndex (rating)}
    <div
      class="rating"
      role="radiogroup"
      aria-label={t(`meaning.ratings.${rating}`)}
      tabindex="-1"
      bind:this={rows[scaleIndex]}
      onkeydown={(event) => handleKeydown(event, scaleIndex)}
    >
      <p>
        <strong>{t(`meaning.ratings.${rating}`)}</strong>
        <span class="muted small">{t(`meaning.answer.${rating}`)}</span>
      </p>
      <div class="scale">
        {#each range(MAX_RATING + 1) as score (score)}
          <label>
            <input
              type="radio"
              name={rating}
              value={score}
              checked={scores[scaleIndex] === score}
              onchange={() => selectScore(scaleIndex, score)}
            />
            {score}
          </label>
        {/each}
      </div>
    </div>
  {/each}
  {#if isInvalid}<Notice kind="error">{t('meaning.answer.invalidScore', { value: typed.text })}</Notice>{/if}

  <div class="row spread">
    <button disabled={step === 0} onclick={() => showStep(step - 1)}>{t('meaning.answer.back')}</button>
    <button bind:this={nextButton} class={{ primary: !scores.includes(null) }} onclick={() => showStep(step + 1)}>
      {t(`meaning.answer.${scores.includes(null) ? 'skip' : 'next'}`)}
    </button>
  </div>
  <p class="key-hint muted small">{t('meaning.answer.keyboardHint')}</p>
</section>

<style>
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
  h2 {
    padding-block: 0.6rem;
    font-size: clamp(1.7rem, 6vw, 2.6rem);
    text-align: center;
  }
  .rating {
    margin: -0.3rem -0.6rem;
    padding: 0.5rem 0.6rem;
    border-radius: var(--radius);
    outline: 0;
  }
  .rating:focus-within {
    background: var(--accent-background);
  }
  .scale {
    display: grid;
    grid-template-columns: repeat(11, 1fr);
    gap: 0.3rem;
    margin-top: 0.4rem;
  }
  label {
    position: relative;
    border: 1px solid var(--control-line);
    border-radius: 7px;
    background: var(--surface);
    font-weight: 500;
    line-height: 44px;
    text-align: center;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  button {
    min-width: 7rem;
    min-height: 44px;
  }
  @media (max-width: 36rem) {
    .scale {
      grid-template-columns: repeat(6, 1fr);
    }
  }
  @media (hover: none) {
    .key-hint {
      display: none;
    }
  }
</style>
