import meaning from 'example:meaning';
import place from 'example:place';
import time from 'example:time';
import { t } from '../../i18n';
import { PROJECT_EXTENSION } from '../../pipeline/project/format';
import { listStudies } from '../../platform/browser/studies';
import type { StudyKind } from '../../studies/kinds';
import { fetchGzippedFile } from '../components/fetch-file';
import { route } from '../shell/route.svelte';
import { projectOpener } from '../storage/project-opener.svelte';

const PROJECT_URLS = { time, place, meaning };

/** Imports the example of `kind` as an ordinary study. If a study already has the example's name, opens that instead. */
export async function openExample(kind: StudyKind): Promise<void> {
  const name = t(`classroom.examples.${kind}.name`);
  const studies = await listStudies().catch(() => []);
  const existing = studies.find((study) => study.kind === kind && study.name === name);
  if (existing) route.navigate(`#/${kind}/${existing.id}`);
  else
    await projectOpener.open(
      () => fetchGzippedFile(PROJECT_URLS[kind], kind + PROJECT_EXTENSION),
      async (study) => (await import('./translate-example')).translateExample(study, name),
    );
}
