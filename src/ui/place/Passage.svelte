<!-- A passage as written, with each grapheme shaded by its surprisal. -->
<script lang="ts">
  import { formatNumber, t } from '../../i18n';
  import type { GraphemeSurprisal } from '../../language-distance/perplexity/surprisal';

  const { words }: { words: GraphemeSurprisal[][] } = $props();

  /** The opacity of the shading grows from 0 to 1 between these surprisals. */
  const [MIN_BITS, MAX_BITS] = [1.5, 10];
  const getShade = (bits: number): number => Math.min(1, Math.max(0, (bits - MIN_BITS) / (MAX_BITS - MIN_BITS)));
</script>

<p class="passage" dir="auto">
  {#each words as graphemes, wordIndex (wordIndex)}
    {#each graphemes as { spelling, transcription, bits }, index (index)}
      <span
        style:--shade={getShade(bits)}
        title={t('place.why.bits', { spelling, transcription, bits: formatNumber(bits, 1) })}
      >
        {spelling}
      </span>
    {/each}
    <!-- eslint-disable-next-line svelte/no-useless-mustaches -- a bare space would be trimmed -->
    {' '}
  {/each}
</p>
<div class="row muted small">
  {t('place.why.lowSurprisal')}<span class="scale"></span>{t('place.why.highSurprisal')}
</div>

<style>
  .passage {
    font-size: 1.15rem;
    line-height: 1.9;
    overflow-wrap: anywhere;
  }
  .passage span {
    background: rgb(230 110 20 / calc(0.7 * var(--shade)));
  }
  .scale {
    width: 6rem;
    height: 0.6rem;
    border: 1px solid var(--line);
    background: linear-gradient(to right, transparent, rgb(230 110 20 / 0.7));
  }
</style>
