import { createMessage } from '../../core/message';
import { getNameKey } from '../../core/names';
import { parseNumber } from '../../io/table-reader';
import { range } from '../../numeric/statistics';
import { parseCount } from '../pairs/cells';
import {
  INTENDED_RELATIONS,
  INTENT_COLUMNS,
  RELATEDNESS_LEVELS,
  type IntendedRelation,
  type RelatednessLevel,
} from '../pairs/intended-relations';
import type { PairSet } from '../pairs/pair-set';
import { ANLAMVER_TYPE_COUNT, getRareGroup } from '../pairs/rare-words';
import { classifyRelationType, classifySubspace, getSimRelPoints, RELATION_TYPES, SUBSPACES } from '../pairs/sim-rel';
import {
  createCategoricalFacet,
  createEqualityRules,
  createFacet,
  createRareGroupFacet,
  type Facet,
  type SliceRule,
} from './facet';
import type { ScoredModel } from './score-pairs';

/** One value per pair; undefined if the cell is not a number. */
type NumericColumn = (number | undefined)[];

/** Reads a set's attribute columns by normalised heading, and records which were read. */
class AttributeReader {
  readonly consumedNames = new Set<string>();

  constructor(private readonly set: PairSet) {}

  /** Returns the parsed column `heading`, or undefined if the set has none. */
  readColumn(heading: string, parse = parseNumber): NumericColumn | undefined {
    const column = this.set.attributes.find(({ name }) => getNameKey(name) === getNameKey(heading));
    if (column) this.consumedNames.add(column.name);
    return column?.values.map((value) => parse(value));
  }

  /** Returns the column `pairHeading` if the set has it, and otherwise `combine` of the two `wordHeadings` columns. */
  readPairColumn(
    pairHeading: string | undefined,
    wordHeadings: string[],
    combine: (first: number, second: number) => number,
    parse = parseCount,
  ): NumericColumn | undefined {
    const [first, second] = wordHeadings.map((heading) => this.readColumn(heading, parse));
    const combined =
      second &&
      first?.map((value, index) =>
        value === undefined || second[index] === undefined ? undefined : combine(value, second[index]),
      );
    return (pairHeading && this.readColumn(pairHeading)) || combined;
  }
}

const getWordHeadings = (attribute: string): string[] => [`W1-${attribute}`, `W2-${attribute}`];
const FREQUENCY_HEADINGS = ['W1F', 'W2F'];

const OOV_RULES: SliceRule<number>[] = [
  ['none', createMessage('meaning.slices.noneOov'), (oovCount) => oovCount === 0],
  ['any', createMessage('meaning.slices.anyOov'), (oovCount) => oovCount > 0],
  ['both', createMessage('meaning.slices.bothOov'), (oovCount) => oovCount === 2],
];

function buildSimRelFacets(set: PairSet, margin: number): Facet[] {
  const points = getSimRelPoints(set);
  if (!points) return [];
  const types = points.map((point) => classifyRelationType(point, margin));
  const subspaceRules = createEqualityRules(SUBSPACES, (name) => createMessage(`meaning.subspaces.${name}`));
  const typeRules = createEqualityRules(RELATION_TYPES, (name) => createMessage(`meaning.relations.${name}`));
  return [
    createFacet('subspace', createMessage('meaning.facets.subspace'), points.map(classifySubspace), subspaceRules),
    createFacet('type', createMessage('meaning.facets.type', { margin }), types, typeRules),
  ];
}

function buildIntentFacet(
  id: 'relation' | 'level',
  names: readonly (IntendedRelation | RelatednessLevel)[],
  pairCount: number,
  reader: AttributeReader,
): Facet {
  const rules = names.map((name): SliceRule<number> => {
    const indicators = reader.readColumn(INTENT_COLUMNS[name]);
    return [name, createMessage(`meaning.relations.${name}`), (pairIndex) => indicators?.[pairIndex] === 1];
  });
  return createFacet(id, createMessage(`meaning.facets.${id}`), range(pairCount), rules);
}

