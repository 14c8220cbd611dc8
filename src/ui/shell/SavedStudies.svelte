<script lang="ts">
  import { getLocale, t } from '../../i18n';
  import { listStudies } from '../../platform/browser/studies';
  import type { StudyKind } from '../../studies/kinds';
  import Await from '../components/Await.svelte';
  import DeleteStudy from '../storage/DeleteStudy.svelte';

  const { kind }: { kind?: StudyKind } = $props();
  let studies = $state.raw(listStudies());
</script>

<Await promise={studies}>
  {#snippet children(all)}
    {const matching = $derived(all.filter((study) => !kind || study.kind === kind))}
    {#if matching.length > 0}
      <section class="card">
        <h2>{t('shell.saved')}</h2>
        <ul>
          {#each matching as study (study.id)}
            <li class="row">
              <a href="#/{study.kind}/{study.id}"><bdi>{study.name}</bdi></a>
              <span class="muted small">
                {t(`shell.${study.kind}.name`)} ·
                {new Date(study.updatedAt).toLocaleString(getLocale(), { dateStyle: 'medium', timeStyle: 'short' })}
              </span>
              <DeleteStudy {study} ondeleted={() => (studies = listStudies())} />
            </li>
          {/each}
        </ul>
      </section>
    {/if}
  {/snippet}
</Await>

<style>
  ul {
    margin: 0.6rem 0 0;
    padding: 0;
  }
  li {
    padding-block: 0.5rem;
    border-top: 1px solid var(--line);
  }
  a {
    flex: 1;
    font-weight: 500;
  }
</style>
