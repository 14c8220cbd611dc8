<script lang="ts">
  import { formatBytes, t } from '../../i18n';
  import { ARTIFACT_GROUPS } from '../../pipeline/artifact';
  import type { GroupedUsage } from '../../platform/browser/repository';
  import Await from '../components/Await.svelte';
  import { withRepository } from '../shell/repository-client';
  import DeleteStudy from './DeleteStudy.svelte';
  import OpenProject from './OpenProject.svelte';
  import { persistence } from './persistence.svelte';
  import PersistenceNote from './PersistenceNote.svelte';
  import SaveProject from './SaveProject.svelte';

  const measureStorage = (): Promise<[GroupedUsage[], StorageEstimate | undefined]> =>
    Promise.all([withRepository((api) => api.listUsage()), navigator.storage?.estimate()]);
  let measurement = $state.raw(measureStorage());
</script>

<h1>{t('storage.title')}</h1>
<p class="muted">{t('storage.intro')}</p>

<Await promise={measurement}>
  {#snippet children([usages, estimate])}
    <section class="card stack">
      {#if estimate?.quota}
        <h2>{t('storage.used', { used: formatBytes(estimate.usage ?? 0), quota: formatBytes(estimate.quota) })}</h2>
      {/if}
      {#if usages.length > 0}<PersistenceNote />{:else}<p class="muted">{t('storage.none')}</p>{/if}
      {#if persistence.granted}<p class="muted small">{t('storage.persistent')}</p>{/if}
      {#if usages.length > 0}<p class="muted small">{t('storage.uncompressed')}</p>{/if}
      <ul>
        {#each usages as { study, bytes, totalBytes } (study.id)}
          <li class="stack">
            <div class="row">
              <a href="#/{study.kind}/{study.id}"><bdi>{study.name}</bdi></a>
              <span class="muted small">{t(`shell.${study.kind}.name`)}</span>
              <strong>{formatBytes(totalBytes)}</strong>
              <SaveProject {...study} />
              <DeleteStudy {study} ondeleted={() => (measurement = measureStorage())} />
            </div>
            <div class="bar" aria-hidden="true">
              {#each ARTIFACT_GROUPS as group (group)}
                <span class={group} style:width="{(100 * bytes[group]) / usages[0].totalBytes}%"></span>
              {/each}
            </div>
            <div class="row muted small">
              {#each ARTIFACT_GROUPS.filter((group) => bytes[group] > 0) as group (group)}
                <span><i class={group}></i>{t(`storage.groups.${group}`)} {formatBytes(bytes[group])}</span>
              {/each}
            </div>
          </li>
        {/each}
      </ul>
    </section>
  {/snippet}
</Await>
<OpenProject />

<style>
  ul {
    margin: 0;
    padding: 0;
  }
  ul:empty {
    display: none;
  }
  li {
    gap: 0.45rem;
    padding-block: 0.8rem;
    border-top: 1px solid var(--line);
  }
  a {
    font-weight: 500;
    overflow-wrap: anywhere;
  }
  strong {
    margin-inline: auto 0.6rem;
  }
  .bar {
    display: flex;
    height: 0.55rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--surface-muted);
  }
  i {
    display: inline-block;
    width: 0.6rem;
    height: 0.6rem;
    margin-inline-end: 0.35rem;
    border-radius: 50%;
  }
  .texts {
    background: var(--accent);
  }
  .models {
    background: #e08a2e;
  }
  .results {
    background: var(--control-line);
  }
</style>
