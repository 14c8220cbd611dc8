<script lang="ts">
  import { t } from '../../i18n';
  import type { TimeResultProps } from '../time/view-model.svelte';
  import AdversarialDemo from './AdversarialDemo.svelte';
  import EnergyDemo from './EnergyDemo.svelte';
  import Tour from './Tour.svelte';

  const { result }: TimeResultProps = $props();
  const topFinding = $derived(result.findings.find(({ kind }) => kind === 'replacement') ?? result.findings.at(0));
  const getStepText = (step: 'findings' | 'energy' | 'adversarial' | 'report'): { title: string; text: string } => ({
    title: t(`classroom.tour.time.${step}.title`),
    text: t(`classroom.tour.time.${step}.text`, { word: topFinding?.old ?? '' }),
  });
</script>

{#snippet energy()}<EnergyDemo {result} word={topFinding!.old} />{/snippet}
{#snippet adversarial()}<AdversarialDemo {result} />{/snippet}

<Tour
  steps={[
    { ...getStepText('findings'), view: 'findings' },
    ...(topFinding ? [{ ...getStepText('energy'), view: 'word', query: { word: topFinding.old }, demo: energy }] : []),
    { ...getStepText('adversarial'), view: 'spaces', demo: adversarial },
    { ...getStepText('report'), view: 'report' },
  ]}
/>
