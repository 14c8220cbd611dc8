import type { StudyContext } from '../../pipeline/context';
import { defineStudy } from '../../pipeline/study';
import { PlaceApi } from './api';
import { PLACE_ARTIFACTS, selectPlaceArtifacts } from './artifacts';
import { PLACE_SETTINGS } from './settings';
import { PLACE_STATE_SCHEMA, type PlaceState } from './state';

/** Measures the distances between language varieties from text samples, and derives trees and maps from them. */
export const placeStudy = defineStudy<PlaceState, PlaceApi, StudyContext>({
  kind: 'place',
  schemaVersion: 1,
  stateSchema: PLACE_STATE_SCHEMA,
  settingsSchema: PLACE_SETTINGS,
  artifacts: PLACE_ARTIFACTS,
  migrate: {},
  createApi: (context) => new PlaceApi(context),
  selectArtifacts: selectPlaceArtifacts,
});
