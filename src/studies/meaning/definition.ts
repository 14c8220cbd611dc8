import type { StudyContext } from '../../pipeline/context';
import { defineStudy } from '../../pipeline/study';
import { MeaningApi } from './api';
import { MEANING_ARTIFACTS, selectMeaningArtifacts } from './artifacts';
import { copyLinkedModels } from './models/linked-models';
import { MEANING_SETTINGS } from './settings';
import { MEANING_STATE_SCHEMA, type MeaningState } from './state';

/** Evaluates word vectors against human ratings of word pairs, and collects such ratings. */
export const meaningStudy = defineStudy<MeaningState, MeaningApi, StudyContext>({
  kind: 'meaning',
  schemaVersion: 1,
  stateSchema: MEANING_STATE_SCHEMA,
  settingsSchema: MEANING_SETTINGS,
  artifacts: MEANING_ARTIFACTS,
  migrate: {},
  createApi: (context) => new MeaningApi(context),
  selectArtifacts: selectMeaningArtifacts,
  copyBorrowedArtifacts: copyLinkedModels,
});
