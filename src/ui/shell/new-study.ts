import type { PortableStudy } from '../../pipeline/study';
import { createStudy } from '../../platform/browser/studies';
import type { StudyKind } from '../../studies/kinds';
import { route } from './route.svelte';

/** The first work of a new study, such as importing the files that were dropped on its start page. */
export type InitialAction<ViewModel> = (viewModel: ViewModel) => Promise<unknown>;

/** By study id. */
const initialActions = new Map<string, InitialAction<never>>();

/** Stores a new study and navigates to its `view`. `initialAction` is kept for `runInitialAction`. */
export async function openNewStudy<ViewModel>(
  { kind, name, state }: PortableStudy<unknown, StudyKind>,
  view: string,
  initialAction?: InitialAction<ViewModel>,
): Promise<void> {
  const { id } = await createStudy(kind, name, state);
  if (initialAction) initialActions.set(id, initialAction);
  route.navigate(`#/${kind}/${id}/${view}`);
}

/** Starts the initial action of the study `id`, if it has one that has not been started. */
export function runInitialAction<ViewModel>(id: string, viewModel: ViewModel): void {
  const action = initialActions.get(id) as InitialAction<ViewModel> | undefined;
  initialActions.delete(id);
  void action?.(viewModel);
}
