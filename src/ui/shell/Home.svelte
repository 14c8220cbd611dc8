<script lang="ts">
  import { t } from '../../i18n';
  import { STUDY_KINDS } from '../../studies/kinds';
  import ExampleCard from '../examples/ExampleCard.svelte';
  import OpenProject from '../storage/OpenProject.svelte';
  import SavedStudies from './SavedStudies.svelte';
</script>

<section class="hero stack">
  <h1>{t('shell.headline')}</h1>
  <p>{t('shell.lead')}</p>
</section>

<div class="studies">
  {#each STUDY_KINDS as kind (kind)}<ExampleCard {kind} />{/each}
</div>
<p class="muted small">{t('shell.privacy')}</p>

<SavedStudies />
<OpenProject />

<style>
  .hero {
    max-width: 56rem;
    gap: 0.6rem;
    padding-block: 0.6rem;
  }
  h1 {
    font-size: clamp(2rem, 5vw, 3.1rem);
  }
  .hero p {
    color: var(--muted);
    font-size: 1.15rem;
  }
  .studies {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: 1rem;
  }
  /* Two cards fit side by side, so the third takes a whole row. */
  @media (max-width: 61.8rem) {
    .studies > :global(:last-child) {
      grid-column: 1 / -1;
    }
  }
</style>
