import type { Snippet } from 'svelte';

export interface TourStep {
  title: string;
  text: string;
  /** The view of the study that the step is about. */
  view: string;
  query?: Record<string, string>;
  /** An interactive demonstration on the study's own data. */
  demo?: Snippet;
}

/** Shared by the open study's tour and the button beside the study's name. */
export const tour = $state<{ isAvailable: boolean; step: number | undefined }>({ isAvailable: false, step: undefined });
