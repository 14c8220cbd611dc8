<script lang="ts">
  import { t } from '../../i18n';
  import { deleteOrphanedArtifacts } from '../../platform/browser/studies';
  import { STUDY_KINDS } from '../../studies/kinds';
  import Await from '../components/Await.svelte';
  import TaskStatus from '../components/TaskStatus.svelte';
  import { projectOpener } from '../storage/project-opener.svelte';
  import BackgroundTasks from './BackgroundTasks.svelte';
  import Footer from './Footer.svelte';
  import Home from './Home.svelte';
  import LanguageSwitch from './LanguageSwitch.svelte';
  import { loadPage } from './pages';
  import { route } from './route.svelte';
  import { theme } from './theme.svelte';

  const page = $derived(loadPage(route.kind));

  // If storage is unavailable, the view that needs it says so.
  deleteOrphanedArtifacts().catch(console.warn);

  $effect(() => {
    document.documentElement.dataset.theme = theme.dark ? 'dark' : 'light';
  });
</script>

<!-- A file dropped beside a drop zone would otherwise replace the app. -->
<svelte:window ondragover={(event) => event.preventDefault()} ondrop={(event) => event.preventDefault()} />

<header>
  <div class="row">
    <a class="brand" href="#/"><img src="./icon.svg" alt="" width="28" height="28" />Isogloss</a>
    <nav aria-label={t('shell.studies')}>
      {#each STUDY_KINDS as kind (kind)}
        <a class="tab" href="#/{kind}" aria-current={route.kind === kind ? 'page' : undefined}>
          {t(`shell.${kind}.name`)}
        </a>
      {/each}
    </nav>
    <a class="tab" href="#/storage" aria-current={route.kind === 'storage' ? 'page' : undefined}>
      {t('storage.title')}
    </a>
    <LanguageSwitch />
    <button class="ghost" aria-label={t('shell.theme')} title={t('shell.theme')} onclick={() => theme.toggle()}>
      <svg viewBox="0 0 20 20" width="20" height="20" aria-hidden="true">
        <circle cx="10" cy="10" r="7.5" fill="none" stroke="currentColor" stroke-width="1.6" />
        <path d="M10 2.5a7.5 7.5 0 0 1 0 15z" fill="currentColor" />
      </svg>
    </button>
  </div>
</header>

<main class="stack">
  <TaskStatus task={projectOpener.task} oncancel={() => projectOpener.task.cancel()} />
  <BackgroundTasks />
  {#if page}
    {#key route.kind}
      <Await promise={page}>
        {#snippet children(Page)}<Page />{/snippet}
      </Await>
    {/key}
  {:else}
    <Home />
  {/if}
</main>

<Footer />

<style>
  header {
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }
  header > div,
  main {
    max-width: 80rem;
    margin-inline: auto;
    padding: 0.6rem clamp(0.75rem, 3vw, 2rem);
  }
  main {
    min-height: calc(100vh - 7.2rem);
    padding-block: 1.5rem 2rem;
  }
  .brand {
    display: flex;
    align-items: center;
    gap: 0.55rem;
    margin-inline-end: 1rem;
    color: inherit;
    font: 600 1.35rem var(--serif);
    text-decoration: none;
  }
  nav {
    display: flex;
    flex: 1;
    gap: 0.2rem;
  }
  .tab {
    padding: 0.35rem 0.8rem;
    border-radius: 7px;
    color: var(--muted);
    font-weight: 500;
    text-decoration: none;
  }
  .tab:hover,
  .tab[aria-current] {
    background: var(--accent-background);
    color: var(--accent);
  }
  svg {
    display: block;
  }
</style>
