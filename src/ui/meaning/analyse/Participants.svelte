<script lang="ts">
  import { formatNumber, t } from '../../../i18n';
  import { formatCell } from '../../../i18n/tables';
  import type { AnswerAnalysis } from '../../../word-similarity/agreement/answer-analysis';
  import { LOW_AGREEMENT_GAP } from '../../../word-similarity/agreement/inter-rater';
  import { listSessionIds, type Participant } from '../../../word-similarity/agreement/participants';
  import { RATING_TYPES } from '../../../word-similarity/pairs/pair-set';
  import PlainTable from '../../components/PlainTable.svelte';
  import { toggleItem } from '../toggle-item';
  import { getMeaningViewModel } from '../view-model.svelte';

  const { analysis }: { analysis: AnswerAnalysis } = $props();
  const { session } = getMeaningViewModel();
  const { removed, namesakes } = $derived(session.state);
  const toggleSeparateSession = (sessionId: string): Promise<void> =>
    session.update({ namesakes: toggleItem(namesakes, sessionId), removed: removed.filter((id) => id !== sessionId) });

  function setIncluded(participant: Participant, isIncluded: boolean): void {
    const otherIds = removed.filter((id) => !listSessionIds(participant).includes(id));
    void session.update({ removed: isIncluded ? otherIds : [...otherIds, participant.sessionId] });
  }
</script>

<section class="card stack">
  <h2>{t('meaning.analyse.participants')}</h2>
  <PlainTable
    title={t('meaning.analyse.participants')}
    columns={[
      { label: t('meaning.analyse.included') },
      { label: t('meaning.analyse.blanks'), numeric: true },
      ...RATING_TYPES.map((rating) => ({
        label: t('meaning.charts.agreement', { rating: t(`meaning.ratings.${rating}`) }),
        numeric: true,
      })),
      { label: t('meaning.analyse.remarks') },
    ]}
  >
    <tbody>
      {#each analysis.participants as participant, index (participant.sessionId)}
        {const { name, sessionId } = $derived(participant)}
        <tr>
          <td>
            <label>
              <input
                type="checkbox"
                checked={analysis.includedIndices.includes(index)}
                onchange={(event) => setIncluded(participant, event.currentTarget.checked)}
              />
              <bdi>{name}</bdi>
            </label>
          </td>
          <td class="numeric">
            {formatNumber(
              RATING_TYPES.flatMap((rating) => participant[rating]).filter((score) => score === null).length,
            )}
          </td>
          {#each RATING_TYPES as rating (rating)}<td class="numeric">
              {formatCell(analysis.agreement[rating].means[index], 3)}
            </td>{/each}
          <td class="small">
            {#if analysis.hasLowAgreement[index]}<mark>* {t('meaning.analyse.lowAgreement')}</mark>{/if}
            {#if namesakes.includes(sessionId)}
              <button class="ghost" onclick={() => toggleSeparateSession(sessionId)}>
                {t('meaning.analyse.asRepeat')}
              </button>
            {/if}
            {#each analysis.selfCorrelations.filter((repeat) => repeat.name === name) as repeat (repeat.sessionId)}
              <p>
                {t('meaning.analyse.repeat', {
                  ratingCount: repeat.ratingCount,
                  maxRatingCount: RATING_TYPES.length * participant.similarity.length,
                  similarity: formatCell(repeat.similarity, 3),
                  relatedness: formatCell(repeat.relatedness, 3),
                })}
                <button class="ghost" onclick={() => toggleSeparateSession(repeat.sessionId)}>
                  {t('meaning.analyse.asSeparateParticipant')}
                </button>
              </p>
            {/each}
          </td>
        </tr>
      {/each}
    </tbody>
  </PlainTable>
  <p class="muted small">{t('meaning.analyse.participantsHint', { gap: LOW_AGREEMENT_GAP })}</p>
</section>

<style>
  mark {
    padding: 0.1rem 0.5rem;
    border-radius: 1rem;
    background: var(--warning-background);
    color: var(--warning);
    white-space: nowrap;
  }
</style>
