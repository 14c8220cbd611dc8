import { InputError } from '../../../core/errors';
import { createMessage } from '../../../core/message';
import type { ImportIssue } from '../../../io/import-issue';
import { createFieldRecord, type FieldRecord } from '../document';
import type { ReadContext } from '../read-context';

export interface Tier {
  name: string;
  /** The annotation values, in order of time. */
  labels: string[];
  /** The tier that this one annotates. */
  parent?: string;
  /** The tier's name and type, which indicate its purpose. */
  role: string;
  participant?: string;
}

/** Matches the conventional names of annotation tiers. */
const ANNOTATION_TIER =
  /(^|[^\p{L}])(translat\p{L}*|gloss\p{L}*|notes?|comments?|phones?|phonemes?|segments?|syllables?|morph\p{L}*|pos|ref|segnum|ft[a-z]?|g[eln]|gls|mb|ps|nt|tones?|gestures?|çeviri|notlar)([^\p{L}]|$)/iu;

/** Returns the names of the speech tiers, without descendants and word-by-word copies of other speech tiers. */
function selectSpeechTiers(tiers: Tier[]): string[] {
  const speech = tiers.filter(
    ({ role, labels }) => !ANNOTATION_TIER.test(role) && labels.some((label) => /\p{L}/u.test(label)),
  );
  const byName = new Map(tiers.map((tier) => [tier.name, tier]));
  const hasSpeechAncestor = (tier: Tier): boolean => {
    const ancestors = new Set<Tier>();
    for (let next = byName.get(tier.parent!); next && !ancestors.has(next); next = byName.get(next.parent!))
      ancestors.add(next);
    return speech.some((other) => ancestors.has(other));
  };
  const rootTiers = speech.filter((tier) => !hasSpeechAncestor(tier));
  const letters = rootTiers.map(({ labels }) => labels.join('').replace(/\P{L}/gu, '').toLowerCase());
  return rootTiers.filter((_, index) => letters.indexOf(letters[index]) === index).map(({ name }) => name);
}

/** Returns one line per label. In a tier of single words, only a pause ends a line. */
function getTierText({ labels }: Tier): string {
  const isWordTier = !labels.some((label) => label.trim().includes(' '));
  return labels.map((label) => label.trim() + (isWordTier && label.trim() ? ' ' : '\n')).join('');
}

/** Returns one record for each selected tier, and one issue for each other tier. */
export function createTierRecords(
  tiers: Tier[],
  { file, options, report }: ReadContext,
): (FieldRecord | ImportIssue)[] {
  report.allTiers = [...new Set(tiers.map(({ name }) => name))];
  const requested = options.tiers ?? selectSpeechTiers(tiers);
  const selected = (report.tiers = report.allTiers.filter((name) => requested.includes(name)));
  if (selected.length === 0)
    throw new InputError('corpus.noTier', { file: file.name, tiers: report.allTiers.join(', ') });
  return tiers.map((tier) => {
    const where = createMessage('corpus.tier', { file: file.name, tier: tier.name });
    if (!selected.includes(tier.name)) return { where, reason: createMessage('corpus.skipped.unselectedTier') };
    return createFieldRecord(
      where,
      getTierText(tier),
      Object.entries({ tier: tier.name, participant: tier.participant ?? '' }),
    );
  });
}
