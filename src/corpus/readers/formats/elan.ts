import type { TextStream } from '../../../io/text';
import type { Tier } from './tiers';
import { extractXmlText } from './xml-text';
import { extractElements, findDescendants, type XmlElement } from './xml-tree';

function toTier(tier: XmlElement): Tier {
  const {
    TIER_ID: name = '',
    PARENT_REF: parent,
    LINGUISTIC_TYPE_REF: type,
    PARTICIPANT: participant,
  } = tier.attributes;
  const labels = findDescendants(tier, 'ANNOTATION_VALUE').map((value) => extractXmlText(value));
  return { name, parent, participant, labels, role: `${name} ${type}` };
}

export async function readElanTiers(text: TextStream): Promise<Tier[]> {
  const tiers: Tier[] = [];
  for await (const batch of extractElements(text, (element) =>
    element.name === 'TIER' ? toTier(element) : undefined,
  )) {
    tiers.push(...batch);
  }
  return tiers;
}
