import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { dropFiles, useApp } from '../support/app';
import { runCli, useTemporaryDirectory } from '../support/cli';
import { downloadFile } from '../support/download';
import { getFixturePath, readFixture } from '../support/meaning';

const app = useApp();
const directory = useTemporaryDirectory();
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const getButton = (page, name) => page.getByRole('button', { name });
const getGroup = (page, name) => page.getByRole('group', { name });
const selectFiles = (page, name, paths) => getGroup(page, name).getByLabel('Choose files').setInputFiles(paths);

/** Reloads `page` after its pending writes: a read transaction waits for them. */
async function flushAndReload(page) {
  await page.evaluate(async () => {
    const getResult = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    await getResult(
      (await getResult(indexedDB.open('isogloss'))).transaction('studies').objectStore('studies').count(),
    );
  });
  await page.reload();
}

async function startStudy(buttonName) {
  const page = await app.open('#/meaning');
  await getButton(page, buttonName).click();
  return page;
}

/** The first participant's similarity and relatedness for each pair. */
const EXPECTED_SCORES = new Map([
  ['çay – kahve', [7, 10]],
  ['kedi – köpek', [5, 9]],
  ['okul – kitap', [2, 8]],
  ['deniz – vapur', [3, 6]],
  ['kedi – bardak', [0, 1]],
  ['ödev – yağmur', [1, 0]],
  ['</script><img src=x> – =1+1', [4, 4]],
  ['__proto__ – süt', [6, 2]],
]);

async function submitByKeyboard(page, scores) {
  await page.keyboard.type(`${scores[0] ?? ''}\n`);
  await page.keyboard.type(`${scores[1] ?? ''}\n`);
}

async function submitByTouch(page, scores) {
  for (const [index, name] of ['Similarity', 'Relatedness'].entries()) {
    await page
      .getByRole('radiogroup', { name })
      .getByRole('radio', { name: String(scores[index]), exact: true })
      .tap();
  }
  await getButton(page, 'Next').tap();
}

/** Rates every pair, with a reload halfway. Returns the pair order and the path of the answer file. */
async function fillQuestionnaire(page, name, enterScores, getScores) {
  await page.getByText('Either word can stand for the other.').waitFor();
  await page.getByLabel('Your name or code').fill(name);
  await getButton(page, 'Start').click();
  const order = [];
  for (let step = 1; step <= EXPECTED_SCORES.size; step++) {
    if (step === 5) {
      await page.getByText('Saved on this device').waitFor();
      await page.reload();
    }
    await page.getByText(`Pair ${step} of 8`).waitFor();
    order.push((await page.getByRole('heading', { level: 2 }).textContent()).replace(/\s+/g, ' ').trim());
    await enterScores(page, getScores(EXPECTED_SCORES.get(order.at(-1)), order.at(-1)));
  }
  expect(order.toSorted()).toEqual([...EXPECTED_SCORES.keys()].sort());
  return { order, path: await downloadFile(page, 'Save my answer file', join(directory.path, `${name}.json`)) };
}

