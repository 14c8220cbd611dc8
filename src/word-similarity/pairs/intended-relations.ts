// The labels that a dataset's authors assign to a pair before it is rated.

export const INTENDED_RELATIONS = ['synonym', 'antonym', 'hypernym', 'meronym'] as const;
export type IntendedRelation = (typeof INTENDED_RELATIONS)[number];
export const RELATEDNESS_LEVELS = ['high', 'medium', 'low'] as const;
export type RelatednessLevel = (typeof RELATEDNESS_LEVELS)[number];

/** The heading of AnlamVer's indicator column (1 or 0) for each label. */
export const INTENT_COLUMNS: Record<IntendedRelation | RelatednessLevel, string> = {
  synonym: 'EstSyn',
  antonym: 'EstAnt',
  hypernym: 'EstHyp',
  meronym: 'EstMer',
  high: 'EstRHigh',
  medium: 'EstRMed',
  low: 'EstRLow',
};
