import { InputError } from '../../../core/errors';
import { joinText, type TextStream } from '../../../io/text';
import type { Tier } from './tiers';

/**
 * Matches a quoted string, a `!` comment, or a free-standing number or flag. Praat ignores everything else, so one
 * parser reads both the long and the short format.
 */
const VALUE = /"([^"]*(?:""[^"]*)*)"|!.*|(?<![^\s=])(-?\d[\d.eE+-]*|<\w+>)(?!\S)/g;

export async function readTextGridTiers(text: TextStream): Promise<Tier[]> {
  const createFormatError = (): Error => new InputError('files.damaged', { file: text.name, format: 'TextGrid' });
  const values = [...(await joinText(text)).matchAll(VALUE)].filter(([value]) => !value.startsWith('!'));
  let valueIndex = 0;
  function readValue(group: 1 | 2): string {
    const value = values[valueIndex++]?.[group];
    if (value === undefined) throw createFormatError();
    return value;
  }
  const readString = (): string => readValue(1).replaceAll('""', '"');
  const readLastNumber = (count: number): number => Array.from({ length: count }, () => Number(readValue(2))).at(-1)!;

  if (!readString().startsWith('ooTextFile') || readString() !== 'TextGrid') throw createFormatError();
  readLastNumber(2);
  const tiers: Tier[] = [];
  for (let tiersLeft = readValue(2) === '<exists>' ? readLastNumber(1) : 0; tiersLeft > 0; tiersLeft--) {
    const isIntervals = readString() === 'IntervalTier';
    const name = readString();
    const labels: string[] = [];
    for (let labelsLeft = readLastNumber(3); labelsLeft > 0; labelsLeft--) {
      readLastNumber(isIntervals ? 2 : 1);
      labels.push(readString());
    }
    // Point tiers mark tones and events.
    tiers.push({ name, labels, role: isIntervals ? name : 'tones' });
  }
  if (valueIndex < values.length) throw createFormatError();
  return tiers;
}