/** Slices by the larger affix count of the two words. `abbreviation` is the stem of AnlamVer's headings for it. */
function buildMorphologyFacet(id: 'derivations' | 'inflections', abbreviation: string, reader: AttributeReader): Facet {
  const maxCounts =
    reader.readPairColumn(`${abbreviation}Max`, getWordHeadings(abbreviation), Math.max) ??
    reader.readPairColumn(id, getWordHeadings(id), Math.max);
  return createFacet(id, createMessage(`meaning.facets.${id}`), maxCounts ?? [], [
    [0, createMessage('meaning.slices.none'), (count) => count === 0],
    [1, createMessage('meaning.slices.one'), (count) => count === 1],
    [2, createMessage('meaning.slices.twoOrMore'), (count) => count >= 2],
  ]);
}

function buildConcretenessFacet(reader: AttributeReader): Facet {
  const means =
    reader.readColumn('AVG-C') ??
    reader.readPairColumn('concreteness', getWordHeadings('concreteness'), (a, b) => (a + b) / 2, parseNumber);
  return createFacet('concreteness', createMessage('meaning.facets.concreteness'), means ?? [], [
    // The scale is 1 to 7. AnlamVer writes 0 for a missing value.
    ['abstract', createMessage('meaning.slices.abstract'), (value) => value >= 1 && value < 3],
    ['middling', createMessage('meaning.slices.intermediate'), (value) => value >= 3 && value < 5],
    ['concrete', createMessage('meaning.slices.concrete'), (value) => value >= 5],
  ]);
}

/** Returns the facets that AnlamVer defines. A facet whose columns the set lacks has only empty slices. */
function buildAnlamVerFacets(pairCount: number, reader: AttributeReader): { facets: Facet[]; hasRareGroups: boolean } {
  const oovCounts = reader.readPairColumn(undefined, FREQUENCY_HEADINGS, (a, b) => Number(a === 0) + Number(b === 0));
  const rareGroups =
    reader.readPairColumn('RWMin', getWordHeadings('RWG'), Math.min) ??
    reader.readPairColumn(undefined, FREQUENCY_HEADINGS, (a, b) => getRareGroup(Math.min(a, b), ANLAMVER_TYPE_COUNT));
  // These columns are row ids, or are derived from the scores and frequencies. Consuming them suppresses their facets.
  for (const heading of [...'SDRU', ...SUBSPACES, 'QID', ...(oovCounts ? ['AnyOOV', 'TwoOOV'] : [])]) {
    reader.readColumn(heading);
  }
  const facets = [
    buildIntentFacet('relation', INTENDED_RELATIONS, pairCount, reader),
    buildIntentFacet('level', RELATEDNESS_LEVELS, pairCount, reader),
    createFacet('unseen', createMessage('meaning.facets.oov'), oovCounts ?? [], OOV_RULES),
    createRareGroupFacet('rare', createMessage('meaning.facets.rare'), rareGroups ?? []),
    buildMorphologyFacet('derivations', 'DG', reader),
    buildMorphologyFacet('inflections', 'IG', reader),
    buildConcretenessFacet(reader),
  ];
  return { facets, hasRareGroups: rareGroups !== undefined };
}

/**
 * Returns every non-empty facet of `set`: by its scores, by AnlamVer's columns, by its other categorical columns, and
 * by the vocabulary of each of `models`. `margin` defines the relation types.
 */
export function buildPairFacets(set: PairSet, margin: number, models: ScoredModel[]): Facet[] {
  const reader = new AttributeReader(set);
  const { facets: anlamVerFacets, hasRareGroups } = buildAnlamVerFacets(set.pairs.length, reader);
  const columnFacets = set.attributes
    .filter(({ name }) => !reader.consumedNames.has(name))
    .flatMap((column) => createCategoricalFacet(column) ?? [])
    .filter(({ slices }) => slices.length > 1);
  const modelFacets = models.flatMap(({ name, scores }) => [
    createFacet(`unseen-by:${name}`, createMessage('meaning.facets.oovInModel', { name }), scores.unseen, OOV_RULES),
    createRareGroupFacet(
      `rare-in:${name}`,
      createMessage('meaning.facets.rareInModel', { name }),
      (!hasRareGroups && scores.rareGroups) || [],
    ),
  ]);
  return [...buildSimRelFacets(set, margin), ...anlamVerFacets, ...columnFacets, ...modelFacets].filter(({ slices }) =>
    slices.some(({ members }) => members.length > 0),
  );
}
