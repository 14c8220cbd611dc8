import type { DisplayText } from '../../core/message';
import { range } from '../../numeric/statistics';
import type { AttributeColumn } from '../pairs/pair-set';
import { getRareGroupLabel, RARE_GROUPS } from '../pairs/rare-words';

/** A subset of the items (pairs or words) of a dataset. */
export interface Slice {
  /** `FACET:VALUE`. It is unique among all facets, and does not depend on the interface language. */
  id: string;
  label: DisplayText;
  /** The indices of its items, ascending. */
  members: number[];
}

/** The slices by one property, such as sub-space or number of derivations. They may overlap. */
export interface Facet {
  id: string;
  label: DisplayText;
  slices: Slice[];
}

export type SliceRule<Value> = [id: string | number, label: DisplayText, isMember: (value: Value) => boolean];

/** A column with more distinct values than this is not treated as categorical. */
const MAX_CATEGORY_COUNT = 12;

/** Returns a facet with one slice per rule. `values` has one entry per item; a null or undefined one is in no slice. */
export function createFacet<Value>(
  id: string,
  label: DisplayText,
  values: (Value | undefined | null)[],
  rules: SliceRule<Value>[],
): Facet {
  const definedIndices = range(values.length).filter((index) => values[index] !== undefined && values[index] !== null);
  return {
    id,
    label,
    slices: rules.map(([sliceId, sliceLabel, isMember]) => ({
      id: `${id}:${sliceId}`,
      label: sliceLabel,
      members: definedIndices.filter((index) => isMember(values[index]!)),
    })),
  };
}

/** Returns one rule per category, which matches the values equal to it. */
export function createEqualityRules<Value extends string | number>(
  categories: readonly Value[],
  getLabel: (category: Value) => DisplayText,
): SliceRule<Value>[] {
  return categories.map((category) => [category, getLabel(category), (value) => value === category]);
}

/** Returns a facet with one slice per distinct value, or undefined if there are more than `MAX_CATEGORY_COUNT`. */
export function createCategoricalFacet({ name, values }: AttributeColumn): Facet | undefined {
  const categories = [...new Set(values)].filter((value) => value !== null).sort();
  if (categories.length > MAX_CATEGORY_COUNT) return undefined;
  return createFacet(`column:${name}`, name, values, createEqualityRules(categories, String));
}

export function createRareGroupFacet(id: string, label: DisplayText, groups: (number | undefined | null)[]): Facet {
  return createFacet(id, label, groups, createEqualityRules(RARE_GROUPS, getRareGroupLabel));
}

/**
 * Returns the indices below `pairCount` that `sliceIds` select: the union of the slices within each facet, intersected
 * across facets. A facet with no selected slice excludes nothing, and an unknown id is ignored.
 */
export function selectPairs(pairCount: number, facets: Facet[], sliceIds: string[]): number[] {
  return facets.reduce((pairIndices, { slices }) => {
    const selectedSlices = slices.filter(({ id }) => sliceIds.includes(id));
    const members = new Set(selectedSlices.flatMap((slice) => slice.members));
    return selectedSlices.length > 0 ? pairIndices.filter((index) => members.has(index)) : pairIndices;
  }, range(pairCount));
}
