// The one entry of every worker that the page starts. The worker's name selects the API that it loads and exposes.
import { expose } from 'comlink';
import type { TaskOptions } from '../src/core/task';
import { callMethod, createMethodProxy } from '../src/platform/worker-rpc';
import type { StudyKind } from '../src/studies/kinds';

async function loadApi([service, kind, studyId]: string[]): Promise<object> {
  if (service === 'preview') return new (await import('../src/studies/shared/corpus/preview-api')).PreviewApi();
  if (service === 'check') {
    const { checkGpu } = await import('../src/studies/shared/check/check');
    const { runtime } = await import('../src/platform/browser/runtime');
    return { check: (task: TaskOptions) => checkGpu(runtime, task) };
  }
  const { createStudyApi, repositoryApi } = await import('../src/platform/browser/repository');
  return service === 'repository' ? repositoryApi : createStudyApi(kind as StudyKind, studyId);
}

let loading: Promise<object> | undefined;

// Exposed before the API has loaded, since a message that arrives with no listener is lost.
expose(
  createMethodProxy(async (method, args) => {
    loading ??= loadApi(self.name.split('/')).catch((error) => {
      loading = undefined;
      throw error;
    });
    return callMethod(await loading, method, args);
  }),
);