test('a questionnaire is created, answered by three participants, analysed, and used to evaluate a model', async () => {
  const page = await startStudy('Make a questionnaire');
  await page.getByLabel('Or type them').fill([...EXPECTED_SCORES.keys()].join('\n').replaceAll(' – ', ', '));
  await getButton(page, 'Use these pairs').click();
  await page.getByLabel('Title').fill('Lesson </title>');
  await getButton(page, 'Make the questionnaire').click();
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  const file = pathToFileURL(
    await downloadFile(page, 'Save as a single file', join(directory.path, 'questionnaire.html')),
  ).href;

  const byLink = await fillQuestionnaire(
    await app.open(new URL(link).hash),
    'P1',
    submitByKeyboard,
    (scores) => scores,
  );
  const phone = await app.open('', PHONE);
  await phone.context().setOffline(true);
  await phone.goto(file);
  const byPhone = await fillQuestionnaire(phone, 'P2', submitByTouch, (scores) => scores.map((score) => 10 - score));
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  await getButton(phone, 'Let someone else answer').click();
  const getScoresWithSkip = ([similarity, relatedness], pair) =>
    pair === 'okul – kitap' ? [] : [similarity + 1, relatedness];
  const bySharedPhone = await fillQuestionnaire(phone, 'P3', submitByKeyboard, getScoresWithSkip);
  expect(new Set([byLink, byPhone, bySharedPhone].map(({ order }) => order.join())).size).toBeGreaterThan(1);

  await page.getByRole('link', { name: 'Analyse its answer files' }).click();
  const copy = directory.write('copy.json', readFileSync(bySharedPhone.path));
  await selectFiles(page, 'Drop the answer files here', [
    byLink.path,
    byPhone.path,
    bySharedPhone.path,
    copy,
    getFixturePath('answers-v1.json'),
  ]);
  await page.getByText('copy.json is a duplicate of P3.json').waitFor();
  await page.getByText('answers-v1.json answers another questionnaire').waitFor();
  await page.getByText('From -1.000 to 1.000').first().waitFor();
  expect(await page.locator('.value').allTextContents()).toEqual(['-0.333', '-0.333']);
  await page.getByRole('img', { name: 'Agreement: Similarity' }).getByText('P2 *').first().waitFor();
  await page.getByRole('row', { name: 'Low agreement' }).getByRole('checkbox', { name: 'P2' }).uncheck();
  await page.getByText('From 1.000 to 1.000').first().waitFor();

  await flushAndReload(page);
  await page.getByText('2 blanks are left out of the means').waitFor();
  const set = await downloadFile(page, 'Save the set', join(directory.path, 'set.csv'));
  expect(readFileSync(set, 'utf8')).toMatch(
    /W1,W2,Sim,Rel\r\nçay,kahve,7.5,10\r\nkedi,köpek,5.5,9\r\nokul,kitap,2,8\r\n.*"'=1\+1"/s,
  );

  await getButton(page, 'Evaluate models on it').click();
  await selectFiles(page, 'Drop word vectors here', getFixturePath('fasttext.vec'));
  const scores = page.getByRole('region', { name: 'Scores of fasttext.vec' });
  await scores.getByText('Covers 6 of 8 pairs').waitFor();
  const { spearman } = JSON.parse(runCli('evaluate', getFixturePath('fasttext.vec'), set, '--json').stdout);
  expect(await scores.locator('.value').allTextContents()).toEqual([spearman.Sim.toFixed(3), spearman.Rel.toFixed(3)]);
});

test('a participant who closed the tab can resume, and one whose browser denies storage sees a warning', async () => {
  const page = await app.open(`#/meaning/answer/${readFixture('link-v1.txt').toString().trim()}`);
  await page.getByLabel('Your name or code').fill('P1');
  await getButton(page, 'Start').click();
  await page.getByText('Pair 1 of 3').waitFor();
  await submitByKeyboard(page, [10, 1]);
  await page.getByText('Saved on this device').waitFor();
  const resumeCode = await page.locator('code').textContent();
  const [context, url] = [page.context(), page.url()];
  await page.close();

  const newTab = await context.newPage();
  await newTab.goto(url);
  await newTab.getByLabel('Resume code').fill(resumeCode.toLowerCase().replace('-', ' '));
  await getButton(newTab, 'Continue').click();
  await newTab.getByText('Pair 2 of 3').waitFor();
  await getButton(newTab, 'Back').click();
  await expect
    .poll(() => newTab.locator('input:checked').evaluateAll((inputs) => inputs.map(({ value }) => value)))
    .toEqual(['10', '1']);

  await newTab.addInitScript(
    () =>
      (indexedDB.open = () => {
        throw new DOMException('Denied', 'SecurityError');
      }),
  );
  await newTab.reload();
  await newTab.getByText('This browser cannot keep your answers').waitFor();
  await newTab.getByLabel('Your name or code').fill('P2');
  await getButton(newTab, 'Start').click();
  await getButton(newTab, 'Finish early').click();
  expect(JSON.parse(readFileSync(await downloadFile(newTab, 'Save my answer file'))).participant).toBe('P2');
});

