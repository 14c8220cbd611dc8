import { expect, test } from 'vitest';
import { formatMessage } from '../../src/i18n';
import { formatCsv } from '../../src/i18n/tables';
import { analyzeAnswers } from '../../src/word-similarity/agreement/answer-analysis';
import { mergeAnswerFiles } from '../../src/word-similarity/agreement/answer-files';

const pairs = ['a', 'b', 'c', 'd', 'e'].map((word) => [word, word.toUpperCase()]);
const set = { pairs, scales: [], attributes: [{ name: 'kind', values: ['v', 'w', 'x', 'y', 'z'] }] };
const NO_FILTER = { removed: [], namesakes: [] };

function createAnswerFile(id, participant, scores, overrides = {}) {
  const time = `2027-01-0${id}T10:00:00.000Z`;
  const answers = pairs.map((pair, index) => [
    ...pair,
    scores[index],
    scores[index] === null ? null : 10 - scores[index],
  ]);
  return {
    file: `${id}.json`,
    questionnaire: 'q',
    title: 'Q',
    sitting: String(id),
    participant,
    startedAt: time,
    savedAt: time,
    answers,
    ...overrides,
  };
}

// Without ties, Spearman is 1 - 6 Σd² / 120 for five pairs.
const first = createAnswerFile(1, 'Işık', [1, 2, 3, 4, 5]);
const second = createAnswerFile(2, 'P2', [2, 1, 3, 4, 9]);
const reversed = createAnswerFile(3, 'P3', [5, 4, 3, 2, 1]);

test('agreement equals the closed-form Spearman values, and a participant with reversed ratings is flagged', () => {
  const { agreement, hasLowAgreement } = analyzeAnswers(set, [reversed, first, second], NO_FILTER);
  expect(agreement.similarity.matrix[0]).toEqual([null, expect.closeTo(0.9), expect.closeTo(-1)]);
  expect(agreement.relatedness.summary).toEqual({
    mean: expect.closeTo(-1 / 3),
    min: expect.closeTo(-1),
    max: expect.closeTo(0.9),
  });
  expect(hasLowAgreement).toEqual([false, false, true]);
});

test('an excluded participant affects neither agreement nor mean ratings', () => {
  const { agreement, ratedSet } = analyzeAnswers(set, [first, second, reversed], {
    ...NO_FILTER,
    removed: ['3'],
  });
  expect(agreement.similarity.summary.mean).toBeCloseTo(0.9);
  expect(ratedSet.scales.map(({ scores }) => scores)).toEqual([
    [1.5, 1.5, 3, 4, 7],
    [8.5, 8.5, 7, 6, 3],
  ]);
});

test('a participant with constant ratings is flagged, and does not affect the mean agreement', () => {
  const { agreement, hasLowAgreement } = analyzeAnswers(
    set,
    [first, second, createAnswerFile(3, 'P3', [5, 5, 5, 5, 5])],
    NO_FILTER,
  );
  expect([hasLowAgreement, agreement.similarity.summary.mean]).toEqual([[false, false, true], expect.closeTo(0.9)]);
});

test('a skipped rating is exported as an empty cell, and an unrated pair is excluded from the set', () => {
  const files = [
    [1, 2, null, 4, 5],
    [2, 5, null, 4, 9],
    [3, null, null, 4, 7],
  ].map((scores, index) => createAnswerFile(index + 1, `P${index}`, scores));
  const { ratingTable, ratedSet, unratedPairs, blankCount } = analyzeAnswers(set, files, NO_FILTER);
  expect(formatCsv(ratingTable).split('\r\n').slice(0, 4)).toEqual([
    '\uFEFFW1,W2,Sim: P0,Sim: P1,Sim: P2,Rel: P0,Rel: P1,Rel: P2',
    'a,A,1,2,3,9,8,7',
    'b,B,2,5,,8,5,',
    'c,C,,,,,,',
  ]);
  expect(ratedSet.scales[0].scores).toEqual([2, 3.5, 4, 7]);
  expect([unratedPairs, blankCount, ratedSet.attributes[0].values]).toEqual([[['c', 'C']], 2, ['v', 'w', 'y', 'z']]);
});

