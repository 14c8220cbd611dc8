<script lang="ts">
  import { t } from '../../i18n';
  import SurprisalDemo from './SurprisalDemo.svelte';
  import Tour from './Tour.svelte';

  const STEP_VIEWS = { letters: 'letters', surprisal: 'why', distances: 'distances', tree: 'tree' };
</script>

{#snippet surprisal()}<SurprisalDemo />{/snippet}

<Tour
  steps={(Object.keys(STEP_VIEWS) as (keyof typeof STEP_VIEWS)[]).map((step) => ({
    title: t(`classroom.tour.place.${step}.title`),
    text: t(`classroom.tour.place.${step}.text`),
    view: STEP_VIEWS[step],
    demo: step === 'surprisal' ? surprisal : undefined,
  }))}
/>
