// The state holds no result keys: they follow from its inputs.
import { createKey, type ArtifactKind } from '../../pipeline/artifact';
import { listVersionKeys } from '../../pipeline/stage';
import { filterStore, type ReadonlyStore } from '../../pipeline/store';
import { comparisonStage, errorRatesStage } from './stages';
import { getComparisonKeyInputs, type ComparisonInput } from './state';
import { TEXT_ARTIFACT } from './texts/text-store';

export const PLACE_ARTIFACTS: ArtifactKind[] = [TEXT_ARTIFACT, comparisonStage, errorRatesStage];

export interface ResultReference {
  key: string;
  /** Whether an older version of the method computed the result. */
  isOutdated: boolean;
}

export interface StoredArtifacts {
  /** Whether the text of every sample is stored, which any computation needs. */
  hasTexts: boolean;
  comparison?: ResultReference;
  errorRates?: ResultReference;
}

/** Returns the result for `input` that the newest version of `stage` has stored among `keys`. */
function findNewestResult(
  stage: typeof comparisonStage | typeof errorRatesStage,
  input: ComparisonInput,
  keys: ReadonlySet<string>,
): ResultReference | undefined {
  const versionKeys = listVersionKeys(stage, input);
  const key = versionKeys.find((versionKey) => keys.has(versionKey));
  return key ? { key, isOutdated: key !== versionKeys[0] } : undefined;
}

/** Format version 1 keyed a comparison by its edits as typed, and ignored those that `normalizeEdits` changes. */
function findFormat1Comparison(input: ComparisonInput, keys: ReadonlySet<string>): ResultReference | undefined {
  const keyInputs = getComparisonKeyInputs(input, (sample, alphabet) => sample.edits[alphabet] ?? []);
  const key = createKey(comparisonStage.name, keyInputs);
  return keys.has(key) ? { key, isOutdated: true } : undefined;
}

/** Returns what `store` holds for `input`. A comparison that ignored some edits counts only if the texts are missing. */
export async function findStoredArtifacts(store: ReadonlyStore, input: ComparisonInput): Promise<StoredArtifacts> {
  const keys = new Set(await store.keys());
  const hasTexts = input.samples.every(({ textKey }) => keys.has(textKey));
  return {
    hasTexts,
    comparison:
      findNewestResult(comparisonStage, input, keys) ?? (hasTexts ? undefined : findFormat1Comparison(input, keys)),
    errorRates: findNewestResult(errorRatesStage, input, keys),
  };
}

/** Returns a view of `store` with what a project file holds: the texts of `input.samples`, and their results. */
export async function selectPlaceArtifacts(store: ReadonlyStore, input: ComparisonInput): Promise<ReadonlyStore> {
  const { comparison, errorRates } = await findStoredArtifacts(store, input);
  const referencedKeys = new Set([...input.samples.map(({ textKey }) => textKey), comparison?.key, errorRates?.key]);
  return filterStore(store, (key) => referencedKeys.has(key));
}
