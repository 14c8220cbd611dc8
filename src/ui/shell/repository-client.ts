import type { Remote } from 'comlink';
import type { RepositoryApi } from '../../platform/browser/repository';
import { WorkerClient } from '../../platform/browser/worker-client';

/** Calls `use` with the repository's API, in a worker that is terminated afterwards. */
export async function withRepository<Result>(use: (api: Remote<RepositoryApi>) => Promise<Result>): Promise<Result> {
  const client = new WorkerClient<RepositoryApi>('repository');
  try {
    return await use(client.api);
  } finally {
    client.terminate();
  }
}
