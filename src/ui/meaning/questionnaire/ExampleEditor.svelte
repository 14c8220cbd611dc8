<script lang="ts">
  import { t } from '../../../i18n';
  import { MAX_RATING, RATING_TYPES } from '../../../word-similarity/pairs/pair-set';
  import type { RatedExample } from '../../../word-similarity/questionnaire/formats';
  import IntegerInput from '../../components/IntegerInput.svelte';

  const { examples, onchange }: { examples: RatedExample[]; onchange: (examples: RatedExample[]) => void } = $props();
  const EMPTY_EXAMPLE: RatedExample = { first: '', second: '', similarity: 0, relatedness: 0, comment: '' };
  const updateExample = (index: number, changes: Partial<RatedExample>): void =>
    onchange(examples.with(index, { ...examples[index], ...changes }));
</script>

<div class="stack list">
  <div>
    <strong>{t('meaning.answer.examples')}</strong>
    <p class="muted small">{t('meaning.author.examplesHint')}</p>
  </div>
  {#each examples as example, index (index)}
    <div class="example" role="group" aria-label={t('meaning.author.example', { number: index + 1 })}>
      {#each ['first', 'second'] as const as field (field)}
        <input
          aria-label={t(`meaning.columns.${field}`)}
          placeholder={t(`meaning.columns.${field}`)}
          dir="auto"
          required
          value={example[field]}
          oninput={(event) => updateExample(index, { [field]: event.currentTarget.value })}
        />
      {/each}
      {#each RATING_TYPES as rating (rating)}
        <IntegerInput
          label={t(`meaning.ratings.${rating}`)}
          value={example[rating]}
          min={0}
          max={MAX_RATING}
          onchange={(score) => updateExample(index, { [rating]: score })}
        />
      {/each}
      <input
        class="comment small"
        aria-label={t('meaning.author.comment')}
        placeholder={t('meaning.author.comment')}
        dir="auto"
        value={example.comment}
        oninput={(event) => updateExample(index, { comment: event.currentTarget.value })}
      />
      <button type="button" class="ghost" onclick={() => onchange(examples.toSpliced(index, 1))}>
        {t('meaning.remove')}
      </button>
    </div>
  {/each}
  <div>
    <button type="button" class="ghost" onclick={() => onchange([...examples, EMPTY_EXAMPLE])}>
      {t('meaning.author.addExample')}
    </button>
  </div>
</div>

<style>
  .list {
    gap: 0.8rem;
  }
  strong {
    font-weight: 500;
  }
  .example {
    display: grid;
    grid-template-columns: 1fr 1fr auto auto;
    gap: 0.25rem;
  }
  input {
    min-width: 0;
  }
  .comment {
    grid-column: span 3;
  }
</style>
