import type { Runtime } from '../compute/runtime';
import type { ComputeApi } from './compute-api';
import type { Store } from './store';
import type { StudyRepository } from './study';

/** All that a study needs from its platform. */
export interface StudyContext {
  store: Store;
  runtime: Runtime<ComputeApi>;
  /** The other studies, on a platform that stores several. */
  repository?: StudyRepository;
  /** Awaited before the study deletes `keys`, so that studies that borrow those artifacts can copy them. */
  onBeforeDelete?(keys: string[]): Promise<void>;
}
