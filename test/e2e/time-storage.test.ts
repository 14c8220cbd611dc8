import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { openProjectFile, readStoredData, saveProjectFile, useApp } from '../support/app';
import { runCli, useTemporaryDirectory } from '../support/cli';
import { createAdvancingClock } from '../support/clock';
import { openTimeStudy, readTimeState, startRun, waitForFindings } from '../support/time-page';
import { createTopicCorpus } from '../support/topic-corpus';

const app = useApp();
const directory = useTemporaryDirectory();
const EPOCHS = 40;

async function openTopicStudy(lineCount, epochs) {
  const page = await openTimeStudy(app, createTopicCorpus(lineCount).csv, { Dimensions: 16, Epochs: epochs });
  await expect.poll(async () => (await readTimeState(page)).settings).toMatchObject({ dim: 16, epochs });
  return page;
}

async function findStudyWorker(page) {
  await page.getByText('Runs on the CPU').waitFor();
  async function findWorker() {
    for (const worker of page.workers()) {
      if (worker.url().includes('/compute-')) continue;
      // The list can include a worker that has just been terminated.
      const name = await worker.evaluate(() => self.name).catch(() => '');
      if (name.startsWith('study/time/')) return worker;
    }
  }
  return vi.waitUntil(findWorker, { timeout: 30_000 });
}

/** Runs in the study's worker. Records the key and epoch of each new checkpoint in `self.checkpoints`. */
function recordCheckpoints() {
  const { put } = IDBObjectStore.prototype;
  self.checkpoints = [];
  IDBObjectStore.prototype.put = function (value, key) {
    if (this.name === 'artifacts' && key[1].endsWith('/checkpoint')) self.checkpoints.push([key[1], value.epochs]);
    return put.call(this, value, key);
  };
}

/** Starts a run that stores a checkpoint after every epoch. Returns the study's worker. */
async function startCheckpointedRun(page) {
  const worker = await findStudyWorker(page);
  await worker.evaluate(`Date.now = (${createAdvancingClock})(), null`);
  await worker.evaluate(recordCheckpoints);
  await startRun(page);
  return worker;
}

/** Returns the key and epoch of each stored checkpoint. */
function readCheckpoints(page) {
  return page.evaluate(async () => {
    const getResult = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const artifacts = (await getResult(indexedDB.open('isogloss'))).transaction('artifacts').objectStore('artifacts');
    const keys = (await getResult(artifacts.getAllKeys())).filter(([, key]) => key.endsWith('/checkpoint'));
    return Promise.all(keys.map(async (key) => [key[1], (await getResult(artifacts.get(key))).epochs]));
  });
}

/** Raises an uncaught error in `worker`, and waits until `page` reports it. */
async function dispatchWorkerError(page, worker, message) {
  await worker.evaluate((text) => void setTimeout(() => reportError(new Error(text))), message);
  await page.getByRole('alert').filter({ hasText: message }).waitFor();
}

// One training is interrupted three times, since training is most of the cost of each case.
test('a run resumes from its last epoch after a closed tab, and after a crash of either kind of worker', async () => {
  const firstTab = await openTopicStudy(30_000, EPOCHS);
  const page = await firstTab.context().newPage();
  await page.goto(firstTab.url().replace(/#.*/, ''));
  await startCheckpointedRun(firstTab);
  const hasTwoEpochs = async () => (await readCheckpoints(page)).some(([, epochs]) => epochs >= 2);
  await expect.poll(hasTwoEpochs, { timeout: 120_000 }).toBe(true);
  const studyUrl = firstTab.url();
  await firstTab.close();
  const unfinished = (await readCheckpoints(page)).filter(([, epochs]) => epochs < EPOCHS - 1);
  expect(unfinished).not.toEqual([]);

  await page.goto(studyUrl);
  // The crash would also fail a pending estimate, which has an alert of its own.
  await page.getByText(/A whole run takes about \d+/).waitFor();
  const studyWorker = await startCheckpointedRun(page);
  const findFirstCheckpoints = async () => {
    const written = await studyWorker.evaluate(() => self.checkpoints);
    return unfinished.map(([key]) => written.find(([writtenKey]) => writtenKey === key));
  };
  await expect.poll(findFirstCheckpoints).toEqual(unfinished.map(([key, epochs]) => [key, epochs + 1]));
  await dispatchWorkerError(page, studyWorker, 'study worker out of memory');

  const restartedWorker = await startCheckpointedRun(page);
  await expect.poll(() => restartedWorker.evaluate(() => self.checkpoints)).not.toEqual([]);
  const computeWorker = page.workers().findLast((worker) => worker.url().includes('/compute-'));
  await dispatchWorkerError(page, computeWorker, 'compute worker out of memory');

  expect(await readCheckpoints(page)).not.toEqual([]);
  await startRun(page);
  await waitForFindings(page);
  expect(await readCheckpoints(page)).toEqual([]);
});

test('a study prepared on the page is trained on the command line, and explored on the page without its texts', async () => {
  const preparingPage = await openTopicStudy(4000, 2);
  const preparedPath = await saveProjectFile(preparingPage, directory, 'With its texts');
  const trainedPath = join(directory.path, 'trained.isogloss');
  const trainingRun = runCli('time', preparedPath, '--save', trainedPath, '--json');
  expect(JSON.parse(trainingRun.stdout).periods.map(({ tokens }) => tokens)).toEqual([24_000, 24_000]);

  const exportingPage = await app.open();
  await openProjectFile(exportingPage, trainedPath);
  await waitForFindings(exportingPage);
  expect((await readStoredData(exportingPage)).studies[0]).toMatchObject({
    name: 'topics',
    state: { settings: { dim: 16 } },
  });
  const textlessPath = await saveProjectFile(exportingPage, directory, 'Without its texts');
  expect(runCli('time', textlessPath, '--json').stdout).toBe(trainingRun.stdout);
  expect(runCli('time', textlessPath, '--dim', '8').stderr).toContain('without its texts');

  const readingPage = await app.open();
  await openProjectFile(readingPage, textlessPath);
  await readingPage.getByRole('link', { name: 'Corpus' }).click();
  await readingPage.getByRole('cell', { name: '24,000' }).first().waitFor();
  expect((await readStoredData(readingPage)).keys.filter((key) => key.startsWith('block/'))).toEqual([]);
});
