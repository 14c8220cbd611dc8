// Small files that suit the examples, whose texts are two English Bibles.
import { readFixture } from './meaning';

const PAIRS = ['unto,to', 'hath,has', 'thy,your', 'raiment,clothing', 'ass,donkey', 'heathen,nations', 'corn,grain'];
const WORDS = 'king queen prince bread wine water sea ship sword spear love fear mercy wrath faith hope'.split(' ');

export const BIBLE_PAIRS = ['old,new', ...PAIRS].join('\n');

export const BIBLE_DICTIONARY = PAIRS.map((pair) => pair.split(','))
  .map(([old, next]) => `${next}\tThe word of today for what older books call “${old}”.`)
  .join('\n');

export const BIBLE_WORDS = [
  'word,frequency,kind',
  ...WORDS.map((word, index) => `${word},${2 ** index},${index < 10 ? 'concrete' : 'abstract'}`),
].join('\n');

/** Returns `{ name: text }` for participants who roughly agree, except the last. */
export function createAnswerFiles(participantCount) {
  const form = JSON.parse(readFixture('answers-v1.json'));
  const createAnswers = (participant) =>
    WORDS.slice(1).map((word, pair) => {
      const scores = [7 * pair, 5 * pair].map((truth) => (truth % 9) + ((participant * pair) % 3));
      return [WORDS[pair], word, ...scores.map((score) => (participant === participantCount - 1 ? 10 - score : score))];
    });
  return Object.fromEntries(
    Array.from({ length: participantCount }, (_, participant) => [
      `${participant}.json`,
      JSON.stringify({
        ...form,
        participant: `P${participant + 1}`,
        sitting: `s${participant}`,
        answers: createAnswers(participant),
      }),
    ]),
  );
}