test('a second session with the same name gives a self-correlation, unless it is a namesake’s', () => {
  const files = [createAnswerFile(4, ' IŞIK', [2, 1, 3, 5, 4]), first, second];
  const repeated = analyzeAnswers(set, files, NO_FILTER);
  expect(repeated.participants.map(({ name }) => name)).toEqual(['Işık', 'P2']);
  expect(repeated.selfCorrelations).toEqual([
    {
      name: 'Işık',
      sessionId: '4',
      ratingCount: 10,
      similarity: expect.closeTo(0.8),
      relatedness: expect.closeTo(0.8),
    },
  ]);
  expect(analyzeAnswers(set, files, { ...NO_FILTER, namesakes: ['4'] })).toMatchObject({
    includedIndices: [0, 1, 2],
    selfCorrelations: [],
  });
});

test('duplicates, earlier saves and files of other questionnaires are rejected with warnings', () => {
  const later = createAnswerFile(2, 'P2', [9, 9, 3, 4, 9], { file: 'later.json', savedAt: '2027-02-01T10:00:00.000Z' });
  const newFiles = [
    { ...first, file: 'copy.json' },
    later,
    { ...reversed, questionnaire: 'other', title: 'Other' },
    { ...reversed, file: 'reordered.json', answers: reversed.answers.toReversed() },
  ];
  const { files, warnings } = mergeAnswerFiles('q', pairs, [first, second], newFiles);
  expect({ files, warnings: warnings.map(formatMessage) }).toEqual({
    files: [first, later],
    warnings: [
      'copy.json is a duplicate of 1.json and is left out.',
      '2.json is an earlier save of the answers in later.json and is left out.',
      '3.json answers another questionnaire (“Other”) and is left out.',
      expect.stringMatching(/^reordered.json answers another/),
    ],
  });
});

test.each([
  ['before', '1', '2'],
  ['after', '2', '1'],
])('a session abandoned %s the complete one is not the primary session', (_, abandonedId, completeId) => {
  const abandoned = createAnswerFile(abandonedId, 'P1', [9, null, null, null, null]);
  const files = [abandoned, createAnswerFile(completeId, 'P1', [1, 2, 3, 4, 5])];
  const { participants, ratedSet } = analyzeAnswers(set, files, NO_FILTER);
  expect(participants).toMatchObject([{ sessionId: completeId, repeats: [{ sessionId: abandonedId }] }]);
  expect(ratedSet.scales[0].scores).toEqual([1, 2, 3, 4, 5]);
  expect(analyzeAnswers(set, files, { ...NO_FILTER, removed: [abandonedId] }).includedIndices).toEqual([]);
  expect(analyzeAnswers(set, files, { ...NO_FILTER, namesakes: [abandonedId] }).includedIndices).toEqual([0, 1]);
});

test('a first session with one skipped rating is primary, and a later complete one is a repeat', () => {
  const withBlank = { ...first, answers: first.answers.with(0, ['a', 'A', 1, null]) };
  const { participants } = analyzeAnswers(set, [withBlank, createAnswerFile(2, 'Işık', [5, 4, 3, 2, 1])], NO_FILTER);
  expect(participants).toMatchObject([{ sessionId: '1', repeats: [{ sessionId: '2' }] }]);
});

test.each([
  ['ŞK', 'SK', 2],
  ['İK', 'IK', 2],
  ['Sıla', 'Sila', 2],
  ['Gül', 'Gul', 2],
  ['Йа', 'Иа', 2],
  ['ŞK', 'şk', 1],
  ['ŞK', 'S\u0327K', 1],
  ['Ali', 'ALİ', 1],
  ['Ali', 'ALI', 1],
  ['P 1', 'p1', 1],
])('the names %s and %s give %i participants', (firstName, secondName, participantCount) => {
  const files = [createAnswerFile(1, firstName, [1, 2, 3, 4, 5]), createAnswerFile(2, secondName, [5, 4, 3, 2, 1])];
  expect(analyzeAnswers(set, files, NO_FILTER).participants).toHaveLength(participantCount);
});
