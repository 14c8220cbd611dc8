export const STUDY_KINDS = ['time', 'place', 'meaning'] as const;
export type StudyKind = (typeof STUDY_KINDS)[number];
