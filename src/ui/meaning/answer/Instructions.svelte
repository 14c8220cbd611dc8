<script lang="ts">
  import { t } from '../../../i18n';
  import { RATING_TYPES } from '../../../word-similarity/pairs/pair-set';
  import type { Questionnaire } from '../../../word-similarity/questionnaire/formats';

  const { questionnaire }: { questionnaire: Questionnaire } = $props();
</script>

<div class="stack">
  <p class="instructions" dir="auto">{questionnaire.instructions}</p>
  {#if questionnaire.examples.length > 0}
    <table>
      <thead class="muted small">
        <tr>
          <th>{t('meaning.answer.examples')}</th>
          {#each RATING_TYPES as rating (rating)}<th class="score">{t(`meaning.ratings.${rating}`)}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each questionnaire.examples as example, index (index)}
          <tr>
            <td>
              <strong><bdi>{example.first}</bdi> – <bdi>{example.second}</bdi></strong>
              <p class="muted small" dir="auto">{example.comment}</p>
            </td>
            {#each RATING_TYPES as rating (rating)}<td class="score">{example[rating]}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</div>

<style>
  .instructions {
    white-space: pre-wrap;
  }
  table {
    border-collapse: collapse;
  }
  th,
  td {
    padding-block: 0.4rem;
    text-align: start;
  }
  td {
    border-top: 1px solid var(--line);
  }
  .score {
    padding-inline-start: 0.6rem;
    text-align: center;
    white-space: nowrap;
  }
</style>
