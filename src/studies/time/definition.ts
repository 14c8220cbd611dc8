import type { StudyContext } from '../../pipeline/context';
import { defineStudy } from '../../pipeline/study';
import { migrateCorpus } from '../shared/corpus/artifacts';
import { TimeApi } from './api';
import { listTimeMetadata, selectTimeArtifacts, TIME_ARTIFACTS } from './artifacts';
import { migrateRankingFeatures, migrateValidation } from './migrations';
import { TIME_SETTINGS } from './settings';
import { TIME_STATE_SCHEMA, type TimeState } from './state';

/** Finds which words replaced which in a dated corpus, and when. */
export const timeStudy = defineStudy<TimeState, TimeApi, StudyContext>({
  kind: 'time',
  schemaVersion: 2,
  stateSchema: TIME_STATE_SCHEMA,
  settingsSchema: TIME_SETTINGS,
  artifacts: TIME_ARTIFACTS,
  migrate: { artifacts: { corpus: migrateCorpus, analysis: migrateRankingFeatures, validation: migrateValidation } },
  createApi: (context) => new TimeApi(context),
  selectArtifacts: selectTimeArtifacts,
  listMetadata: listTimeMetadata,
});
