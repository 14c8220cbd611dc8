import { Random } from '../../src/numeric/random';
import { range } from '../../src/numeric/statistics';

/** Returns random words grouped in `topics`, and a two-year CSV with `lineCount` lines, each drawn from one topic. */
export function createTopicCorpus(lineCount) {
  const random = new Random(1);
  const sampleWord = () =>
    range(7)
      .map(() => 'abcdefghjklmnoprstuvyz'[random.nextInt(22)])
      .join('');
  const topics = range(20).map(() => range(15).map(sampleWord));
  const sampleLine = (topic) =>
    range(12)
      .map(() => topic[random.nextInt(topic.length)])
      .join(' ');
  const rows = range(lineCount).map(
    (row) => `${row % 2 ? 1900 : 1950},${sampleLine(topics[random.nextInt(topics.length)])}`,
  );
  return { topics, csv: `year,text\n${rows.join('\n')}` };
}