test('models are compared on slices, points are selected, and words are explored after a reload', async () => {
  const page = await startStudy('Evaluate a model');
  await dropFiles(getGroup(page, 'Drop word vectors here'), { 'cut.vec': '3 2\na 1 2\n' });
  await page.getByRole('alert').getByText('cut.vec, line 2').waitFor();
  await selectFiles(page, 'Drop word vectors here', ['fasttext.bin', 'fasttext.vec'].map(getFixturePath));
  const ratedPairs = readFixture('pairs.tsv')
    .toString()
    .replace('score', 'Sim\tRel')
    .replace(/\t(\d+)$/gm, '\t$1\t$1');
  const similarCount = ratedPairs.match(/\t([5-9]|10)$/gm).length;
  await dropFiles(getGroup(page, 'Drop rated word pairs here'), { 'both.tsv': ratedPairs });
  await page.getByText(/Similarity: .* on the 57 pairs that both score/).waitFor();

  const plot = page.getByRole('img', { name: 'The Sim-Rel space' });
  await plot.getByText(new RegExp(`SR\\s+${similarCount}`)).waitFor();
  await plot.scrollIntoViewIfNeeded();
  const { x, y, width } = await plot.boundingBox();
  await page.mouse.move(x + 60, y + 220);
  await page.mouse.down();
  await page.mouse.move(x + width - 5, y + 5, { steps: 4 });
  await page.mouse.up();
  await page.getByRole('heading', { name: `${similarCount} selected pairs` }).waitFor();

  await page.getByRole('slider').fill('3');
  await page.getByText('Narrow to slices').click();
  await getButton(getGroup(page, 'Relation type (t = 3)'), 'Synonyms').click();
  await flushAndReload(page);
  await page.getByRole('heading', { name: `${ratedPairs.match(/\t([7-9]|10)$/gm).length} of 60 pairs` }).waitFor();

  await page.getByRole('link', { name: 'Explore words' }).click();
  await page.getByLabel('Word', { exact: true }).fill('çaycılık');
  await getButton(page, 'Find').click();
  await page.getByText('built from its subwords').waitFor();
  await page.getByText('This model has no vector for “çaycılık”').waitFor();
});

test('a set is built from a list and a corpus, with a model’s suggestions, and becomes a questionnaire', async () => {
  const page = await startStudy('Evaluate a model');
  await selectFiles(page, 'Drop word vectors here', getFixturePath('fasttext.vec'));
  await page.getByText('29 words').waitFor();
  await page.getByText('Add another model').click();
  await dropFiles(getGroup(page, 'Drop word vectors here'), { 'copy.vec': readFixture('fasttext.vec').toString() });
  await page.getByRole('alert').getByText('copy.vec is the same model as fasttext.vec').waitFor();
  await page.getByRole('link', { name: 'Build a set' }).click();
  const list = 'word,kind\nçay,drink\nkahve,drink\nkedi,other\nokul,other\ndeniz,other\nvapur,other\n';
  await dropFiles(getGroup(page, 'Drop a list of words here'), { 'words.csv': list });
  await dropFiles(getGroup(page, 'Drop texts here'), { 'text.txt': 'Çay içtik, sonra yine çay içtik.' });
  await page.getByRole('row', { name: 'çay drink 2 5' }).waitFor();

  await page.getByRole('link', { name: 'Next: balance a pool' }).click();
  await page.getByRole('checkbox', { name: 'Rare-word group' }).uncheck();
  await page.getByLabel('Words in the pool').fill('4');
  // Leaving the field removes a notice, which on a scrolled page would move the button in the middle of the click.
  await page.getByLabel('Words in the pool').blur();
  await getButton(page, 'Fill the pool').click();
  await page.getByRole('row', { name: 'drink 2 / 2' }).waitFor();

  await page.getByRole('link', { name: 'Next: make pairs' }).click();
  await getButton(getGroup(page, 'Pool'), 'çay').click();
  await getButton(getGroup(page, 'High'), 'kahve').click();
  await page.getByRole('combobox', { name: /^Relation\b/ }).selectOption('Synonyms');
  await getButton(page, 'Add pair').click();
  await page.getByRole('row', { name: 'Synonyms 1 / 50' }).waitFor();
  await page.getByLabel('First word').fill('içtik');
  await page.getByLabel('Second word').fill('yine');
  await getButton(page, 'Add pair').click();
  const [header, , typedPair] = readFileSync(await downloadFile(page, 'Save with all attributes'), 'utf8')
    .split('\r\n')
    .map((line) => line.split(','));
  expect(['W2', 'W1F', 'W2F'].map((name) => typedPair[header.indexOf(name)])).toEqual(['yine', '2', '1']);
  await flushAndReload(page);
  await getButton(page, 'Next: make a questionnaire').click();
  await page.getByRole('table', { name: 'Word pairs' }).getByRole('row', { name: 'çay kahve' }).waitFor();
});
