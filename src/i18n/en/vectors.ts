export const vectors = {
  location: { line: '{{file}}, line {{position}}', entry: '{{file}}, word {{position}}' },
  empty: '{{file}} has no word vectors. Give a word2vec, GloVe or fastText file.',
  unknownFormat:
    '{{location}}: this is not a word followed by numbers. Give a word2vec, GloVe or fastText file (.vec, .txt or .bin).',
  invalidDimensions: '{{file}} has vectors of {{dimensions, number}} numbers; from 1 to {{limit, number}} can be read.',
  tooLarge: '{{file}} is too large to load into memory. Read only its first {{limit, number}} words, or fewer.',
  wrongValueCount:
    '{{location}}: expected {{expected}} numbers after the word but found {{actual}}. If the file was truncated, copy it again; otherwise correct that line.',
  notNumber: '{{location}}: “{{value}}” is not a number. Correct that line, or export the model again.',
  notFinite: '{{location}}: the vector of “{{word}}” has an infinite or missing number. Export the model again.',
  tooFewWords:
    '{{location}}: the file ends after {{readCount, number}} of its {{declared, number}} words. Copy it again or, if it was shortened on purpose, correct its first line.',
  tooManyWords:
    '{{location}}: there are more words than the {{declared, number}} that the first line gives. Correct that line.',
  truncated: '{{location}}: the file is truncated. Copy or download it again.',
  damaged: '{{location}}: the file is damaged. Copy or download it again.',
  quantized: '{{location}} is a quantised fastText model, which cannot be read. Give its .bin or .vec file.',
  unsupportedVersion: '{{location}} is from a version of fastText that cannot be read. Give its .vec file.',
  zeroVector:
    '{{location}}: “{{word}}” has a zero vector, which has no similarity to anything, so the word is left out.',
  duplicateWord: '{{location}}: “{{word}}” occurs again; its first vector is used.',
  moreSkipped_one: 'One more zero or repeated vector is left out.',
  moreSkipped_other: '{{count, number}} more zero or repeated vectors are left out.',
} as const;
