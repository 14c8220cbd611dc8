import type { StudyRecord } from '../../platform/browser/database';
import { deleteOrphanedArtifacts } from '../../platform/browser/studies';
import { Task } from '../components/task.svelte';
import { withRepository } from '../shell/repository-client';
import { route } from '../shell/route.svelte';

/** Imports a dropped project file and navigates to its study. The shell shows the task. */
class ProjectOpener {
  readonly task = new Task();

  constructor() {
    addEventListener('hashchange', () => (this.task.error = undefined));
  }

  /** `source` is the file, or a function that fetches it. `adapt` may change the new study before it is shown. */
  async open(source: File | (() => Promise<File>), adapt?: (study: StudyRecord) => Promise<void>): Promise<void> {
    if (this.task.running) return;
    scrollTo(0, 0);
    const study = await this.task.run(async (taskOptions) => {
      const file = source instanceof File ? source : await source();
      const study = await withRepository((api) => api.importStudy(file, taskOptions));
      await adapt?.(study);
      return study;
    });
    if (study) route.navigate(`#/${study.kind}/${study.id}`);
    else await deleteOrphanedArtifacts();
  }
}

export const projectOpener = new ProjectOpener();
